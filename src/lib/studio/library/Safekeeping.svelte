<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import Bin from './Bin.svelte';
  import type { Library } from './library.svelte.ts';
  import { persistence } from '../draft/persistence.svelte.ts';
  import { restoring } from '../exchange/restoring.svelte.ts';

  const { library }: { library: Library } = $props();
  let picker: HTMLInputElement;
  let binOpen = $state(false);
  void persistence.check();

  function restore(): void {
    const file = picker.files?.[0];
    if (file) void restoring.restore(file);
    picker.value = '';
  }
</script>

<div class="safekeeping">
  <p class="soft">
    Your drafts stay in this browser, and nothing is sent anywhere.
    {#if persistence.granted}
      It has agreed to keep them until you clear its data.
    {:else}
      A browser may clear them, so keep a backup. Safari does after seven days without a visit, unless the
      studio is added to the Dock or Home Screen.
    {/if}
  </p>
  {#if library.bin.length}
    <button class="button quiet" onclick={() => (binOpen = true)}>
      <Trash2 size={15} /> Bin ({library.bin.length})
    </button>
  {/if}
  <button class="button" onclick={() => library.backUp()}><Archive size={15} /> Back up all</button>
  <button class="button" disabled={restoring.busy} onclick={() => picker.click()}>
    <ArchiveRestore size={15} />
    {restoring.busy ? 'Restoring…' : 'Restore a backup'}
  </button>
  <input bind:this={picker} type="file" accept=".json,application/json" hidden onchange={restore} />
</div>
<Bin {library} bind:open={binOpen} />

<style>
  .safekeeping {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }

  p {
    flex: 1 1 360px;
    font-size: 13px;
  }
</style>

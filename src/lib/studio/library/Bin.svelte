<script lang="ts">
  import { plural } from '$lib/english/words.ts';
  import { titleOf, when } from '../draft/wording.ts';
  import type { Library } from './library.svelte.ts';
  import Thumbnail from '../draft/Thumbnail.svelte';
  import Modal from '../ui/Modal.svelte';

  let { library, open = $bindable() }: { library: Library; open: boolean } = $props();
  let confirming = $state(false);

  $effect(() => {
    if (!open) confirming = false;
  });

  function empty(): void {
    void library.emptyBin();
    open = false;
  }
</script>

<Modal bind:open title="Bin" width={480}>
  <ul>
    {#each library.bin as head (head.id)}
      {const title = $derived(titleOf(head.work.puzzle))}
      <li>
        <span class="picture"><Thumbnail puzzle={head.work.puzzle} /></span>
        <p><strong>{title}</strong><br /><span class="soft">Last changed {when(head.updated)}</span></p>
        <button class="button" aria-label="Put back {title}" onclick={() => library.undelete(head)}>
          Put back
        </button>
      </li>
    {/each}
  </ul>
  <div class="foot">
    {#if !library.bin.length}
      <p class="soft">The bin is empty.</p>
    {:else if confirming}
      <p role="alert">Delete {plural(library.bin.length, 'draft')} for good? This cannot be undone.</p>
      <button class="button primary" onclick={empty}>Delete for good</button>
    {:else}
      <p class="soft">Drafts stay here until you empty the bin.</p>
    {/if}
    <button class="button" disabled={!library.bin.length} onclick={() => (confirming = !confirming)}>
      {confirming ? 'Keep them' : 'Empty the bin'}
    </button>
  </div>
</Modal>

<style>
  ul {
    display: grid;
    gap: 8px;
    margin: 0 0 16px;
    padding: 0;
  }

  li,
  .foot {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  .picture {
    flex: none;
    width: 52px;
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>

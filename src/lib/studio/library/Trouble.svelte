<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Library } from './library.svelte.ts';

  const { library }: { library: Library } = $props();
  const refusal = $derived(library.listing?.refusal);
</script>

{#if refusal}
  <div class="notice bad" role="alert">
    <p><strong>Drafts cannot be saved.</strong> {refusal} You can still set puzzles and download them.</p>
    {#if library.drafts.length}
      <button class="button" onclick={() => library.backUp()}><Download size={15} /> Download all</button>
    {/if}
  </div>
{/if}
{#each library.listing?.unreadable ?? [] as { id, reason } (id)}
  <div class="notice warn">
    <p><strong>One draft cannot be read,</strong> and is kept as it is. {reason}</p>
    <button class="button" onclick={() => library.downloadRecord(id)}>
      <Download size={15} /> Download its record
    </button>
  </div>
{/each}

<style>
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 16px;
    margin-bottom: -20px;
  }

  p {
    flex: 1 1 280px;
    overflow-wrap: anywhere;
  }
</style>

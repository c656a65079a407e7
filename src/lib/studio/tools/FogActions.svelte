<script lang="ts">
  import type { Editor } from './editor.svelte.ts';
  import { type FogEdit, withLit, withoutTriggers } from './fog-edits.ts';

  const { editor, refocus }: { editor: Editor; refocus: () => void } = $props();
  const { board } = $derived(editor.draft);
  const { fog } = $derived(board.puzzle);

  function make(edit: FogEdit): void {
    editor.begin();
    editor.setFog(edit);
    refocus();
  }
</script>

{#if fog?.triggers}
  <button
    class="button"
    title="The imported link says which digits clear which cells. This lets each digit clear the cells around it instead."
    onclick={() => make(withoutTriggers(board))}
  >
    Plain fog
  </button>
{/if}
<button
  class="button"
  disabled={fog?.lit.length === 0}
  onclick={() => make(withLit('Cover the grid with fog', () => false, board))}
>
  Cover all
</button>
<button class="button" disabled={!fog} onclick={() => make(withLit('Remove the fog', () => true, board))}>
  No fog
</button>

<svelte:options namespace="svg" />

<script lang="ts">
  import type { Clue } from '$lib/puzzle/puzzle.ts';
  import type { Board } from '$lib/rules/board.ts';
  import type { Choice } from './guide-action.svelte.ts';
  import { aroundClue } from './marks.ts';

  const { board, choice }: { board: Board; choice: Choice } = $props();
  const around = (clues: readonly Clue[]): string =>
    clues.map((clue) => aroundClue(board, board.place(clue))).join('');
</script>

<!-- Over the preview of a result: where it differs from the draft. Of a sketch's finish, that is nearly everywhere. -->
<g data-testid="preview">
  {#if board.stage === 'final'}
    <path class="removed" d={around(choice.removed)} />
    <path class="added" d={around(choice.added)} />
  {/if}
</g>

<style>
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 0.035;
  }

  .added {
    fill: var(--accent);
    fill-opacity: 0.1;
    stroke: var(--accent);
  }

  .removed {
    stroke: var(--bad);
    stroke-dasharray: 0.06 0.09;
  }
</style>

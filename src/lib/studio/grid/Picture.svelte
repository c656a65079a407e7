<script lang="ts">
  import { boundsOf, viewBox } from '$lib/shapes/bounds.ts';
  import { openingScene, veilShapes } from '$lib/drawing/fog.ts';
  import { puzzleScene, solutionScene } from '$lib/drawing/scene.ts';
  import type { Solution } from '$lib/puzzle/puzzle.ts';
  import type { Board } from '$lib/rules/board.ts';
  import { litCells } from '$lib/rules/fog.ts';
  import type { Snippet } from 'svelte';
  import Shapes from './Shapes.svelte';

  interface Props {
    board: Board;
    solution?: Solution | null;
    /** Fog hides what it would from a player. Otherwise the clues show through it. */
    forPlayers?: boolean;
    /** What a screen reader calls it. Without one it is skipped, as a thumbnail beside its title should be. */
    label?: string;
    /** Drawn over it, in cell units. */
    children?: Snippet;
  }

  const { board, solution, forPlayers, label, children }: Props = $props();
  const shapes = $derived.by(() => {
    if (solution) return solutionScene(board, solution);
    return forPlayers ? openingScene(board) : [...puzzleScene(board), ...veilShapes(board, litCells(board))];
  });
</script>

<svg viewBox={viewBox(boundsOf(board.size, shapes))} role="img" aria-label={label} aria-hidden={!label}>
  <rect width={board.size} height={board.size} />
  <Shapes {shapes} />
  {@render children?.()}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: 100%;
  }

  rect {
    fill: var(--paper);
  }
</style>

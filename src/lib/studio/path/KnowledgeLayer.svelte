<svelte:options namespace="svg" />

<script lang="ts">
  import type { Facts } from '$lib/path/core/step.ts';
  import type { Cell } from '$lib/puzzle/grid.ts';
  import type { Board } from '$lib/rules/board.ts';
  import { inPaintOrder } from '$lib/drawing/scene.ts';
  import { knownShapes } from '$lib/walkthrough/known-shapes.ts';
  import { knownAtStart, withFacts } from '$lib/walkthrough/known.ts';
  import Shapes from '../grid/Shapes.svelte';

  interface Props {
    board: Board;
    /** What is known beyond the givens. `factsOfSteps` gathers them from a path. */
    facts: Facts;
    /** Cells that show their candidates even if they have them all. */
    spelled?: readonly Cell[];
  }

  const { board, facts, spelled }: Props = $props();
  const known = $derived(withFacts(knownAtStart(board), facts, board));
</script>

<!-- What a solver knows, in cell units, to lay on any grid that draws the puzzle itself. -->
<g data-testid="knowledge"><Shapes shapes={inPaintOrder(knownShapes(known, board, spelled))} /></g>

<svelte:options namespace="svg" />

<script lang="ts">
  import { inPaintOrder } from '$lib/drawing/scene.ts';
  import type { Facts } from '$lib/path/core/step.ts';
  import type { Board } from '$lib/rules/board.ts';
  import { knownShapes } from '$lib/walkthrough/known-shapes.ts';
  import { knownAtStart, withFacts } from '$lib/walkthrough/known.ts';
  import Shapes from '../grid/Shapes.svelte';
  import { dottedEdges, exceptDots } from './marks.ts';

  interface Props {
    board: Board;
    /** What is known beyond the givens. */
    facts: Facts;
    /** Logic has more to add. */
    growing?: boolean;
  }

  const { board, facts, growing = false }: Props = $props();
  const clip = $props.id();
  const known = $derived(withFacts(knownAtStart(board), facts, board));
</script>

<!-- What a solver knows, in cell units, to lay on a grid that draws the puzzle itself. -->
<clipPath id={clip}><path d={exceptDots(board.grid, dottedEdges(board))} clip-rule="evenodd" /></clipPath>
<g data-testid="knowledge" data-growing={growing} clip-path="url(#{clip})">
  <Shapes shapes={inPaintOrder(knownShapes(known, board))} />
</g>

<style>
  /* A rim of paper keeps a candidate legible over a star or a line. */
  g :global(text) {
    paint-order: stroke;
    stroke: var(--paper);
    stroke-linejoin: round;
    stroke-opacity: 0.75;
    stroke-width: 0.18em;
  }
</style>

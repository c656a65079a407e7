<script lang="ts">
  import { digitBit } from '$lib/model/digits.ts';
  import { centreOf } from '$lib/puzzle/points.ts';
  import { boundsOf } from '$lib/shapes/bounds.ts';
  import { puzzleScene } from '$lib/drawing/scene.ts';
  import { clueBadges } from '$lib/walkthrough/clue-badges.ts';
  import { candidateShape } from '$lib/walkthrough/known-shapes.ts';
  import { frameScene } from '$lib/walkthrough/step-shapes.ts';
  import CellHighlight from '../grid/CellHighlight.svelte';
  import GridSurface from '../grid/GridSurface.svelte';
  import Shapes from '../grid/Shapes.svelte';
  import { pointerOf } from './input.ts';
  import type { PathView } from './path-view.svelte.ts';
  import { answerWords } from './wording.ts';

  const { view }: { view: PathView } = $props();
  const { board, frame, subject, spotlight, answer } = $derived(view);
  const { grid } = $derived(board);
  let surface: GridSurface;

  export function focus(): void {
    surface.focus();
  }

  const cells = $derived(subject && 'cell' in subject ? [subject.cell] : []);
  const shapes = $derived.by(() => {
    if (view.list === 'Clues') return puzzleScene(board);
    const shown = spotlight ? { known: view.frames[0].known, marking: { tiles: [spotlight] } } : frame;
    return frameScene(shown, board, cells);
  });
  const ringed = $derived.by(() => {
    if (!subject) return undefined;
    if ('edge' in subject) return centreOf(grid, ...grid.edges[subject.edge]);
    const { cell, digit } = subject;
    const among = frame.known.candidates[cell];
    return digit && among & digitBit(digit) ? candidateShape(grid, cell, digit, among).centre : undefined;
  });
  const pointer = $derived(pointerOf(view));
</script>

<GridSurface
  bind:this={surface}
  size={board.size}
  bounds={boundsOf(board.size, puzzleScene(board))}
  {pointer}
  label="Solving path. Left and right arrows step, up and down follow a chain, Shift and arrows pick a cell."
  speech={[`${view.heading}. ${frame.text}`, ...(answer ? [answerWords(answer)] : [])]}
>
  <g class="scene" data-testid="path-scene"><Shapes {shapes} /></g>
  {#if view.list === 'Clues'}<g font-weight="600">
      <Shapes shapes={clueBadges(view.clueUses, board)} />
    </g>{/if}
  <CellHighlight {grid} {cells} />
  {#if ringed}<circle cx={ringed.x} cy={ringed.y} r={cells.length ? 0.14 : 0.22} />{/if}
</GridSurface>

<style>
  circle {
    fill: var(--accent);
    fill-opacity: 0.12;
    stroke: var(--accent);
    stroke-width: 0.03;
  }
</style>

<script lang="ts">
  import { boundsOf } from '$lib/shapes/bounds.ts';
  import { cornerOf } from '$lib/puzzle/points.ts';
  import { clueShapes, frameShapes, holeShapes, inPaintOrder } from '$lib/drawing/scene.ts';
  import type { Point, Shape } from '$lib/shapes/shapes.ts';
  import { FOG } from '$lib/drawing/fog.ts';
  import { isInSight, peeksOut } from '$lib/rules/core/in-sight.ts';
  import { themed } from '$lib/shapes/colours.ts';
  import type { PathStep } from '$lib/path/core/step.ts';
  import type { Clue } from '$lib/puzzle/puzzle.ts';
  import { listDigits } from '$lib/model/digits.ts';
  import { digitsSeen } from '$lib/play/conflicts.ts';
  import { inSight } from '$lib/play/marks.ts';
  import { lineShapes, shadeShapes, writingShapes } from '$lib/play/shapes.ts';
  import { lookShapes, markingShapes } from '$lib/walkthrough/step-shapes.ts';
  import CellHighlight from '../grid/CellHighlight.svelte';
  import GridSurface from '../grid/GridSurface.svelte';
  import Shapes from '../grid/Shapes.svelte';
  import { paintOf } from './ColourPatterns.svelte';
  import type { Hints } from './hints.svelte.ts';
  import { pointerOf } from './input.ts';
  import { isPen, MODES } from './modes.ts';
  import type { Player } from './player.svelte.ts';
  import { speechOf } from './speech.ts';

  const { player, hints }: { player: Player; hints: Hints } = $props();
  const { attempt, grid, pen, selection } = $derived(player);
  const { handout, shown, outcome } = $derived(attempt);
  const { board } = $derived(handout);
  let surface: GridSurface;

  export function focus(): void {
    surface.focus();
  }

  const shadesCell = (shape: Shape): boolean =>
    shape.type === 'box' && shape.layer !== 'over' && shape.width === 1 && shape.height === 1;
  const { fog } = $derived(handout);
  const clues = $derived(
    fog ? board.clues.filter((clue) => peeksOut(clue, (cell) => fog.lit[cell], board)) : board.clues,
  );
  const printed = $derived([...holeShapes(board), ...clueShapes(board, clues)]);
  const lines = $derived([...frameShapes(board), ...lineShapes(player.pending, grid)]);
  const id = $props.id();
  const fogged = $derived(grid.cells.filter((cell) => fog && !fog.lit[cell]));
  const fogPath = $derived(
    fogged
      .map((cell) => cornerOf(grid, cell))
      .map(({ x, y }) => `M${x} ${y}h1v1h-1Z`)
      .join(''),
  );
  const inLight = $derived(fog && `url(#${id}-light)`);
  const scene = $derived(inPaintOrder([...lines, ...printed.filter((shape) => !shadesCell(shape))]));
  const writing = $derived(
    writingShapes(shown, attempt.showsConflicts ? digitsSeen(shown.digits, handout) : [], handout),
  );
  /** A flag on each cell of a partly hidden clue would show where it goes. */
  function withoutHidden(step: PathStep): PathStep {
    const shows = (clue: Clue): boolean =>
      isInSight(board.place(clue), (cell) => fog?.lit[cell] ?? true, board);
    return { ...step, uses: { ...step.uses, clues: step.uses.clues.filter(shows) } };
  }
  const hinted = $derived(
    hints.step && hints.isRevealed
      ? markingShapes(withoutHidden(hints.step), board)
      : lookShapes(hints.cells, grid),
  );
  const faults = $derived(outcome?.is === 'wrong' ? outcome.faults : attempt.conflicts);
  const faulty = $derived([...new Set(faults.flatMap(({ cells }) => cells))]);
</script>

{#snippet marker({ x, y }: Point, kind: string)}
  <circle class={kind} cx={x} cy={y} r="0.2" />
{/snippet}

<GridSurface
  bind:this={surface}
  size={board.size}
  bounds={boundsOf(board.size, printed)}
  pointer={pointerOf(player)}
  label="Grid, {board.size} by {board.size}. Arrows move, digits fill in, a question mark lists the keys."
  speech={[player.news, `${MODES[player.mode].name} mode`, speechOf(player)].filter(Boolean)}
>
  {#if fog}
    <clipPath id="{id}-light"><path clip-rule="evenodd" d="M-99 -99h198v198h-198Z{fogPath}" /></clipPath>
    <clipPath id="{id}-fog"><path d={fogPath} /></clipPath>
    <path data-testid="fog" data-cells={fogged.length} d={fogPath} style:fill={themed(FOG)} />
  {/if}
  <g data-testid="shading" clip-path={inLight}><Shapes shapes={printed.filter(shadesCell)} /></g>
  <g data-testid="colours">
    {#each shown.colours as mask, cell (cell)}
      {const { x, y } = $derived(cornerOf(grid, cell))}
      {const colours = $derived(listDigits(mask))}
      {#each colours as colour, band (colour)}
        <rect
          x={x + band / colours.length}
          {y}
          width={1 / colours.length}
          height="1"
          fill={paintOf(colour)}
        />
      {/each}
    {/each}
  </g>
  <g class="faults" data-testid="faults">
    {#each faulty as cell (cell)}
      {const { x, y } = $derived(cornerOf(grid, cell))}
      <rect {x} {y} width="1" height="1" />
      <path d="M{x + 1} {y}v0.3l-0.3-0.3Z" />
    {/each}
  </g>
  <g data-testid="shades"><Shapes shapes={shadeShapes(inSight(player.pending, handout), grid)} /></g>
  <g data-testid="hinted"><Shapes shapes={inPaintOrder(hinted)} /></g>
  <g data-testid="scene" clip-path={inLight}><Shapes shapes={scene} /></g>
  {#if fog}<g clip-path="url(#{id}-fog)"><Shapes shapes={lines} /></g>{/if}
  <g class="writing" data-testid="writing"><Shapes shapes={writing} /></g>
  <CellHighlight {grid} cells={selection.cells} />
  {#if isPen(player.mode)}
    {#if pen.hovered && !pen.spots}{@render marker(pen.hovered, 'hovered')}{/if}
    {#if pen.byKeyboard}{@render marker(pen.cursor, 'cursor')}{/if}
  {/if}
</GridSurface>

<style>
  /* A tint with a turned corner. An outline would pass for a square marker. */
  .faults {
    fill: var(--bad);
  }

  .faults rect {
    fill-opacity: 0.16;
  }

  /* A rim of paper keeps a small mark legible on a clue. */
  .writing :global(text) {
    stroke: var(--paper);
    stroke-opacity: 0.75;
    stroke-width: 5px;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  .hovered {
    fill: var(--accent);
    fill-opacity: 0.15;
  }

  .cursor {
    fill: none;
    stroke: var(--accent);
    stroke-width: 0.045;
    stroke-dasharray: 0.13 0.08;
  }
</style>

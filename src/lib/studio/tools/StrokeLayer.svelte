<svelte:options namespace="svg" />

<script lang="ts">
  import { centreOf } from '$lib/puzzle/points.ts';
  import { clueShapes, inPaintOrder } from '$lib/drawing/scene.ts';
  import { INK, type Point, type Shape } from '$lib/shapes/shapes.ts';
  import { pathData } from '$lib/drawing/svg.ts';
  import { parsePosition } from '$lib/puzzle/grid.ts';
  import { cluePlace } from '$lib/rules/core/clue-place.ts';
  import { coveredCells } from '$lib/rules/core/covered-cells.ts';
  import type { PlacedClue } from '$lib/rules/core/kind.ts';
  import { clueFault } from '$lib/rules/validate.ts';
  import CellHighlight from '../grid/CellHighlight.svelte';
  import { entryText } from '../grid/describe.ts';
  import Shapes from '../grid/Shapes.svelte';
  import { cellsAround } from '../grid/spots.ts';
  import { assumptionShapes } from './assumptions.ts';
  import type { Editor } from './editor.svelte.ts';
  import { lacksEntry } from './entry.ts';
  import type { Move } from './move.ts';

  /** `move` is what the stroke so far would do, or a click where the mouse is. */
  const { editor, move }: { editor: Editor; move: Move } = $props();
  const { pen, activeClue, tool, lattice } = $derived(editor);
  const board = $derived(editor.draft.board);
  const grid = $derived(board.grid);
  const held = $derived(activeClue.held);

  const isSound = (clue: PlacedClue): boolean =>
    !lacksEntry(clue, board.kindOf(clue).gesture) && !clueFault(clue, board);

  const ghost = $derived.by(() => {
    const sound = (move.add ?? []).filter(isSound);
    return tool.does === 'assume' ? assumptionShapes(sound, grid) : inPaintOrder(clueShapes(board, sound));
  });
  /** A stroke that has nothing to show for itself yet shows its cells. */
  const stroked = $derived(
    lattice === 'cells' && !ghost.length && pen.spots
      ? pen.spots.flatMap((spot) => cellsAround(grid, spot))
      : [],
  );

  /** Where a clue that is not in cells stands: outside, on an edge or on a corner. */
  function spotOf(clue: PlacedClue): Point | undefined {
    const from = parsePosition(clue.from ?? '');
    if (from) return { x: from.column + 0.5, y: from.row + 0.5 };
    const place = cluePlace(clue, board);
    return place === 'edge' || place === 'corner' ? centreOf(grid, ...clue.cells) : undefined;
  }

  const heldSpot = $derived(held && spotOf(held.clue));
  /** A clue that was just clicked in needs no frame, unless something may be typed on it. */
  const framed = $derived(held && (!held.fresh || held.waits || board.kindOf(held.clue).gesture.entry));
  const prompt = $derived.by((): Shape[] => {
    if (!held?.waits || held.stored || !board.kindOf(held.clue).gesture.entry) return [];
    const centre = heldSpot ?? centreOf(grid, held.clue.cells[0]);
    return [{ type: 'text', centre, text: entryText(held.clue) || '?', size: 0.4, colour: INK }];
  });
</script>

{#snippet marker({ x, y }: Point, kind: string)}
  {const side = $derived(
    Number.isInteger(x) || Number.isInteger(y)
      ? 0.52
      : lattice === 'edges'
        ? 0.3
        : lattice === 'points'
          ? 0.52
          : 0.9,
  )}
  <rect
    class={kind}
    x={x - side / 2}
    y={y - side / 2}
    width={side}
    height={side}
    rx={side < 0.6 ? 0.26 : 0.1}
  />
{/snippet}

{#if pen.hovered && !pen.spots && tool.does !== 'type' && lattice !== 'anywhere'}
  {@render marker(pen.hovered, 'hovered')}
{/if}
<g opacity={pen.spots ? 0.75 : 0.28}><Shapes shapes={ghost} /></g>
<CellHighlight {grid} cells={stroked} />

{#if held && framed}
  {#if heldSpot}
    {@render marker(heldSpot, 'held')}
    {#if held.clue.from}
      <path
        class="sight"
        d={pathData([held.clue.cells[0], ...held.clue.cells].map((cell) => centreOf(grid, cell)))}
      />
    {/if}
  {:else}
    <CellHighlight {grid} cells={coveredCells(held.clue, board)} />
  {/if}
  <Shapes shapes={prompt} />
{/if}

{#if pen.byKeyboard && tool.does !== 'type'}{@render marker(pen.cursor, 'cursor')}{/if}

<style>
  .hovered,
  .held {
    fill: var(--accent);
    fill-opacity: 0.1;
  }

  .held,
  .cursor {
    stroke: var(--accent);
    stroke-width: 0.045;
  }

  .cursor {
    fill: none;
    stroke-dasharray: 0.14 0.08;
  }

  .sight {
    fill: none;
    stroke: var(--accent);
    stroke-opacity: 0.13;
    stroke-width: 0.6;
    stroke-linecap: round;
  }
</style>

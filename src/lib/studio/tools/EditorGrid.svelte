<script lang="ts">
  import type { Forced } from '$lib/guidance/forced.ts';
  import { boundsOf } from '$lib/shapes/bounds.ts';
  import { withCagesLaidOut } from '$lib/shapes/cage-layout.ts';
  import { clueShapes, frameShapes, holeShapes, inPaintOrder } from '$lib/drawing/scene.ts';
  import { veilShapes } from '$lib/drawing/fog.ts';
  import { solutionShapes } from '$lib/drawing/solution.ts';
  import type { Solution } from '$lib/puzzle/puzzle.ts';
  import type { Board } from '$lib/rules/board.ts';
  import { clueKey } from '$lib/rules/identity.ts';
  import type { PlacedClue } from '$lib/rules/core/kind.ts';
  import { cellsAround } from '../grid/spots.ts';
  import { assumptionShapes } from './assumptions.ts';
  import { assumptionsOf } from './changes.ts';
  import type { Editor } from './editor.svelte.ts';
  import { paintedClear } from './fog-edits.ts';
  import { pointerOf } from './input.ts';
  import { regionShapes } from './regions.ts';
  import { speechOf } from './speech.ts';
  import type { Snippet } from 'svelte';
  import CellHighlight from '../grid/CellHighlight.svelte';
  import GridSurface from '../grid/GridSurface.svelte';
  import Shapes from '../grid/Shapes.svelte';
  import DesignLayer from './DesignLayer.svelte';
  import StrokeLayer from './StrokeLayer.svelte';

  interface Props {
    editor: Editor;
    solution: Solution | null;
    /** What guidance shows, so that it can be spoken too. */
    forced?: Forced;
    /** A puzzle to draw in place of the draft's. */
    preview?: Board;
    /** Drawn over the clues, in cell units. */
    children?: Snippet;
  }

  const { editor, solution, forced, preview, children }: Props = $props();
  const { pen, selection, activeClue } = $derived(editor);
  const board = $derived(preview ?? editor.draft.board);
  let surface: GridSurface;

  export function focus(): void {
    surface.focus();
  }

  const move = $derived.by(() => {
    const spots = pen.spots ?? (pen.hovered && [pen.hovered]);
    return spots ? editor.previewOf({ spots, adding: pen.spots ? pen.adding : editor.adding }) : {};
  });

  /** What a drag is about to remove is hidden. As text, so that the scene is drawn again only when it changes. */
  const hidden = $derived(
    pen.spots && pen.spots.length > 1
      ? (move.remove ?? []).map((clue) => clueKey(clue, board)).join('\n')
      : '',
  );
  const shown = (clues: readonly PlacedClue[]): readonly PlacedClue[] =>
    hidden ? clues.filter((clue) => !hidden.includes(clueKey(clue, board))) : clues;

  const paintsRegions = $derived(editor.tool.does === 'regions');
  const clues = $derived(shown(board.clues));
  const frame = $derived([...holeShapes(editor.setup), ...frameShapes(editor.setup)]);
  const solved = $derived(solution ? solutionShapes(board, solution) : []);
  const scene = $derived(
    inPaintOrder([
      ...(paintsRegions ? regionShapes(board) : []),
      ...solved,
      ...frame,
      ...clueShapes(
        board,
        clues.filter(({ muted }) => !muted),
      ),
    ]),
  );
  const uncaged = $derived(scene.filter(({ type }) => type !== 'cage'));
  /** Assumptions go in here: over the grid's lines, but under the dots and digits that they would hide. */
  const overFrame = $derived(uncaged.indexOf(frame[frame.length - 1]) + 1);
  const faint = $derived(
    inPaintOrder(
      clueShapes(
        board,
        clues.filter(({ muted }) => muted),
      ),
    ),
  );
  /** Cages are laid out among all the shapes, though they are drawn apart from them. */
  const laidOut = $derived(withCagesLaidOut([...scene, ...faint]));
  const cages = $derived(laidOut.slice(0, scene.length).filter(({ type }) => type === 'cage'));
  const assumed = $derived(assumptionShapes(shown(assumptionsOf(editor.draft)), board.grid));

  const showsRing = $derived(
    editor.lattice === 'ring' ||
      (editor.lattice === 'anywhere' && pen.byKeyboard && !cellsAround(board.grid, pen.cursor).length),
  );
  const bounds = $derived(boundsOf(board.size, [...scene, ...faint], showsRing ? 1 : 0));
</script>

<GridSurface
  bind:this={surface}
  size={board.size}
  {bounds}
  pointer={pointerOf(editor)}
  label="Grid, {board.size} by {board.size}. Arrows move, Enter places, a question mark lists the keys."
  speech={[activeClue.lastEdit, `${editor.tool.name} tool`, speechOf(editor, solution, forced)].filter(
    Boolean,
  )}
>
  {#if showsRing}
    <path class="ring" d="M-1 -1h{board.size + 2}v{board.size + 2}H-1ZM0 0v{board.size}h{board.size}V0Z" />
  {/if}
  <g data-testid="scene">
    <Shapes shapes={uncaged.slice(0, overFrame)} />
    <g data-testid="assumed"><Shapes shapes={assumed} /></g>
    <Shapes shapes={uncaged.slice(overFrame)} />
  </g>
  <g data-testid="muted" opacity="0.35"><Shapes shapes={laidOut.slice(scene.length)} /></g>
  <g data-testid="fog"><Shapes shapes={veilShapes(board, paintedClear(board), '58')} /></g>
  {@render children?.()}
  <DesignLayer draft={editor.draft} />
  <!-- Last, so that no outline of a tile strikes through a sum. -->
  <g data-testid="cages"><Shapes shapes={cages} /></g>
  <CellHighlight grid={board.grid} cells={selection.cells} />
  <StrokeLayer {editor} {move} />
</GridSurface>

<style>
  .ring {
    fill: var(--text);
    fill-opacity: 0.045;
  }
</style>

import { inSentence } from '$lib/english/words.ts';
import type { Forced } from '$lib/guidance/forced.ts';
import type { Cell, Grid } from '$lib/puzzle/grid.ts';
import { centreOf } from '$lib/puzzle/points.ts';
import type { Clue, Solution } from '$lib/puzzle/puzzle.ts';
import { SHADES } from '$lib/puzzle/shading.ts';
import { layersOf } from '$lib/rules/layer-values.ts';
import type { Point } from '$lib/shapes/shapes.ts';
import { describeSpot } from '../grid/describe.ts';
import { cellsAround } from '../grid/spots.ts';
import { ASSUMING } from './assumptions.ts';
import { assumptionsOf } from './changes.ts';
import { lockedWords } from './design-edits.ts';
import { paintedClear } from './fog-edits.ts';
import type { Editor } from './editor.svelte.ts';

function forcedWords(around: readonly Cell[], { candidates, edges, colours }: Forced, grid: Grid): string[] {
  if (around.length === 1) {
    const [cell] = around;
    const shades = SHADES.filter((shade) => shade === colours[cell]).map(
      (shade) => `${shade} in every solution`,
    );
    return [`can be ${candidates[cell].map(({ digit }) => digit).join(' ')}`, ...shades];
  }
  const state = around.length === 2 && edges[grid.edgeBetween(around[0], around[1])];
  return state === 'join' || state === 'border' ? [`a ${state} in every solution`] : [];
}

/** What a screen reader says of the place where the cursor is. */
export function speechOf(
  { draft, tool, pen, selection }: Editor,
  solution: Solution | null,
  forced?: Forced,
): string {
  const { board } = draft;
  const spot: Point = tool.does === 'type' ? centreOf(board.grid, selection.cursor) : pen.cursor;
  const around = cellsAround(board.grid, spot);
  const assumed = assumptionsOf(draft)
    .filter(({ cells }) => around.length && around.every((cell) => cells.includes(cell)))
    .map(({ kind }) => `assumed ${inSentence(ASSUMING.find((tool) => tool.kind.id === kind)?.name ?? kind)}`);

  const parts = [describeSpot(spot, board, board.clues), ...assumed];
  const { locked = [], barred = [] } = draft.work.design ?? {};
  const names = around.map((cell) => board.grid.nameOf(cell));
  const isHere = ({ cells, from }: Clue): boolean =>
    !from && names.length > 0 && names.every((name) => cells.includes(name));
  for (const clue of locked.filter(isHere)) parts.push(`${inSentence(lockedWords([clue], draft))} locked`);
  if (names.some((name) => barred.includes(name))) parts.push('kept clear');
  if (around.length === 1 && !paintedClear(board)[around[0]]) parts.push('under fog');
  if (solution && around.length === 1) {
    const [cell] = around;
    const hidden = layersOf(solution).flatMap(({ layer, values }) => layer.cellWords(values, cell) ?? []);
    parts.push([`solved as ${solution.digits[cell]}`, ...hidden].join(' '));
  }
  // While they are still being settled they change many times a second, which would drown the rest.
  if (forced && !forced.unsettled && !solution) parts.push(...forcedWords(around, forced, board.grid));
  if (selection.cells.length > 1) parts.push(`${selection.cells.length} cells selected`);
  if (pen.spots && pen.byKeyboard) parts.push('drawing: Enter finishes');
  return parts.join(', ');
}

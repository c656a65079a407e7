// How SudokuMaker numbers cells, edges, corners, places outside and sets of digits.
import { type Cell, type Grid, positionName } from '../../puzzle/grid.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import { checkLimit } from '../parsing/limits.ts';
import { listOf, numberOf } from '../parsing/loose.ts';

/** Stands for a place that the grid does not have, so that its clue is not mistaken for a shorter one. */
export const NOWHERE = -1;

/** The row and column of a number, in a table of this width. */
function split(id: unknown, width: number): [row: number, column: number] {
  const number = numberOf(id) ?? NaN;
  return Number.isInteger(number) && number >= 0 ? [Math.floor(number / width), number % width] : [NaN, NaN];
}

export function cellsOf(ids: unknown, grid: Grid): Cell[] {
  checkLimit('shapes', listOf(ids).length);
  return listOf(ids).map((id) => grid.at(...split(id, grid.size)) ?? NOWHERE);
}

/** Without the strokes of one cell that a stray click makes. */
export const linesOf = (lists: unknown, grid: Grid): Cell[][] =>
  listOf(lists)
    .map((ids) => cellsOf(ids, grid))
    .filter((cells) => cells.length > 1);

/** Each row of cells has the edges on their left, and then those below them. */
export function edgeCells(id: unknown, grid: Grid): Cell[] {
  const [half, column] = split(id, grid.size);
  const row = Math.floor(half / 2);
  const cells =
    half % 2
      ? [grid.at(row, column), grid.at(row + 1, column)]
      : [grid.at(row, column - 1), grid.at(row, column)];
  return cells.map((cell) => cell ?? NOWHERE);
}

export function cornerCells(id: unknown, grid: Grid): Cell[] {
  const [row, column] = split(id, grid.size + 1);
  return [row - 1, row].flatMap((down) =>
    [column - 1, column].map((across) => grid.at(down, across) ?? NOWHERE),
  );
}

/** What a place outside sees: straight in, or along a `diagonal` that is -1 if it falls and 1 if it rises. */
export function sightOf(id: unknown, diagonal: unknown, grid: Grid): Pick<PlacedClue, 'from' | 'cells'> {
  const [row, column] = split(id, grid.size + 2).map((index) => index - 1);
  const inwards = (at: number): number => (at < 0 ? 1 : at < grid.size ? 0 : -1);
  const slope = -Math.sign(numberOf(diagonal) ?? 0);
  const [down, right] = slope
    ? [inwards(row) || slope * inwards(column), inwards(column) || slope * inwards(row)]
    : [inwards(row), inwards(column)];
  const cells = grid.rows.flatMap(
    (_, step) => grid.at(row + down * (step + 1), column + right * (step + 1)) ?? [],
  );
  return { from: positionName({ row, column }), cells };
}

/** Bit `d` stands for the digit `d`. */
export const digitSetsOf = (masks: unknown, { rows }: Grid): number[][] =>
  listOf(masks).map((mask) =>
    rows.map((_, index) => index + 1).filter((digit) => ((numberOf(mask) ?? 0) >> digit) & 1),
  );

import type { Cell, Grid } from '../../../puzzle/grid.ts';
import { NO_TILE, type Solution } from '../../../puzzle/puzzle.ts';
import { catalogueOf } from '../../../tiles/catalogue.ts';
import type { TileShape } from '../../../tiles/tile.ts';
import type { BoardView } from '../../core/kind.ts';

/** A tile of a finished solution, as the plain checks see it. */
export interface SolvedTile {
  readonly grid: Grid;
  /** In reading order. */
  readonly cells: readonly Cell[];
  /** The digit in each of `cells`. */
  readonly digits: readonly number[];
  /** Undefined if the catalogue lacks it. */
  readonly shape: TileShape | undefined;
}

const tileNumber = ({ tiles }: Solution, cell: Cell): number => tiles?.[cell] ?? NO_TILE;

export const areJoined = (tiles: readonly number[], a: Cell, b: Cell): boolean =>
  tiles[a] === tiles[b] && tiles[a] !== NO_TILE;

export const isCovered = (solution: Solution, cell: Cell): boolean => tileNumber(solution, cell) !== NO_TILE;

export const shareTile = (solution: Solution, a: Cell, b: Cell): boolean =>
  isCovered(solution, a) && tileNumber(solution, a) === tileNumber(solution, b);

function solvedTile(cells: readonly Cell[], { digits }: Solution, { grid, ruleset }: BoardView): SolvedTile {
  const shape = ruleset.tiling && catalogueOf(ruleset.tiling, grid.size).shapeOf(cells);
  return { grid, cells, digits: cells.map((cell) => digits[cell]), shape };
}

export function tileAt(cell: Cell, solution: Solution, board: BoardView): SolvedTile | undefined {
  const cells = board.grid.cells.filter((other) => shareTile(solution, cell, other));
  return cells.length ? solvedTile(cells, solution, board) : undefined;
}

export function solvedTiles(solution: Solution, board: BoardView): SolvedTile[] {
  const groups = new Map<number, Cell[]>();
  for (const cell of board.grid.cells) {
    const tile = tileNumber(solution, cell);
    if (groups.has(tile)) groups.get(tile)?.push(cell);
    else if (tile !== NO_TILE) groups.set(tile, [cell]);
  }
  return [...groups.values()].map((cells) => solvedTile(cells, solution, board));
}

export const totalOf = ({ digits }: SolvedTile): number => digits.reduce((sum, digit) => sum + digit, 0);

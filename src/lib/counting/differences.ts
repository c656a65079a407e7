import type { Cell } from '../puzzle/grid.ts';
import { NO_TILE, type Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { areJoined } from './find.ts';

export interface Differences {
  /** Those with another digit, or in a tile in only one of the solutions. */
  readonly cells: readonly Cell[];
  /** The numbers of those that are a join in one solution and a border in the other. */
  readonly edges: readonly number[];
}

export function differences({ grid }: Board, one: Solution, other: Solution): Differences {
  const isBare = ({ tiles }: Solution, cell: Cell): boolean => tiles?.[cell] === NO_TILE;
  return {
    cells: grid.cells.filter(
      (cell) => one.digits[cell] !== other.digits[cell] || isBare(one, cell) !== isBare(other, cell),
    ),
    edges: grid.edges.flatMap(([a, b], edge) =>
      one.tiles && other.tiles && areJoined(one.tiles, a, b) !== areJoined(other.tiles, a, b) ? [edge] : [],
    ),
  };
}

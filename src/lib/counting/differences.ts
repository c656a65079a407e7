import type { Cell } from '../puzzle/grid.ts';
import type { Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { placeCount } from '../rules/core/layer.ts';
import { layersOf } from '../rules/layer-values.ts';
import { writingsOf } from '../rules/writings.ts';

export interface Differences {
  /** Those with another digit, or where a flag of some layer holds in only one of the solutions. */
  readonly cells: readonly Cell[];
  /** The numbers of those where a flag does, such as a join that is a border in the other. */
  readonly edges: readonly number[];
}

/** From the nearest writing of the other. */
export function differences(board: Board, one: Solution, other: Solution): Differences {
  const sizeOf = ({ cells, edges }: Differences): number => cells.length + edges.length;
  return writingsOf(other, board)
    .map((writing) => differencesAsWritten(board, one, writing))
    .reduce((least, next) => (sizeOf(next) < sizeOf(least) ? next : least));
}

function differencesAsWritten({ grid }: Board, one: Solution, other: Solution): Differences {
  const cells = new Set(grid.cells.filter((cell) => one.digits[cell] !== other.digits[cell]));
  const places = { cell: cells, edge: new Set<number>() };
  for (const { layer, values } of layersOf(one)) {
    const others = other[layer.field] ?? values;
    for (const flag of layer.flags) {
      for (let place = 0; place < placeCount(flag.per, grid); place++)
        if (flag.holds(values, place, grid) !== flag.holds(others, place, grid)) places[flag.per].add(place);
    }
  }
  const ascending = (found: Set<number>): number[] => [...found].sort((a, b) => a - b);
  return { cells: ascending(places.cell), edges: ascending(places.edge) };
}

// A whole-grid rule, taken one place at a time.
import { blocksOf } from '../../puzzle/blocks.ts';
import type { CluePlace, FormulaKind, Place } from '../../puzzle/formula-kind.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Solution } from '../../puzzle/puzzle.ts';
import type { Ruleset } from '../../puzzle/ruleset.ts';
import type { BoardView, ClueKind } from '../core/kind.ts';
import { solvedTiles } from '../tiling/common/solved-tile.ts';
import { Meaning } from './meaning.ts';

interface Places {
  /** Where a clue would stand that has the same names. */
  readonly like: CluePlace;
  list(board: BoardView, solution: Solution): readonly (readonly Cell[])[];
}

const PLACES: Partial<Record<Place, Places>> = {
  'every-cell': { like: 'cell', list: ({ grid }) => grid.cells.map((cell) => [cell]) },
  'every-edge': { like: 'edge', list: ({ grid }) => grid.edges },
  'every-block': { like: 'area', list: ({ grid }) => blocksOf(grid) },
  'every-house': { like: 'area', list: ({ grid, regions }) => [...grid.rows, ...grid.columns, ...regions] },
  'every-tile': {
    like: 'area',
    list: (board, solution) => solvedTiles(solution, board).map(({ cells }) => cells),
  },
};

export function localChecksOf(definition: FormulaKind, ruleset: Ruleset): ClueKind['localChecks'] {
  const places = PLACES[definition.place];
  if (!places) return undefined;
  return (solution, board) => {
    const meaning = new Meaning({ ...definition, place: places.like }, ruleset);
    return places.list(board, solution).map((cells) => ({
      cells,
      holds: () => meaning.holds({ kind: definition.kind, cells }, solution, board),
    }));
  };
}

import type { CluePlace, FormulaKind, Place } from '$lib/puzzle/formula-kind.ts';
import type { Cell } from '$lib/puzzle/grid.ts';
import type { Solution } from '$lib/puzzle/puzzle.ts';
import { Board } from '$lib/rules/board.ts';
import { withKind } from '$lib/rules/composing/kinds.ts';
import { plainClues } from '$lib/rules/formulas/places.ts';
import { readFormula } from '$lib/rules/formulas/read.ts';
import { solvedTiles } from '$lib/rules/tiling/common/solved-tile.ts';

/** The clue that says of one place what a whole-grid rule says of all. */
const AS_CLUE: Partial<Record<Place, CluePlace>> = {
  'every-cell': 'cell',
  'every-edge': 'edge',
  'every-block': 'corner',
  'every-house': 'area',
  'every-tile': 'area',
};

/** The first place at which a solution breaks a whole-grid rule, which has no drawing to show it by. */
export function failingCells(rule: FormulaKind, board: Board, solution: Solution): readonly Cell[] {
  const place = AS_CLUE[rule.place];
  if (!place) return [];
  const single = { ...rule, place };
  const { ruleset } = withKind(board, single);
  if (readFormula(single, ruleset) instanceof Error) return [];
  const placed = new Board({ ...board.puzzle, ruleset, clues: [] });
  const { grid, regions } = placed;
  const places =
    rule.place === 'every-house'
      ? [...grid.rows, ...grid.columns, ...regions]
      : (rule.place === 'every-tile' ? solvedTiles(solution, placed) : plainClues(single, placed)).map(
          ({ cells }) => cells,
        );
  return (
    places.find((cells) => !placed.kindOf(single).check({ kind: rule.kind, cells }, solution, placed)) ?? []
  );
}

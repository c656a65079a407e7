import type { DigitPairTest, TileDemands } from '../../../model/tile-demands.ts';
import type { Cell } from '../../../puzzle/grid.ts';
import type { Solution } from '../../../puzzle/puzzle.ts';
import type { PairClue, Tiling } from '../../../puzzle/ruleset.ts';
import { comparisonHolds, comparisonTest } from './comparison.ts';
import { shareTile } from './solved-tile.ts';

export const NO_DOT = 'no-dot';

/** The pair clues whose absence says something. */
export const allGivenPairs = (tiling: Tiling | undefined): PairClue[] =>
  tiling?.pairs?.filter(({ allGiven }) => allGiven) ?? [];

/** Demands that an edge passes a pair clue's test, or that it fails it. */
export function demandPair(
  pair: PairClue,
  passes: boolean,
  cells: readonly Cell[],
  tiles: TileDemands,
): void {
  const [a, b] = [Math.min(...cells), Math.max(...cells)];
  const testOf = (side: PairClue['inside']): DigitPairTest => {
    const test = typeof side === 'string' ? () => side === 'any' : comparisonTest(side);
    return (first, second) => test(first, second) === passes;
  };
  const ruledOut = passes ? 'never' : 'any';
  if (pair.inside === ruledOut) tiles.apart(a, b);
  if (pair.across === ruledOut) tiles.together(a, b);
  tiles.edge(a, b, testOf(pair.inside), testOf(pair.across));
}

/** Whether a pair clue is true of an edge of a finished solution. */
export function pairHolds(pair: PairClue, [a, b]: readonly Cell[], solution: Solution): boolean {
  const asked = shareTile(solution, a, b) ? pair.inside : pair.across;
  if (asked === 'any') return true;
  return asked !== 'never' && comparisonHolds(asked, solution.digits[a], solution.digits[b]);
}

import { plural } from '../english/words.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { violations } from '../rules/check.ts';
import type { Violation } from '../rules/core/violation.ts';
import { shareTile } from '../rules/tiling/common/solved-tile.ts';
import { conflicts } from './conflicts.ts';
import type { Handout } from './handout.ts';
import { inSight, LINES, type Marks } from './marks.ts';
import { readings, type DrawnWith, sourcesIn } from './readings.ts';

/** What the check makes of a player's marks. `source` is how the tiling was read, if one was. */
export type Outcome =
  | { readonly is: 'unfinished'; readonly blanks: readonly Cell[] }
  | { readonly is: 'untiled' }
  | { readonly is: 'wrong'; readonly faults: readonly Violation[]; readonly source?: DrawnWith }
  | { readonly is: 'solved'; readonly solution: Solution; readonly source?: DrawnWith };

/** Tests the marks against the rules themselves, so it needs no stored answer and accepts any solution. */
export function finalCheck(marks: Marks, handout: Handout): Outcome {
  const { board } = handout;
  const { tiling } = board.ruleset;
  const { digits } = inSight(marks, handout);
  const clashes = conflicts(digits, handout);
  if (clashes.length)
    return {
      is: 'wrong',
      faults: explained(clashes, handout, (board) => conflicts(digits, { ...handout, board })),
    };
  const blanks = board.grid.cells.filter((cell) => !digits[cell]);
  if (blanks.length) return { is: 'unfinished', blanks };

  const judged = (tiling ? readings(marks, tiling, handout) : [{ source: undefined, tiles: null }]).map(
    ({ source, tiles }) => {
      const solution = { digits, tiles };
      const strays = tiles ? strayLines(marks, solution, handout) : [];
      return { source, solution, strays, faults: [...strays, ...violations(board, solution)] };
    },
  );
  // The reading that is nearest to right is the one the player meant.
  const best = judged.reduce((best, next) => (weightOf(next.faults) < weightOf(best.faults) ? next : best));
  if (!best.faults.length) return { is: 'solved', solution: best.solution, source: best.source };
  if (tiling && !sourcesIn(marks).length) return { is: 'untiled' };
  const faults = explained(best.faults, handout, (board) => [
    ...best.strays,
    ...violations(board, best.solution),
  ]);
  return { is: 'wrong', faults: firstToMend(faults), source: best.source };
}

/** Tells the setter which faults the editor's count lets pass. */
function explained(
  faults: readonly Violation[],
  { counted }: Handout,
  faultsOn: (board: Board) => readonly Violation[],
): readonly Violation[] {
  if (!counted) return faults;
  const keyOf = ({ rule, cells }: Violation): string => `${rule} ${cells}`;
  const remaining = new Set(faultsOn(counted).map(keyOf));
  return faults.map((fault) =>
    remaining.has(keyOf(fault))
      ? fault
      : {
          ...fault,
          message: `${fault.message} The count allows this because of a muted clue, which players do not get.`,
        },
  );
}

const weightOf = (faults: readonly Violation[]): number =>
  faults.reduce((sum, { cells }) => sum + cells.length + 1, 0);

/** Lines that say the opposite of the tiling that they were read into. */
function strayLines({ edges }: Marks, solution: Solution, { board }: Handout): Violation[] {
  return board.grid.edges.flatMap((cells, edge) => {
    const inside = shareTile(solution, ...cells);
    if (edges[edge] === LINES.border && inside)
      return {
        rule: 'stray-border',
        message: 'A border has the same tile on both sides. Look for a gap.',
        cells,
      };
    if (edges[edge] === LINES.join && !inside)
      return { rule: 'stray-join', message: 'A join leads to a cell that is in no tile.', cells };
    return [];
  });
}

/** A misshapen tile breaks most other rules too, and saying so would bury the cause. */
function firstToMend(faults: readonly Violation[]): readonly Violation[] {
  const misshapen = faults.filter(({ rule }) => rule === 'catalogue');
  if (!misshapen.length) return faults;
  return [
    ...misshapen.map((fault) => ({
      ...fault,
      message: `An area of ${plural(fault.cells.length, 'cell')} is not an allowed tile.`,
    })),
    ...faults.filter(({ rule }) => rule.startsWith('stray')),
  ];
}

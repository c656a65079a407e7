import type { Cell } from '../puzzle/grid.ts';
import type { Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { violations } from '../rules/check.ts';
import type { Violation } from '../rules/core/violation.ts';
import { solutionWith } from '../rules/layer-values.ts';
import { conflicts } from './conflicts.ts';
import type { Handout } from './handout.ts';
import type { Missing } from './layer-reader.ts';
import { READERS } from './layers.ts';
import { inSight, type Marks } from './marks.ts';

/** The layers that were read, such as "tiles", and from which marks, such as "borders". Absent if none was. */
interface Read {
  readonly shown?: string;
  readonly source?: string;
}

/** What the check makes of a player's marks. */
export type Outcome =
  | { readonly is: 'unfinished'; readonly blanks: readonly Cell[] }
  | { readonly is: Missing }
  | ({ readonly is: 'wrong'; readonly faults: readonly Violation[]; readonly byShading?: true } & Read)
  | ({ readonly is: 'solved'; readonly solution: Solution } & Read);

/** Tests the marks against the rules themselves, so it needs no stored answer and accepts any solution. */
export function finalCheck(marks: Marks, handout: Handout): Outcome {
  const { board } = handout;
  const { digits, shades } = inSight(marks, handout);
  const clashes = conflicts(digits, handout, shades);
  if (clashes.length)
    return {
      is: 'wrong',
      faults: explained(clashes, handout, (board) => conflicts(digits, { ...handout, board }, shades)),
      ...(clashes.length > conflicts(digits, handout).length && { byShading: true }),
    };
  const blanks = board.grid.cells.filter((cell) => !digits[cell]);
  if (blanks.length) return { is: 'unfinished', blanks };

  const toShow = board.layers.filter((layer) => !layer.isImplied?.(board.ruleset));
  const readers = toShow.map(({ field }) => READERS[field]);
  const judged = combinations(readers.map((reader) => reader.readings(marks, handout))).map((readings) => {
    const shown = solutionWith(digits, toShow, (_, index) => readings[index].values);
    const solution = solutionWith(
      digits,
      board.layers,
      ({ field }) => shown[field] ?? READERS[field].implied?.(shown, board) ?? [],
    );
    const strays = readings.flatMap((reading) => reading.strays);
    return { readings, solution, strays, faults: [...strays, ...violations(board, solution)] };
  });
  // The reading that is nearest to right is the one the player meant.
  const best = judged.reduce((best, next) => (weightOf(next.faults) < weightOf(best.faults) ? next : best));
  const listed = (words: string[]): string | undefined => [...new Set(words)].join(' and ') || undefined;
  const read: Read = {
    shown: listed(readers.map(({ shown }) => shown)),
    source: listed(best.readings.map(({ source }) => source)),
  };
  if (!best.faults.length) return { is: 'solved', solution: best.solution, ...read };
  const notBegun = readers.find((reader) => !reader.isBegun(marks));
  if (notBegun) return { is: notBegun.missing.is };
  const faults = explained(best.faults, handout, (board) => [
    ...best.strays,
    ...violations(board, best.solution),
  ]);
  return {
    is: 'wrong',
    faults: board.layers
      .reduce((left, { field }) => READERS[field].firstToMend?.(left) ?? left, faults)
      .flatMap((fault) => located(fault, best.solution, board)),
    ...read,
  };
}

/** A broken rule of the whole grid, at each place where it fails. */
function located(fault: Violation, solution: Solution, board: Board): Violation[] {
  const checks = board.kinds.get(fault.rule)?.localChecks?.(solution, board) ?? [];
  const failed = checks.filter(({ holds }) => !holds());
  return failed.length ? failed.map(({ cells }) => ({ ...fault, cells })) : [fault];
}

/** Every way to take one from each list. */
const combinations = <T>(lists: readonly (readonly T[])[]): T[][] =>
  lists.reduce<T[][]>((ways, list) => ways.flatMap((way) => list.map((next) => [...way, next])), [[]]);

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

import { type Count, DISTINCT_CAP } from '../counting/tally.ts';
import { plural } from '../english/words.ts';
import { HIDDEN_LAYERS } from '../rules/layers.ts';

/** What is known of a puzzle's solutions at some moment. */
export interface Verdict {
  /** At `limit` the count has paused itself, and can go on. */
  readonly state: 'counting' | 'finished' | 'limit' | 'stopped' | 'failed';
  readonly count: Count;
  /** The count includes the setter's assumptions, and so is not the puzzle's own. */
  readonly assumed: boolean;
  /** Why it failed. */
  readonly error?: string;
}

/** True only after a finished search of the real rules. */
export function isUnique({ exact, solutions, stage }: Count, assumed = false): boolean {
  return exact && solutions === 1 && stage === 'final' && !assumed;
}

/** How many solutions there are, such as "unique" or "at least 12 solutions". */
export function headline(count: Count, assumed = false): string {
  const { solutions, exact, stage } = count;
  if (isUnique(count, assumed)) return 'unique';
  if (!solutions) return exact ? 'no solution' : 'none found yet';
  return `${exact ? 'exactly' : 'at least'} ${plural(solutions, stage === 'sketch' ? 'completion' : 'solution')}`;
}

/** Each layer that the puzzle has, with the number of ways found to fill it. An implied one does not repeat a figure. */
function layerFigures(count: Count): [number, string][] {
  return HIDDEN_LAYERS.flatMap(({ countField, noun }): [number, string][] => {
    const number = count[countField] ?? null;
    const isRepeat =
      count.implied?.includes(countField) &&
      HIDDEN_LAYERS.some((other) => other.countField !== countField && count[other.countField] === number);
    return number === null || isRepeat ? [] : [[number, noun]];
  });
}

/** Digit grids and each layer apart, such as "digits unique, 4 tilings", where that adds something. */
export function breakdown(count: Count, assumed = false): string | undefined {
  const { solutions, digitGrids, exact, stage } = count;
  const layers = layerFigures(count);
  if (!layers.length || solutions < 2) return undefined;
  const part = ([number, noun]: [number, string]): string =>
    (exact && number < DISTINCT_CAP ? '' : 'at least ') + plural(number, noun);
  const digitsUnique = exact && digitGrids === 1 && stage === 'final' && !assumed;
  return [digitsUnique ? 'digits unique' : part([digitGrids, 'digit grid']), ...layers.map(part)].join(', ');
}

/** The same of a count that has not ended, such as "So far 3 digit grids, 4 tilings". */
export function breakdownSoFar(count: Count): string | undefined {
  const layers = layerFigures(count).map(([number, noun]) => plural(number, noun));
  if (count.exact || !count.solutions || !layers.length) return undefined;
  return `So far ${[plural(count.digitGrids, 'digit grid'), ...layers].join(', ')}`;
}

/** What the count is of, if not of the puzzle as it stands. */
export function proviso({ stage }: Count, assumed = false): string | undefined {
  const words = [stage === 'sketch' && 'of this sketch', assumed && 'with your assumptions'];
  return words.filter(Boolean).join(', ') || undefined;
}

/** The whole count in one line. */
export function describeCount(count: Count, assumed = false): string {
  const main = [headline(count, assumed), proviso(count, assumed)].filter(Boolean).join(' ');
  return [main, breakdown(count, assumed)].filter(Boolean).join(': ');
}

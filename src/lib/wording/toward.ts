// What the guide says while a puzzle is set toward a solving path.
import { listWords, plural } from '../english/words.ts';
import type { PathSpare } from '../guidance/path-spares.ts';
import type { Unlocked } from '../guidance/path-suggestions.ts';
import type { TowardResult } from '../guidance/set-toward.ts';
import type { Tier } from '../path/core/step.ts';

const ONE_STEP: Record<Tier, string> = {
  rule: 'a rule',
  pattern: 'a pattern',
  'what-if': 'a what-if',
  cases: 'a split into cases',
  search: 'a search',
};

const some = (count: number, noun: string): string[] =>
  count ? [count === 1 ? `a ${noun}` : plural(count, noun)] : [];

/** Such as "opens 9 steps, 6 digits and a tile; hardest is a pattern". */
export function unlockWords({ steps, digits, tiles, hardest, solves }: Unlocked): string {
  if (!hardest) return solves ? 'finishes the path' : 'narrows the candidates';
  const gains = solves
    ? `finishes the path in ${some(steps, 'step')}`
    : `opens ${listWords([...some(steps, 'step'), ...some(digits, 'digit'), ...some(tiles, 'tile')], 'and')}`;
  return `${gains}; hardest is ${ONE_STEP[hardest]}`;
}

/** What deleting a spare clue does to a path of this grade. */
export function spareWords({ needed, grade: without }: PathSpare, grade: number): string {
  if (without === null) return 'The path needs it: logic stalls without';
  const change = without === grade ? `grade stays ${grade}` : `grade ${grade} → ${without}`;
  return `${needed ? 'The path needs it' : 'Not needed by the path either'}: ${change}`;
}

/** Such as "adds 7 clues (2 givens), removes a clue". */
export function changeWords({ added, removed }: Pick<TowardResult, 'added' | 'removed'>): string {
  const givens = added.filter(({ kind }) => kind === 'given').length;
  const gains =
    givens === added.length
      ? some(givens, 'given')
      : [`${some(added.length, 'clue')} (${givens ? plural(givens, 'given') : 'no givens'})`];
  return [
    ...gains.map((clues) => `adds ${clues}`),
    ...some(removed.length, 'clue').map((clues) => `removes ${clues}`),
  ].join(', ');
}

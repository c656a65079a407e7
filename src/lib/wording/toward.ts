// What the guide says while a puzzle is set toward a solving path.
import { inSentence, listWords, plural } from '../english/words.ts';
import type { PathSpare } from '../guidance/path-spares.ts';
import type { Unlocked } from '../guidance/path-suggestions.ts';
import type { TowardResult } from '../guidance/set-toward.ts';
import type { Tier } from '../path/core/step.ts';
import type { Clue } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { isAmong } from '../rules/identity.ts';
import { clueWords } from './clue.ts';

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

/** What the list of spare clues comes to. A locked clue is listed, but cannot go. */
export function sparesSummary(free: number, locked: number): string {
  if (!free && !locked) return 'Every clue is needed.';
  if (!free) return locked === 1 ? 'The only spare clue is locked.' : `All ${locked} spare clues are locked.`;
  if (!locked) return free === 1 ? 'One clue can go.' : `Any one of these ${free} clues can go.`;
  const others = locked === 1 ? 'One more is' : `${locked} more are`;
  return `${free === 1 ? 'One clue' : `Any one of ${free} clues`} can go. ${others} spare, but locked.`;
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

type Result = Pick<TowardResult, 'puzzle' | 'clueCount' | 'grade'>;

/**
 * Such as "has star r1c2": as few of a result's clues as tell it from the others of its clue count and grade.
 * Undefined if there are none such.
 */
export function differenceWords(result: Result, results: readonly Result[]): string | undefined {
  const board = new Board(result.puzzle);
  const alike = results.filter(
    (other) => other !== result && other.clueCount === result.clueCount && other.grade === result.grade,
  );
  const own = board.activeClues().map((clue) => board.name(clue));
  const telling: Clue[] = [];
  let rivals = alike.map(({ puzzle }) => isAmong(puzzle.clues, board));
  while (rivals.length) {
    const sharers = own.map((clue) => rivals.filter((has) => has(clue)));
    const fewest = Math.min(...sharers.map(({ length }) => length));
    if (fewest >= rivals.length) break;
    const rarest = sharers.findIndex(({ length }) => length === fewest);
    telling.push(own[rarest]);
    rivals = sharers[rarest];
  }
  const beside = alike.flatMap(({ puzzle }) => puzzle.clues);
  const words = telling.map((clue) => inSentence(clueWords(clue, board, { beside })));
  return words.length ? `has ${listWords(words, 'and')}` : undefined;
}

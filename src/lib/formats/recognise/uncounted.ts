import type { Count } from '../../counting/tally.ts';
import { plural } from '../../english/words.ts';
import type { Board } from '../../rules/board.ts';
import { foreign, impossible } from '../../rules/clues/foreign.ts';
import { switchedOff } from '../../rules/composing/kinds.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import { answerFaults, isWhole } from './doubts.ts';
import { isOpen, readSentences } from './understood.ts';

/** "Killer cage ×2, Arrow" for a list of names. */
export function tally(names: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(', ');
}

type Outcome = Pick<Count, 'exact' | 'solutions'>;

const MOST_QUOTED = 3;
const LONGEST_QUOTE = 160;

function unreadNote(sentences: readonly string[]): string {
  const quoted = sentences
    .slice(0, MOST_QUOTED)
    .map((text) => `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).trimEnd()}…` : text}"`);
  const more =
    sentences.length > MOST_QUOTED ? `, and ${plural(sentences.length - MOST_QUOTED, 'more sentence')}` : '';
  return `Not understood in the rules text, and so not in the count: ${quoted.join(' ')}${more}`;
}

/** There is no solution under an import's reading that nobody has confirmed, which says little of the puzzle. */
export function isMisread(board: Board, count?: Outcome): boolean {
  const { imported, solution } = board.puzzle;
  // A reading that the answer bore out has a solution, so only an edit can have taken that away.
  if (!count?.exact || count.solutions || (isWhole(solution) && !imported?.misfit)) return false;
  return !!imported || board.activeClues().some(({ guessed }) => guessed);
}

/** "No solution" would blame the puzzle. */
export const MISREAD = 'no solution as read';

export const BY_KEY_WORDS =
  'The rules text was read by its key words alone, so it may say more than is in the count.';

const guessedRuleset = ({ puzzle, ruleset: { name } }: Board): string[] =>
  puzzle.imported?.ruleset === name ? [name] : [];

/** Why the reading may be wrong, if the link's answer or the count gives a reason. */
function doubtNote(board: Board, count: Outcome | undefined, unread: boolean): string | undefined {
  const faults = board.puzzle.imported?.misfit ? answerFaults(board) : [];
  if (faults.length)
    return `The link's own answer does not fit the rules as read, so our reading is wrong: ${faults.join('; ')}.`;
  if (!isMisread(board, count)) return undefined;
  const namesOf = (clues: readonly PlacedClue[]): string[] => [
    ...new Set(clues.map((clue) => board.kindOf(clue).name)),
  ];
  const guesses = [
    ...guessedRuleset(board),
    ...namesOf(board.activeClues().filter(({ guessed }) => guessed)),
  ];
  const parts = [
    unread && 'the sentences that were not understood, which may change other rules',
    guesses.length > 0 && `what was guessed (${guesses.join(', ')})`,
  ].filter((part) => typeof part === 'string');
  const doubted =
    parts.join('; ') ||
    `whether the usual rules hold (${['Sudoku', ...namesOf(board.activeClues())].join(', ')})`;
  return `The rules as read leave no solution. If the link's puzzle is sound and unedited, our reading is wrong. In doubt: ${doubted}.`;
}

/** Sentences that qualify a count: what it leaves out, and what it takes on trust from an import. */
export function uncountedNotes(board: Board, count?: Outcome): string[] {
  const off = switchedOff(board).map((name) => `"${name}"`);
  const offNote = `In the ruleset but switched off, and so not in the count: ${off.join(', ')}.`;
  return [...readingNotes(board, count), ...(off.length ? [offNote] : [])];
}

/** Those of them that a review of the drawings and the rules text can settle. */
export function readingNotes(board: Board, count?: Outcome): string[] {
  const clues = board.clues.filter((clue) => !clue.muted);
  const drawings = clues.filter((clue) => board.kindOf(clue).decorative && !clue.foreign).length;
  const keysOf = (kind: string): string[] =>
    clues.flatMap((clue) => (clue.kind === kind ? [`"${clue.foreign?.key}"`] : []));
  const [unknown, unreachable] = [keysOf(foreign.id), keysOf(impossible.id)];
  const guesses = clues.filter((clue) => clue.guessed).map((clue) => board.kindOf(clue).name);

  const sentences = readSentences(board);
  const unread = sentences.filter(isOpen).map(({ text }) => text);
  const invisible = clues.filter((clue) => clue.invisible).map((clue) => board.kindOf(clue).name);

  const notes: string[] = [];
  const doubt = doubtNote(board, count, unread.length > 0);
  if (doubt) notes.push(doubt);
  if (unread.length) notes.push(unreadNote(unread));
  if (drawings) notes.push(`${drawings} ${drawings > 1 ? 'drawings are' : 'drawing is'} not in the count.`);
  if (unknown.length)
    notes.push(`Not in the count, as the studio does not know the rule: ${tally(unknown)}.`);
  if (unreachable.length) notes.push(`No digits can make the number of a clue: ${tally(unreachable)}.`);
  for (const name of guessedRuleset(board))
    notes.push(`The ruleset was guessed from the rules text: ${name}.`);
  if (guesses.length) {
    const clues = guesses.length > 1 ? `${guesses.length} clues were` : '1 clue was';
    notes.push(`${clues} guessed from the link's drawing and rules text: ${tally(guesses)}.`);
  }
  if (invisible.length) notes.push(`Counted, but not drawn as clues: ${tally(invisible)}.`);
  if (!notes.length && sentences.length && count && !(count.exact && count.solutions === 1))
    notes.push(BY_KEY_WORDS);
  return notes;
}

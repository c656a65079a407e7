import { forPlayers } from '$lib/formats/publishing/publication.ts';
import { isMisread, MISREAD, uncountedNotes } from '$lib/formats/recognise/uncounted.ts';
import type { WriteOptions } from '$lib/formats/write.ts';
import type { SolvingPath } from '$lib/path/path.ts';
import { digitsAlone, type Solution } from '$lib/puzzle/puzzle.ts';
import { Board } from '$lib/rules/board.ts';
import { violations } from '$lib/rules/check.ts';
import { lookalikeWarnings } from '$lib/rules/formulas/lookalikes.ts';
import { logicWords } from '$lib/wording/path.ts';
import { describeCount, isUnique, type Verdict } from '$lib/wording/verdict.ts';

/** How fit a puzzle is to be published. */
export interface Standing {
  /** The puzzle that players get has been proved to have one solution. */
  readonly unique: boolean;
  readonly warnings: readonly string[];
  /** For the answer check: the only digits there are, or failing that the answer an imported link carried. */
  readonly answer?: { readonly solution: Solution; readonly proved: boolean };
}

/** `path` is that of a unique puzzle, once it has been looked for to the end. */
export function standingOf(board: Board, { count, assumed, state }: Verdict, path?: SolvingPath): Standing {
  const { puzzle, stage, layers } = board;
  // Muting relaxes the count, but players see a muted dot as absent: what was counted must fit their puzzle too.
  const published = new Board(forPlayers(puzzle));
  const fits = (solution: Solution): boolean => !violations(published, solution).length;
  // A formula still finds a muted clue in its place, so the players' puzzle may have solutions that were not counted.
  const read = new Set(published.clues.flatMap((clue) => published.kindOf(clue).reads ?? []));
  const readsMuted = board.clues.some(({ kind, muted }) => muted && read.has(kind));
  const isSettled = stage === 'final' && !assumed && count.exact && !readsMuted;
  const counted = isSettled && count.digitGrids === 1 ? count.first : null;
  const stored = puzzle.solution && !layers.length ? digitsAlone(puzzle.solution) : null;
  const solution = [counted, stored].find((candidate) => candidate && fits(candidate));

  const muted = board.clues.filter((clue) => clue.muted).length;
  const soFar = `${!assumed && isMisread(board, count) ? MISREAD : describeCount(count, assumed)}${state === 'counting' ? ', and still counting' : ''}`;
  const warnings = [
    stage === 'sketch' &&
      'This is still a sketch. Other sites and print state the real rules, under which it may have no solution. ' +
        "A tester's link plays it as a sketch, in which every blank cell and edge is undecided.",
    stage === 'final' && !isUnique(count, assumed) && `Not proved unique: ${soFar}.`,
    path?.complete === false && `No solving path was found: ${logicWords(path)}. Players may have to guess.`,
    muted > 0 && `${muted === 1 ? '1 muted clue is' : `${muted} muted clues are`} left out.`,
    readsMuted &&
      'A rule reads where a muted clue is, so the count is not that of the players’ puzzle. Delete the clue or unmute it.',
    counted && !fits(counted) && 'Without them, the solution that was counted breaks the rules.',
    ...lookalikeWarnings(published),
    ...uncountedNotes(board),
  ];
  return {
    unique: isUnique(count, assumed) && !readsMuted && solution === counted,
    warnings: warnings.filter((warning) => typeof warning === 'string'),
    answer: solution ? { solution, proved: solution === counted } : undefined,
  };
}

/** What the setter has chosen for the players' links. */
export interface LinkChoices {
  answer: boolean;
  shapes: boolean;
  layers: boolean;
}

export const writeOptionsOf = (
  { answer, unique }: Standing,
  choices: LinkChoices,
): WriteOptions & { solution?: Solution } => ({
  solution: choices.answer ? answer?.solution : undefined,
  checkLayers: choices.layers && unique,
  shapes: choices.shapes,
});

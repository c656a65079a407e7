import type { Steps } from '../counting/steps.ts';
import { findPath } from '../path/path.ts';
import type { Clue } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { setMuted } from '../rules/clue-edits.ts';
import { isAmong } from '../rules/identity.ts';

/** With more steps than this, the rules' sentences alone say it better. */
const MOST_STEPS = 12;
const TIMEOUT_MS = 2000;

/** Why some clues cannot stand together. */
export interface ClashReason {
  /** The sentences of the rules that are at odds. */
  readonly rules: readonly string[];
  /** How a solver would run into the contradiction. Empty if that takes too long to tell. */
  readonly steps: readonly string[];
}

/** Explains a clash by solving the board with only its clues, up to the contradiction. */
export function* whyClash(board: Board, { clues }: { clues: readonly Clue[] }): Steps<ClashReason> {
  const isNamed = isAmong(clues, board);
  const implied = [...board.kinds.values()].flatMap((kind) => kind.implied?.(board) ?? []);
  const others = [...board.clues, ...implied]
    .filter((clue) => !isNamed(clue))
    .map((clue) => board.name(clue));
  const search = findPath(new Board(setMuted({ ...board.puzzle, fog: undefined }, others, true)), {
    hardest: 'what-if',
    timeoutMs: TIMEOUT_MS,
  });
  let step = search.next();
  for (; !step.done; step = search.next()) yield;
  const steps = step.value.ending === 'contradiction' ? step.value.steps : [];

  const kinds = [...new Set(clues.map((clue) => board.kindOf(clue)))].filter(
    ({ unpublished }) => !unpublished,
  );
  const sentences = [
    ...kinds.map((kind) => kind.sentence(board, board.cluesOf(kind.id).filter(isNamed))),
    ...steps.flatMap(({ uses }) => uses.rules),
  ];
  return {
    rules: [...new Set(sentences)].filter(Boolean),
    steps: steps.length <= MOST_STEPS ? steps.map(({ text }) => text) : [],
  };
}

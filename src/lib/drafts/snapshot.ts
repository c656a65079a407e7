import type { Puzzle } from '../puzzle/puzzle.ts';
import type { Work } from '../puzzle/work.ts';
import { Board } from '../rules/board.ts';
import { rulesText } from '../rules/text.ts';
import { WORDING } from './delta.ts';

export type WordingField = (typeof WORDING)[number];

/** The puzzle with some of another's words. */
export function withWording(puzzle: Puzzle, source: Puzzle, fields: readonly WordingField[]): Puzzle {
  return { ...puzzle, ...Object.fromEntries(fields.map((field) => [field, source[field]])) };
}

/**
 * A snapshot's grid and design under the present words, which belong to the draft and not to one version of it. Only the
 * setter's rules text goes back too, where the rules that it describes are different.
 */
export function returnedTo(snapshot: Work, present: Work): Work {
  const sameRules = rulesText(new Board(snapshot.puzzle)) === rulesText(new Board(present.puzzle));
  const kept = WORDING.filter((field) => field !== 'rules' || sameRules);
  return { ...snapshot, design: snapshot.design, puzzle: withWording(snapshot.puzzle, present.puzzle, kept) };
}

/** The fields in which `source` says something that the puzzle does not. */
export const otherWording = (source: Puzzle, puzzle: Puzzle): WordingField[] =>
  WORDING.filter((field) => source[field] && source[field] !== puzzle[field]);

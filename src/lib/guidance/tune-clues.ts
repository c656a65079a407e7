// Moves a puzzle towards a grade by adding and deleting clues, while its solution stays the same.
import type { Steps } from '../counting/steps.ts';
import type { Random } from '../engine/random.ts';
import type { Facts, Tier } from '../path/core/step.ts';
import type { Design } from '../puzzle/design.ts';
import type { Clue, Solution } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { removeClues } from '../rules/clue-edits.ts';
import { cluesBeyond } from '../counting/recall.ts';
import { removableOrbits } from './design.ts';
import { atFrontier } from './frontier.ts';
import { isGiven, proposedOrbits, withClues } from './kinds.ts';
import { factsSince, gradeOf, gradeWithin, type Grading, isSolved, reason } from './reasoning.ts';

export interface Tuning {
  readonly solution: Solution;
  readonly kinds: readonly string[];
  readonly removable: readonly Clue[];
  readonly grade?: number;
  readonly design?: Design;
  readonly random: Random;
}

export interface Graded extends Grading {
  readonly board: Board;
  readonly solution: Solution;
}

export function* tuneClues(start: Board, tuning: Tuning): Steps<void, Graded> {
  const { solution, kinds, design, random, grade = Infinity } = tuning;
  const hardest: Tier = grade === 1 ? 'rule' : 'pattern';
  let board = start;
  let known: Facts | undefined;
  for (;;) {
    const logic = yield* reason(board, { hardest, known });
    const orbits = isSolved(logic) ? [] : atFrontier(logic, proposedOrbits(board, solution, kinds, design));
    const others = orbits.filter(([clue]) => !isGiven(clue));
    if (!orbits.length) break;
    known = factsSince(logic.context);
    board = withClues(board, random.pick((others.length ? others : orbits).slice(0, 3)));
  }
  let grading = yield* gradeWithin(board, 20_000);
  if (!grading) return;
  yield { board, solution, ...grading };
  const clues = [...tuning.removable, ...cluesBeyond(board, start).map((clue) => start.name(clue))];
  for (const orbit of removableOrbits(clues.reverse(), design, board)) {
    const without = new Board(removeClues(board.puzzle, orbit));
    if (!isSolved(yield* reason(without, { hardest }))) continue;
    grading = yield* gradeOf(without);
    if (!grading || grading.grade > grade) continue;
    board = without;
    yield { board, solution, ...grading };
  }
}

// What setting toward a grade is after, and how it judges each puzzle that it tries.
import { compile } from '../compiler/compile.ts';
import { find, literalsOf } from '../counting/find.ts';
import { pack } from '../counting/packed.ts';
import type { Steps } from '../counting/steps.ts';
import type { Random } from '../engine/random.ts';
import type { Design } from '../puzzle/design.ts';
import type { Clue, Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { normalFor } from '../rules/writings.ts';
import { gradeWithin, type Grading, type Reasoning } from './reasoning.ts';

/** Search steps in which to find a second solution, which is far quicker than to see logic fail. */
const RIVAL_BUDGET = 1500;

/** By grade: a puzzle that takes more reasoning than this is seldom that easy. */
const REASONING: Readonly<Record<number, Reasoning>> = {
  1: { hardest: 'pattern' },
  2: { hardest: 'pattern' },
  3: { hardest: 'what-if', budget: 600 },
  4: { hardest: 'what-if', budget: 2200 },
  5: { hardest: 'what-if', budget: 12_000 },
};

/** For a puzzle to work from, which may be harder than the aim. */
export const FIRST_LOOK: Reasoning = { hardest: 'what-if', budget: 6000 };

export interface Aim {
  readonly grade?: number;
  readonly kinds: readonly string[];
  readonly removable: readonly Clue[];
  readonly design?: Design;
  readonly random: Random;
}

/** A final puzzle with a complete path. */
export interface Graded extends Grading {
  readonly board: Board;
  readonly solution: Solution;
}

/** A puzzle that was tried, and what it is if the work goes on from it. */
export interface Tried {
  readonly graded?: Graded;
}

/** How many grades off it is. */
export const missOf = ({ grade }: { grade: number }, aim: Aim): number =>
  Math.abs(grade - (aim.grade ?? grade));

/** With no grade to reach, added clues are kept to a gentle path, and a setter's own are cut to a hard one. */
export const reasoningFor = ({ grade, removable }: Aim): Reasoning =>
  REASONING[grade ?? (removable.length ? 5 : 2)];

/** `ambiguous` if a board has another solution, and `stalled` if the reasoning does not reach its own. */
export type Verdict = Graded | 'ambiguous' | 'stalled';

export function* judge(board: Board, solution: Solution, reasoning: Reasoning): Steps<Verdict> {
  const compiled = compile(board);
  const prefer = literalsOf(compiled, solution);
  const { solutions } = yield* find(compiled, { prefer, most: 2, budget: RIVAL_BUDGET });
  const wanted = pack(normalFor(solution, board));
  if (solutions.some((other) => pack(other) !== wanted)) return 'ambiguous';
  const grading = yield* gradeWithin(board, reasoning);
  return grading ? { board, solution, ...grading } : 'stalled';
}

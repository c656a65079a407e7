// Moves a puzzle towards a grade by adding and deleting clues, while its solution stays the same.
import { cluesBeyond, survives } from '../counting/recall.ts';
import type { Steps } from '../counting/steps.ts';
import type { Facts } from '../path/core/step.ts';
import type { Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import type { PlacedClue } from '../rules/core/kind.ts';
import { onlyNarrows } from '../rules/narrowing.ts';
import { sameSymmetries } from '../rules/writings.ts';
import { type Aim, FIRST_LOOK, type Graded, judge, missOf, reasoningFor, type Tried } from './aim.ts';
import { type Cut, cutsOf } from './cuts.ts';
import { distance } from './distance.ts';
import { atFrontier } from './frontier.ts';
import { isGivenAway, proposedOrbits, withClues } from './kinds.ts';
import { factsSince, gradePath, isSolved, reason } from './reasoning.ts';

/** The next clue is one of so many that are best placed. */
const CHOICE = 3;
/** To ease a step, a given must be so many cells nearer to it than any other clue. */
const GIVEN_HANDICAP = 3;
/** Once it has the grade, it tries to cut added clues until so many cuts have lost the path or the grade. */
const PATIENCE = 4;
/** Reasoning about a hidden layer is slow, so there it spends only so much on those cuts. See `judgingCost`. */
const POLISH = 2000;

/** `graded` is the start's own path, if it has one. */
export function* tuneClues(start: Board, solution: Solution, aim: Aim, graded?: Graded): Steps<void, Tried> {
  const first = graded ?? (yield* built(start, solution, aim));
  if (!first) return;
  yield { graded: first };
  const easy = yield* eased(first, aim);
  const added = cluesBeyond(easy.board, start).map((clue) => start.name(clue));
  yield* thinned(easy, cutsOf(easy.board, added, solution, aim), aim);
}

/** A board with up to so many more sets of clues, each the first that keeps the solution in an order of preference. */
function extended(
  start: Board,
  solution: Solution,
  { kinds, design, random }: Aim,
  count: number,
  preferred: (orbits: PlacedClue[][]) => PlacedClue[][],
): Board {
  let board = start;
  for (let added = 0; added < count; added++) {
    const orbits = preferred(proposedOrbits(board, solution, kinds, design));
    const next = [...random.shuffled(orbits.slice(0, CHOICE)), ...orbits.slice(CHOICE)].find((orbit) =>
      survives(solution, withClues(board, orbit), []),
    );
    if (!next) break;
    board = withClues(board, next);
  }
  return board;
}

/** Works forwards as a setter does: sees how far patterns get, and adds clues where they stall. */
function* built(start: Board, solution: Solution, aim: Aim): Steps<Graded | undefined, Tried> {
  let board = start;
  let known: Facts | undefined;
  for (let round = 0; ; round++) {
    const logic = yield* reason(board, { hardest: 'pattern', known });
    if (isSolved(logic)) break;
    yield {};
    // Far from the opening, several clues go in between looks. Those that were not needed are cut later.
    const next = extended(board, solution, aim, 1 + (round >> 1), (orbits) => {
      const near = atFrontier(logic, orbits);
      return near.every(([clue]) => isGivenAway(clue)) ? near : near.filter(([clue]) => !isGivenAway(clue));
    });
    if (next === board) break;
    const narrows = cluesBeyond(next, board).every((clue) => onlyNarrows(next.kindOf(clue), next));
    known = narrows && sameSymmetries(board, next) ? factsSince(logic.context) : undefined;
    board = next;
  }
  const verdict = yield* judge(board, solution, FIRST_LOOK);
  return typeof verdict === 'string' ? undefined : verdict;
}

/** Adds clues at the hardest step until the grade is no higher than the aim. */
function* eased(start: Graded, aim: Aim): Steps<Graded, Tried> {
  let easiest = start;
  for (let count = 1; easiest.grade > (aim.grade ?? Infinity); count++) {
    const { board, solution, crux } = easiest;
    const cells = crux.length ? crux.map((name) => board.cell(name)) : board.grid.cells;
    const costOf = (clue: PlacedClue): number =>
      distance(board, clue, cells) + (isGivenAway(clue) ? GIVEN_HANDICAP : 0);
    const next = extended(board, solution, aim, count, (orbits) =>
      orbits
        .map((orbit) => ({ orbit, cost: Math.min(...orbit.map(costOf)) }))
        .sort((a, b) => a.cost - b.cost)
        .map(({ orbit }) => orbit),
    );
    const grading = next !== board && (yield* gradePath(next));
    if (!grading) break;
    easiest = { board: next, solution, ...grading };
    yield { graded: easiest };
  }
  return easiest;
}

/** Each grade takes about twice as long to judge as the one below. */
const judgingCost = ({ board, grade }: Graded): number => board.grid.cells.length * 2 ** grade;

/** Makes every cut that keeps a path and does not take it further from the grade, several at once while that works. */
function* thinned(start: Graded, cuts: readonly Cut[], aim: Aim): Steps<void, Tried> {
  const { solution } = start;
  let best = start;
  // The setter who asks for their own clues to be cut wants each of them tried.
  let patience = aim.removable.length ? Infinity : PATIENCE;
  let polish = aim.removable.length || !start.board.layers.length ? Infinity : POLISH;
  let batch = Math.ceil(cuts.length / 8);
  for (let at = 0; at < cuts.length && patience > 0 && polish > 0;) {
    let [board, end, made] = [best.board, at, 0];
    for (; end < cuts.length && made < batch; end++) {
      const next = cuts[end](board);
      if (next) [board, made] = [next, made + 1];
    }
    if (!made) return;
    const next = survives(solution, board, [])
      ? yield* judge(board, solution, reasoningFor(aim))
      : 'ambiguous';
    const isKept =
      typeof next !== 'string' &&
      next.grade <= Math.max(aim.grade ?? Infinity, best.grade) &&
      (missOf(best, aim) > 0 || !missOf(next, aim));
    if (next !== 'ambiguous' && !missOf(best, aim)) {
      polish -= judgingCost(best);
      if (!isKept && made === 1) patience--;
    }
    if (isKept) best = next;
    if (isKept || made === 1) at = end;
    batch = isKept ? batch + 1 : Math.max(1, made >> 1);
    yield isKept ? { graded: best } : {};
  }
}

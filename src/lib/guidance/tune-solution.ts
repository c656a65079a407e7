// Moves a puzzle towards a grade where the solution dictates the clues, by changing the solution a part at a time.
import { pack } from '../counting/packed.ts';
import type { Steps } from '../counting/steps.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { Solution } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { type Aim, type Graded, judge, missOf, reasoningFor, type Tried, type Verdict } from './aim.ts';
import { doubtOf, openByCell } from './frontier.ts';
import { isSolved, reason } from './reasoning.ts';
import type { Walk } from './walk.ts';

/** How many moves are made in search of a path, and then how many in a row may come no nearer the grade. */
const MOVES_TO_A_PATH = 120;
const MOVES_TO_THE_GRADE = 40;
/** Each move is the best of the changes at so many places. Finding one costs a tenth of reasoning about it. */
const PLACES = 6;
/** What a clue is worth in bits of doubt. It seldom helps at once, but does when logic gets there. */
const BITS_PER_CLUE = 4;
/** A hard grade needs what-ifs. They are slow, so they are tried again only once patterns get this much further. */
const BITS_BETWEEN_LOOKS = 15;

/** The solution that it ends at, and its path if it has one. */
export function* tuneSolution(
  walk: Walk,
  start: Solution,
  aim: Aim,
): Steps<{ solution: Solution; graded?: Graded }, Tried> {
  const moves = new Moves(walk, start, aim);
  const { solution, graded } = yield* towardsPath(moves, start, aim);
  if (!graded) return { solution };
  yield { graded };
  const tuned = yield* towardsGrade(moves, graded, aim);
  return { solution: tuned.solution, graded: tuned };
}

/** Changes the part that patterns leave open, and keeps each change after which they get further. */
function* towardsPath(
  moves: Moves,
  start: Solution,
  aim: Aim,
): Steps<{ solution: Solution; graded?: Graded }, Tried> {
  let best: { solution: Solution; cost: number; open: Cell[] } | undefined;
  let lastLook = Infinity;
  for (let move = 0; move < MOVES_TO_A_PATH; move++) {
    const solution: Solution | undefined = best ? yield* moves.from(best.solution, best.open, 1) : start;
    if (!solution) continue;
    const board = moves.finalOf(solution);
    const logic = yield* reason(board, { hardest: 'pattern' });
    const cost = doubtOf(logic) - BITS_PER_CLUE * board.clues.length;
    const open = openByCell(logic);
    if (!best || cost <= best.cost)
      best = { solution, cost, open: board.grid.cells.filter((cell) => open[cell]) };

    let verdict: Verdict | undefined;
    if (isSolved(logic)) verdict = yield* judge(board, solution, { hardest: 'pattern' });
    else if ((aim.grade ?? 0) > 3 && cost < lastLook - BITS_BETWEEN_LOOKS) {
      lastLook = cost;
      verdict = yield* judge(board, solution, reasoningFor(aim));
    }
    if (typeof verdict === 'object') return { solution, graded: verdict };
    yield {};
  }
  const solution = best?.solution ?? start;
  const verdict = yield* judge(moves.finalOf(solution), solution, reasoningFor(aim));
  return { solution, graded: typeof verdict === 'string' ? undefined : verdict };
}

/** Keeps each change that has a path, and a score nearer the grade. */
function* towardsGrade(moves: Moves, start: Graded, aim: Aim): Steps<Graded, Tried> {
  let best = start;
  for (let idle = 0; idle < MOVES_TO_THE_GRADE && missOf(best, aim); idle++) {
    const easing = Math.sign(best.grade - (aim.grade ?? 0));
    const solution = yield* moves.from(best.solution, best.board.grid.cells, easing);
    if (!solution) continue;
    const reasoning = reasoningFor(aim);
    const next = yield* judge(moves.finalOf(solution), solution, reasoning);
    const isNearer =
      typeof next !== 'string' &&
      missOf(next, aim) <= missOf(best, aim) &&
      easing * (best.score - next.score) > 0;
    if (isNearer) [best, idle] = [next, 0];
    yield isNearer ? { graded: best } : {};
  }
  return best;
}

class Moves {
  private readonly walk: Walk;
  private readonly aim: Aim;

  constructor(walk: Walk, start: Solution, aim: Aim) {
    this.walk = walk;
    this.aim = aim;
    walk.visited.add(pack(start));
  }

  finalOf(solution: Solution): Board {
    return new Board(this.walk.finished(solution));
  }

  /** An untried solution that differs around one of some cells. A `leaning` of 1 is for more clues, and -1 for fewer. */
  *from(solution: Solution, cells: readonly Cell[], leaning: number): Steps<Solution | undefined> {
    const { walk } = this;
    const { random } = this.aim;
    const worthOf = (other: Solution): number => leaning * walk.finished(other).clues.length;
    let [best, most]: [Solution | undefined, number] = [undefined, worthOf(solution) - 2];
    // Towards a harder puzzle, a wide change mostly loses the path, which is slow to find out.
    const [places, reach] = leaning > 0 ? [PLACES, 1] : [1, 0];
    for (let place = 0; place < places; place++) {
      for (const other of yield* walk.around(solution, random.pick(cells), reach + random.below(2))) {
        const worth = worthOf(other);
        if (worth > most && !walk.visited.has(pack(other))) [best, most] = [other, worth];
      }
    }
    if (best) walk.visited.add(pack(best));
    return best;
  }
}

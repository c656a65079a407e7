import { compile, type Compiled } from '../compiler/compile.ts';
import { pack, type Packed, unpack } from '../counting/packed.ts';
import { randomSolution } from '../counting/sample.ts';
import type { Steps } from '../counting/steps.ts';
import { asSolutionOf } from '../counting/verified.ts';
import type { Clue, Puzzle, Solution } from '../puzzle/puzzle.ts';
import { withAssumptions } from '../puzzle/work.ts';
import { Board } from '../rules/board.ts';
import { finishSketch, hasSketchStage } from '../rules/stages.ts';
import { normalFor } from '../rules/writings.ts';
import { type Aim, FIRST_LOOK, type Graded, judge, missOf, type Tried } from './aim.ts';
import { needsWalls } from './kinds.ts';
import { isHopeless } from './make-unique.ts';
import { withBarredBlanks } from './nearby.ts';
import { THOROUGH } from './reasoning.ts';
import { tuneClues } from './tune-clues.ts';
import { tuneSolution } from './tune-solution.ts';
import { Walk } from './walk.ts';

/** So many solutions are looked through for one that needs no given. */
const SCREENED = 12;
/** By grade, the moves per cell that make a random solution richer in the clues that it dictates. */
const ENRICHING: Readonly<Record<number, number>> = { 1: 3, 2: 3, 3: 1, 4: 0.75, 5: 0.5 };

/** Where each attempt at a grade begins: the solution that it takes, and whether it may leave that for another. */
export class Starts {
  private readonly board: Board;
  private readonly aim: Aim;
  private readonly assumptions: readonly Clue[];
  /** The board with its assumptions, which every solution must solve. */
  private readonly assumed: Board;
  private readonly targets: readonly Packed[];
  private compiled: Compiled | undefined;
  private drawn = 0;
  /** By solution, the start's own path, where it has one. */
  private readonly judged = new Map<Packed, Graded | undefined>();

  constructor(
    board: Board,
    { targets = [], assumptions = [] }: { targets?: readonly Packed[]; assumptions?: readonly Clue[] },
    aim: Aim,
  ) {
    const puzzle = board.stage === 'sketch' ? withBarredBlanks(board.puzzle, aim.design) : board.puzzle;
    this.board = new Board(puzzle);
    this.aim = aim;
    this.assumptions = assumptions;
    this.assumed = new Board(withAssumptions({ puzzle, assumptions }));
    // Each keeps its writing, or the clues that are added could contradict the assumptions that chose it.
    this.targets = targets.filter((target) => asSolutionOf(target, this.assumed));
  }

  /** The next attempt, or undefined if there is no solution to start from. */
  *next(): Steps<Steps<void, Tried> | undefined> {
    const { stage, ruleset, puzzle } = this.board;
    const first = yield* this.draw();
    if (!first) return undefined;
    const isDictated = stage === 'sketch' && hasSketchStage(ruleset) && !needsWalls(ruleset);
    return isDictated ? this.byMoving(puzzle, normalFor(first, this.assumed)) : this.byClues(first);
  }

  private *byMoving(sketch: Puzzle, first: Solution): Steps<void, Tried> {
    const { aim } = this;
    const walk = new Walk(sketch, this.assumptions, aim.random);
    // The setter's own solution is left only as far as need be.
    const moves = this.targets.length ? 0 : (ENRICHING[aim.grade ?? 3] ?? 0) * this.board.grid.cells.length;
    const { solution, graded } = yield* tuneSolution(walk, yield* walk.enriched(first, moves), aim);
    // Further clues can only make it easier.
    const isTooHard = !graded || (missOf(graded, aim) > 0 && graded.grade > (aim.grade ?? 0));
    if (isTooHard) yield* tuneClues(this.finalOf(solution), solution, aim, graded);
  }

  private *byClues(first: Solution): Steps<void, Tried> {
    const { aim, judged } = this;
    const solution = yield* this.screened(first);
    const [final, packed] = [this.finalOf(solution), pack(solution)];
    if (!judged.has(packed)) {
      // A long look for a path pays only if no clue can be added to make one.
      const verdict = yield* judge(final, solution, aim.kinds.length ? FIRST_LOOK : THOROUGH);
      judged.set(packed, typeof verdict === 'string' ? undefined : verdict);
    }
    const graded = judged.get(packed);
    if (graded || (aim.kinds.length && !(yield* isHopeless(final, solution, aim.kinds, aim.design))))
      yield* tuneClues(final, solution, aim, graded);
  }

  /** This solution or a later one that the kinds other than givens may single out. Failing that, this one. */
  private *screened(first: Solution): Steps<Solution> {
    const { design } = this.aim;
    const kinds = this.aim.kinds.filter((kind) => kind !== 'given');
    const choices = kinds.length ? Math.min(SCREENED, this.targets.length || SCREENED) : 1;
    for (let choice = 0; choice < choices && choices > 1; choice++) {
      const solution = (choice > 0 && (yield* this.draw())) || first;
      if (!(yield* isHopeless(this.finalOf(solution), solution, kinds, design))) return solution;
    }
    return first;
  }

  private *draw(): Steps<Solution | undefined> {
    const { targets, assumed } = this;
    if (targets.length) return unpack(targets[this.drawn++ % targets.length], assumed);
    return yield* randomSolution((this.compiled ??= compile(assumed)), this.aim.random);
  }

  private finalOf(solution: Solution): Board {
    const { board } = this;
    return board.stage === 'sketch' ? new Board(finishSketch(board.puzzle, solution)) : board;
  }
}

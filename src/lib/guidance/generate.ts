import { compile } from '../compiler/compile.ts';
import { Random } from '../engine/random.ts';
import { listWords } from '../english/words.ts';
import { InputError } from '../puzzle/input-error.ts';
import type { Puzzle, Solution } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { addClues } from '../rules/clue-edits.ts';
import { backToSketch, finishSketch, hasSketchStage } from '../rules/stages.ts';
import { allGivenPairs } from '../rules/tiling/common/pair-test.ts';
import { wall } from '../rules/tiling/wall.ts';
import { usualKinds } from './kinds.ts';
import { makeUnique, missingKinds } from './make-unique.ts';
import { finishUniquely } from './nearby.ts';
import { thinOut } from './thin-out.ts';
import { pack, type Packed } from '../counting/packed.ts';
import { randomSolution } from '../counting/sample.ts';
import { Allowance, type Steps } from '../counting/steps.ts';

/** The pauses for which finishes of a sketch are tried before other clues are called in. Dots mostly fix the digits, and markers alone seldom. */
const FINISHING_ALLOWANCE = { withDots: 2500, markersAlone: 400 };
/** How many solutions are tried with the chosen kinds of clue. */
const SOLUTIONS = 30;
/** How many are tried with the usual kinds before walls are called in. */
const SOLUTIONS_WITHOUT_WALLS = 2;

/**
 * Fills an empty puzzle with clues until it is proved unique. Every budget is in search steps, so a seed always
 * gives the same puzzle. Without `kinds` it uses the ruleset's own, then givens, and walls where it must.
 */
export function* generate(empty: Puzzle, seed: number, kinds?: readonly string[]): Steps<Puzzle, unknown> {
  const sketched = hasSketchStage(new Board(empty).ruleset);
  const board = new Board(sketched ? backToSketch(empty) : empty);
  if (sketched && !kinds) {
    const puzzle = yield* finishAlone(board, seed);
    if (puzzle) return puzzle;
  }

  const compiled = compile(board);
  const random = new Random(seed);
  let first: { final: Board; target: Packed } | undefined;
  for (let tried = 0; tried < SOLUTIONS; tried++) {
    const solution = yield* randomSolution(compiled, random);
    if (!solution)
      throw new InputError(`No ${board.size}×${board.size} grid satisfies ${board.ruleset.name}.`);
    const final = sketched ? new Board(finishSketch(board.puzzle, solution)) : board;
    const puzzle = kinds
      ? yield* withChosenKinds(final, solution, kinds, seed)
      : yield* thinOut(final, solution, kindsFor(final, tried), random);
    if (puzzle) return puzzle;
    first ??= { final, target: pack(solution) };
  }
  // The same seed starts from the same solution, so what would single that one out is sure to work.
  const missing = first && kinds ? yield* missingKinds(first.final, { target: first.target, kinds }) : [];
  const offer = missing.length ? ` This would work: --kinds ${[kinds, missing].flat().join(',')}` : '';
  const means = kinds
    ? `clues of kind ${listWords(
        kinds.map((kind) => `"${kind}"`),
        'or',
      )} alone`
    : 'the usual kinds of clue';
  throw new InputError(`None of ${SOLUTIONS} random solutions became unique with ${means}.${offer}`);
}

/** A finish of a sketch that is unique with no other clue, if one is found soon. */
function* finishAlone(sketch: Board, seed: number): Steps<Puzzle | undefined> {
  const { tiling } = sketch.ruleset;
  const hasDots = tiling && allGivenPairs(tiling).length > 0;
  const allowance = new Allowance(FINISHING_ALLOWANCE[hasDots ? 'withDots' : 'markersAlone']);
  const steps = allowance.spentOn(finishUniquely(sketch, { assumptions: [], seed, attempts: Infinity }));
  while (!allowance.isSpent) {
    const { done, value } = steps.next();
    if (done) return value.puzzle;
    if (value) allowance.compiled();
    yield;
  }
}

function kindsFor(final: Board, tried: number): string[] {
  const own = usualKinds(final).filter((id) => id !== wall.id);
  return tried >= SOLUTIONS_WITHOUT_WALLS && final.kinds.has(wall.id) ? [...own, wall.id] : own;
}

/** Lines and cages get in each other's way, so these are added one at a time. */
function* withChosenKinds(
  final: Board,
  solution: Solution,
  kinds: readonly string[],
  seed: number,
): Steps<Puzzle | undefined, unknown> {
  const { clues } = yield* makeUnique(final, { targets: [pack(solution)], kinds, seed });
  return clues ? addClues(final.puzzle, clues) : undefined;
}

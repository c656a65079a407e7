import { compile } from '../compiler/compile.ts';
import { Random } from '../engine/random.ts';
import { listWords } from '../english/words.ts';
import { InputError } from '../puzzle/input-error.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { addClues } from '../rules/clue-edits.ts';
import { backToSketch, finishSketch, hasSketchStage } from '../rules/stages.ts';
import { wall } from '../rules/tiling/wall.ts';
import { suggestibleKinds, usualKinds } from './kinds.ts';
import { makeUnique, missingKinds } from './make-unique.ts';
import { finishUniquely } from './nearby.ts';
import { pack, type Packed } from '../counting/packed.ts';
import { randomSolution } from '../counting/sample.ts';
import type { Steps } from '../counting/steps.ts';

/** How many finishes of a sketch are tried before other clues are called in. */
const FINISHES = 60;
/** How many solutions are tried with the chosen kinds of clue. */
const SOLUTIONS = 30;

/**
 * Fills an empty puzzle with clues until it is proved unique. Every budget is in search steps, so a seed always
 * gives the same puzzle. Without `kinds` it uses the ruleset's own, then givens, and walls where it must.
 */
export function* generate(empty: Puzzle, seed: number, kinds?: readonly string[]): Steps<Puzzle, unknown> {
  const sketched = hasSketchStage(new Board(empty).ruleset);
  const board = new Board(sketched ? backToSketch(empty) : empty);
  if (sketched && !kinds) {
    const { puzzle } = yield* finishUniquely(board, { assumptions: [], seed, attempts: FINISHES });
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
    const tilingKinds = suggestibleKinds(final).flatMap(({ group, id }) => (group === 'tiling' ? [id] : []));
    const own = usualKinds(final).filter((id) => id !== wall.id);
    const chosen = kinds ?? [...own, ...(tried < SOLUTIONS / 2 ? [] : tilingKinds)];
    const { clues } = yield* makeUnique(final, { targets: [pack(solution)], kinds: chosen, seed });
    if (clues) return addClues(final.puzzle, clues);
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

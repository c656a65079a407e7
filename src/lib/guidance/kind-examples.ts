import { compile } from '../compiler/compile.ts';
import { find } from '../counting/find.ts';
import type { Steps } from '../counting/steps.ts';
import { Random } from '../engine/random.ts';
import { FORMAT, type Puzzle, type Solution } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import type { PlacedClue } from '../rules/core/kind.ts';
import { hasSketchStage } from '../rules/stages.ts';

/** An empty grid with one clue, and a way to fill it. */
export interface KindExample {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
}

/** One that is absent was not found, which does not prove that there is none. */
export interface KindExamples {
  readonly passes?: KindExample;
  readonly fails?: KindExample;
}

const GRIDS = 4;
const CLUES_PER_GRID = 40;
const SEARCHES = 6;
const BUDGET = 20_000;
const GREATEST_VALUE = 1000;

/** A sample's value is small, and a product or a number read along a line is not. */
function* withFittingValue(
  clue: PlacedClue,
  solution: Solution,
  board: Board,
): Steps<PlacedClue | undefined, never> {
  for (let value = 0; clue.value !== undefined && value <= GREATEST_VALUE; value++) {
    if (board.kindOf(clue).check({ ...clue, value }, solution, board)) return { ...clue, value };
    if (value % 100 === 0) yield;
  }
}

/** A clue of one of a puzzle's kinds that holds, and one that does not. The puzzle's own clues play no part. */
export function* kindExamples(
  { size, ruleset, regions }: Puzzle,
  kindId: string,
  seed: number,
): Steps<KindExamples, KindExamples> {
  const random = new Random(seed);
  const plain = new Board({ format: FORMAT, size, ruleset, ...(regions && { regions }), clues: [] });
  const empty = hasSketchStage(plain.ruleset) ? new Board({ ...plain.puzzle, stage: 'sketch' }) : plain;
  const kind = empty.kindOf({ kind: kindId });
  const withClue = (clue: PlacedClue): Board => new Board({ ...empty.puzzle, clues: [empty.name(clue)] });
  const found: { passes?: KindExample; fails?: KindExample } = {};

  // Most clues hold somewhere in any grid, and fail somewhere else.
  const compiled = compile(empty);
  for (let grids = 0; grids < GRIDS && !(found.passes && found.fails); grids++) {
    const [solution] = (yield* find(compiled, { random, budget: BUDGET })).solutions;
    for (let tries = 0; solution && tries < CLUES_PER_GRID && !(found.passes && found.fails); tries++) {
      const clue = kind.sample(random, empty);
      if (!clue) break;
      const board = withClue(clue);
      found[kind.check(board.clues[0], solution, board) ? 'passes' : 'fails'] ??= {
        puzzle: board.puzzle,
        solution,
      };
      if (!clue.cells.length) break;
    }
    for (let tries = 0; solution && tries < SEARCHES && !found.passes; tries++) {
      const clue = kind.sample(random, empty);
      const fitting = clue && (yield* withFittingValue(clue, solution, withClue(clue)));
      const board = fitting && withClue(fitting);
      if (board && kind.check(board.clues[0], solution, board))
        found.passes = { puzzle: board.puzzle, solution };
    }
    yield { ...found };
  }
  for (let searches = 0; searches < SEARCHES && !found.passes; searches++) {
    const clue = kind.sample(random, empty);
    if (!clue) break;
    const board = withClue(clue);
    const [solution] = (yield* find(compile(board), { random, budget: BUDGET })).solutions;
    if (solution) found.passes = { puzzle: board.puzzle, solution };
  }
  return found;
}

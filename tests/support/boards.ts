import { readFileSync } from 'node:fs';
import { Pool } from '../../src/lib/threads/pool.ts';
import { connectHere } from '../../src/lib/threads/thread.ts';
import { Random } from '../../src/lib/engine/random.ts';
import type { Puzzle, Solution } from '../../src/lib/puzzle/puzzle.ts';
import { Board } from '../../src/lib/rules/board.ts';
import { finishSketch, hasSketchStage } from '../../src/lib/rules/stages.ts';
import { bruteForce } from './brute-force.ts';
import { boardOf, engineSolutions, randomSolution, trueSample, withClues } from './clue-boards.ts';
import { randomRuleset } from './random-ruleset.ts';

const MOST_SOLUTIONS = 400;

export const example = (name: string): Puzzle =>
  JSON.parse(readFileSync(new URL(`../../examples/${name}.json`, import.meta.url), 'utf8'));

export function layla(stars: number): Board {
  const puzzle = example('pentominoku-for-layla');
  return new Board({ ...puzzle, clues: puzzle.clues.slice(0, stars) });
}

export const localPool = (size: number) => new Pool(size, connectHere);

/** By brute force where that is quick, and otherwise by the engine's plain listing, which has its own tests. */
export const enumerate = (board: Board, limit = Infinity): Solution[] =>
  board.ruleset.tiling ? engineSolutions(board, limit) : bruteForce(board)!;

/** The kinds that demand something, the ruleset's own more often than each of the many standard ones. */
export function randomKind(board: Board, random: Random) {
  const kinds = [...board.kinds.values()].filter((kind) => !kind.decorative);
  const own = kinds.filter(({ group, id }) => group === 'tiling' || id === 'given');
  return random.pick(random.below(2) ? own : kinds);
}

function emptyBoard(random: Random): Board {
  const family = random.below(4);
  if (family < 2) return boardOf(4);
  const ruleset = family === 2 ? 'kropkiomino' : randomRuleset(random, 4);
  const board = boardOf(4, [], { ruleset });
  return hasSketchStage(board.ruleset) ? boardOf(4, [], { ruleset, stage: 'sketch' }) : board;
}

export interface Case {
  readonly seed: number;
  readonly random: Random;
  readonly board: Board;
  readonly solutions: Solution[];
}

/** Seeded 4×4 boards of every sort of ruleset, stage and clue, each with all its solutions: one at least. */
export function* solvableCases(count: number, firstSeed: number): Generator<Case> {
  for (let seed = firstSeed, left = count; left > 0; seed++) {
    const random = new Random(seed);
    let board = emptyBoard(random);
    const solution = randomSolution(board, random);
    if (!solution) continue;
    if (board.stage === 'sketch' && random.below(2)) board = new Board(finishSketch(board.puzzle, solution));
    for (let clues = 1 + random.below(8); clues > 0; clues--) {
      const clue = trueSample(randomKind(board, random), solution, board, random);
      if (clue) board = withClues(board, [clue]);
    }
    const solutions = enumerate(board, MOST_SOLUTIONS + 1);
    if (!solutions.length || solutions.length > MOST_SOLUTIONS) continue;
    left--;
    yield { seed, random, board, solutions };
  }
}

import { compile, type Compiled } from '../compiler/compile.ts';
import { Random } from '../engine/random.ts';
import type { Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { find } from './find.ts';
import { pack, type Packed } from './packed.ts';
import type { Steps } from './steps.ts';

const FIRST_BUDGET = 4000;

/** A solution found by random choices, or undefined if there is none. Not all solutions are equally likely. */
export function* randomSolution(compiled: Compiled, random: Random): Steps<Solution | undefined> {
  // Random choices can lead far astray, so every other try goes by what the search has learnt instead.
  for (let tries = 0; ; tries++) {
    const budget = FIRST_BUDGET * 2 ** (tries >> 1);
    const { solutions, exhausted } = yield* find(compiled, {
      random: tries % 2 ? undefined : random,
      budget,
    });
    if (solutions.length || exhausted) return solutions[0];
  }
}

/** The different solutions among some random draws. */
export function* sample(
  board: Board,
  { seed, draws }: { seed: number; draws: number },
): Steps<Packed[], Packed[]> {
  const compiled = compile(board);
  const random = new Random(seed);
  const found = new Set<Packed>();
  for (let drawn = 0; drawn < draws; drawn++) {
    const solution = yield* randomSolution(compiled, random);
    if (!solution) break;
    yield [...found.add(pack(solution))];
  }
  return [...found];
}

/** At most so many members of a list, evenly spaced. Solutions listed one after another are much alike. */
export function spread<T>(list: readonly T[], most: number): T[] {
  const count = Math.min(list.length, most);
  return Array.from({ length: count }, (_, index) => list[Math.floor((index * list.length) / count)]);
}

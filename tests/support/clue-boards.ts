import { compile } from '../../src/lib/compiler/compile.ts';
import { NOTHING_OPEN } from '../../src/lib/engine/brancher.ts';
import { not } from '../../src/lib/engine/literal.ts';
import type { Random } from '../../src/lib/engine/random.ts';
import { Grid } from '../../src/lib/puzzle/grid.ts';
import { FORMAT, type Puzzle, type Solution } from '../../src/lib/puzzle/puzzle.ts';
import { Board, mapCells } from '../../src/lib/rules/board.ts';
import { STANDARD_KINDS } from '../../src/lib/rules/clues/index.ts';
import type { ClueKind, PlacedClue } from '../../src/lib/rules/core/kind.ts';

/** Set CLUE_SEED to 1, 2… to try other boards. */
export const CLUE_SEED = Number(process.env.CLUE_SEED ?? 0) * 1000;

/** Every standard kind that demands something. The tests run over this list, so a new kind is covered at once. */
export const RULE_KINDS = STANDARD_KINDS.filter((kind) => !kind.decorative && !kind.imported);

export function boardOf(size: number, clues: readonly PlacedClue[] = [], rest: Partial<Puzzle> = {}) {
  const named = clues.map((clue) => mapCells(clue, (cell) => Grid.of(size).nameOf(cell)));
  return new Board({ format: FORMAT, size, ruleset: 'classic', ...rest, clues: named });
}

export const withClues = (board: Board, clues: readonly PlacedClue[]) =>
  boardOf(board.size, [...board.clues, ...clues], board.puzzle);

export const givensOf = (digits: readonly number[], cells: readonly number[]): PlacedClue[] =>
  cells.map((cell) => ({ kind: 'given', cells: [cell], value: digits[cell] }));

export const cellsOf = (clues: readonly PlacedClue[]) =>
  clues.flatMap(({ cells, lines = [] }) => [cells, ...lines].flat());

export function engineSolutions(board: Board, limit = Infinity) {
  const { search, solution } = compile(board);
  const found: Solution[] = [];
  while (found.length < limit && search.run(Infinity) === 'solution') found.push(solution());
  return found;
}

/** Undefined if there is none, or if it is not soon found. */
export function randomSolution(board: Board, random: Random) {
  const { search, solution } = compile(board);
  search.begin({ random });
  return search.run(3000) === 'solution' ? solution() : undefined;
}

/** A sample that is true of a solution, if one soon comes up. */
export function trueSample(kind: ClueKind, solution: Solution, board: Board, random: Random) {
  for (let tries = kind.gesture.place === 'switch' ? 1 : 300; tries > 0; tries--) {
    const clue = kind.sample(random, board);
    if (clue && kind.check(clue, solution, board)) return clue;
  }
}

/** The ways to fill some cells of a grid again under rows, columns and regions alone, up to a limit. */
export function refillings(
  { grid, regions, size }: Board,
  digits: readonly number[],
  cells: number[],
  limit: number,
) {
  const houses = [...grid.rows, ...grid.columns, ...regions];
  const filled = digits.map((digit, cell) => (cells.includes(cell) ? 0 : digit));
  const used = houses.map((house) => house.reduce((mask, cell) => mask | (1 << filled[cell]), 1));
  const housesOf = grid.cells.map((cell) =>
    houses.flatMap((house, index) => (house.includes(cell) ? index : [])),
  );
  const found: number[][] = [];
  const fill = () => {
    let [next, fewest] = [-1, Infinity];
    let barred = 0;
    for (const cell of cells) {
      if (filled[cell]) continue;
      let mask = 0;
      for (const house of housesOf[cell]) mask |= used[house];
      let free = 0;
      for (let digit = 1; digit <= size; digit++) free += (~mask >> digit) & 1;
      if (free < fewest) [next, fewest, barred] = [cell, free, mask];
      if (free <= 1) break;
    }
    if (next < 0) return void found.push([...filled]);
    for (let digit = 1; digit <= size && found.length < limit; digit++) {
      if ((barred >> digit) & 1) continue;
      filled[next] = digit;
      for (const house of housesOf[next]) used[house] ^= 1 << digit;
      fill();
      for (const house of housesOf[next]) used[house] ^= 1 << digit;
    }
    filled[next] = 0;
  };
  fill();
  return found;
}

/** Counts by plain backtracking, with the same pruners but no learning. Undefined if that takes too many steps. */
export function countWithoutLearning(search: ReturnType<typeof compile>['search'], steps: number) {
  const { propagator, store, brancher } = search;
  const explore = (): number => {
    if (--steps < 0 || !propagator.propagate()) return 0;
    const decision = brancher.choose();
    if (decision === NOTHING_OPEN) return 1;
    const { level } = store;
    let count = 0;
    for (const literal of [decision, not(decision)]) {
      store.decide(literal);
      count += explore();
      propagator.backtrack(level);
    }
    return count;
  };
  const count = explore();
  return steps < 0 ? undefined : count;
}

import type { Compiled } from '../compiler/compile.ts';
import { type Literal, not } from '../engine/literal.ts';
import type { SearchOptions } from '../engine/search.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { Solution } from '../puzzle/puzzle.ts';
import { cellsAt } from '../rules/core/layer.ts';
import { forEachFlag } from '../rules/layer-values.ts';
import { normalFor } from '../rules/writings.ts';
import { type Steps, STRIDE } from './steps.ts';

export interface FindOptions extends SearchOptions {
  /** Stop at this many solutions. */
  readonly most?: number;
  /** Give up after this many search steps. Unlike a time-out, that happens at the same point in every run. */
  readonly budget?: number;
}

export interface Found {
  readonly solutions: readonly Solution[];
  /** There are no others. */
  readonly exhausted: boolean;
}

/** Starts the search afresh and looks for a few solutions. */
export function* find(
  compiled: Compiled,
  { most = 1, budget = Infinity, ...options }: FindOptions = {},
): Steps<Found> {
  const solutions: Solution[] = [];
  compiled.search.begin(options);
  for (let left = budget; left > 0 && solutions.length < most; left -= STRIDE) {
    yield;
    const outcome = compiled.search.run(STRIDE);
    if (outcome === 'exhausted') return { solutions, exhausted: true };
    if (outcome === 'solution') solutions.push(compiled.solution());
  }
  return { solutions, exhausted: false };
}

/** What a solution says about some cells and the edges between them. */
export function literalsOf(
  compiled: Compiled,
  solution: Solution,
  includes: (cell: Cell) => boolean = () => true,
): Literal[] {
  const { grid } = compiled.board;
  const literals = grid.cells.filter(includes).map((cell) => compiled.holds(cell, solution.digits[cell]));
  forEachFlag(normalFor(solution, compiled.board), grid, (flag, place, holds) => {
    if (!cellsAt(flag.per, place, grid).every(includes)) return;
    const literal = compiled.flagged(flag, place);
    literals.push(holds ? literal : not(literal));
  });
  return literals;
}

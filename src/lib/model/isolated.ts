import { type Literal, TRUE } from '../engine/literal.ts';
import { Propagator } from '../engine/propagator.ts';
import { UNCONDITIONAL } from '../engine/reason.ts';
import type { Cell } from '../puzzle/grid.ts';
import { Model } from './model.ts';
import type { Origin } from './origin.ts';
import { Demands } from './recorded-demands.ts';

/**
 * Some constraints on their own, as a function from their cells' candidates to fewer. The facts that they add stay
 * inside, so a caller needs to know nothing of how a clue is modelled.
 */
export class Isolated {
  /** The cells that it reads and narrows, ascending. */
  readonly cells: readonly Cell[];
  /** What it was told, and the groups that it relies on. */
  readonly origin: Origin;
  readonly tiles: Demands;
  private readonly propagator: Propagator;
  private readonly consistent: boolean;

  /** `write` states the constraints. They may rely on which of `around` must differ in the `context`. */
  constructor(context: Model, around: readonly Cell[], origin: Origin, write: (model: Model) => void) {
    const model = new Model(context.grid, context.regions);
    const origins = [origin];
    const inside = new Set(around);
    for (const group of [...context.distinctGroups, ...context.distinctPairs]) {
      const shared = group.cells.filter((cell) => inside.has(cell));
      if (shared.length < 2) continue;
      model.distinct(shared);
      origins.push(group.origin);
    }
    model.from(origin, () => write(model));
    model.finish();
    this.origin = origins;
    this.tiles = model.tiles;
    this.cells = cellsMentioned(model);
    this.propagator = new Propagator(model.problem);
    this.consistent = this.propagator.propagate();
  }

  /** It says nothing of digits. */
  get isEmpty(): boolean {
    return this.consistent && !this.cells.length;
  }

  /** Clears bits that no solution has, from masks in the order of `cells`. False at a contradiction. */
  narrow(masks: number[]): boolean {
    const { cells, propagator } = this;
    const { store } = propagator;
    if (!this.consistent) return false;
    store.decide(TRUE);
    for (let at = 0; at < cells.length; at++) store.keep(cells[at], masks[at], UNCONDITIONAL);
    const consistent = propagator.propagate();
    for (let at = 0; at < cells.length; at++) masks[at] = store.live[cells[at]];
    propagator.backtrack(0);
    return consistent;
  }
}

function cellsMentioned({ problem, grid, size }: Model): Cell[] {
  const { members, itemStarts, implications, clauses, required, pruners } = problem;
  const mentioned = new Uint8Array(grid.cells.length);
  // The cells' variables are the model's first items, and their facts follow `TRUE` in order.
  const note = (literal: Literal): void => {
    if (literal >> 1) mentioned[Math.floor(((literal >> 1) - 1) / size)] = 1;
  };
  members.items.subarray(itemStarts[grid.cells.length], members.length).forEach(note);
  implications.items.subarray(0, implications.length).forEach(note);
  for (const literals of [required, ...clauses]) literals.forEach(note);
  for (const { watches, watchesFacts } of pruners) {
    for (const variable of watches) mentioned[variable] = 1;
    watchesFacts?.forEach(note);
  }
  return grid.cells.filter((cell) => mentioned[cell]);
}

import type { Cell } from '../../puzzle/grid.ts';
import type { Collector, Model } from '../model.ts';
import { holdOneOf } from '../sets/sets.ts';
import { setsWithSum } from '../sets/tables.ts';
import { Equation } from './equation.ts';

/** The digits of the cells add up to a total. A cell that is listed twice counts twice. */
export function sumTo(model: Model, cells: readonly Cell[], total: number): void {
  model.collector(Sums).add(weigh(cells, 1), total);
}

/** The digits of each part have the same sum. */
export function sumAlike(model: Model, parts: readonly (readonly Cell[])[]): void {
  const [shortest, ...others] = parts.toSorted((a, b) => a.length - b.length);
  for (const part of others) model.collector(Sums).add(weigh(shortest, -1, weigh(part, 1)), 0);
}

/** The digits of the cells add up to the number whose decimal places are in `places`. */
export function sumToNumber(model: Model, cells: readonly Cell[], places: readonly Cell[]): void {
  const weights = weigh(cells, 1);
  places.forEach((cell, at) => weigh([cell], -(10 ** (places.length - 1 - at)), weights));
  model.collector(Sums).add(weights, 0);
}

function weigh(cells: readonly Cell[], weight: number, weights = new Map<Cell, number>()): Map<Cell, number> {
  for (const cell of cells) weights.set(cell, (weights.get(cell) ?? 0) + weight);
  return weights;
}

class Sums implements Collector {
  private readonly model: Model;
  private readonly sums: { weights: Map<Cell, number>; total: number }[] = [];

  constructor(model: Model) {
    this.model = model;
  }

  add(weights: Map<Cell, number>, total: number): void {
    this.sums.push({ weights, total });
  }

  finish(): void {
    const { model } = this;
    for (const { weights, total } of this.sums) {
      const cells = [...weights.keys()];
      const factors = [...weights.values()];
      if (
        factors.every((weight) => weight === 1) &&
        cells.every((a) => cells.every((b) => a === b || model.sees(a, b)))
      ) {
        holdOneOf(model, cells, setsWithSum(model.size, cells.length, total));
      } else {
        model.prune(
          new Equation(
            cells,
            factors,
            factors.reduce((rest, weight) => rest - weight, total),
          ),
        );
      }
    }
  }
}

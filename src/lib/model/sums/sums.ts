import type { Cell } from '../../puzzle/grid.ts';
import type { Collector, Model } from '../model.ts';
import { leftovers } from './leftovers.ts';
import { type Sum, sumOf, surpriseOn } from './sum.ts';
import { unions } from './unions.ts';
import { SumWriter } from './writer.ts';

/** The digits of the cells add up to a total. Here and below, a cell that is listed twice counts twice. */
export function sumTo(model: Model, cells: readonly Cell[], total: number): void {
  model.collector(Sums).sums.push(sumOf(cells, total));
}

/** The digits of each group of cells have the same sum. */
export function sumAlike(model: Model, groups: readonly (readonly Cell[])[]): void {
  if (groups.length > 1) model.collector(Sums).alike.push(groups.toSorted((a, b) => a.length - b.length));
}

/** The digits of the cells add up to the number whose decimal places are in `places`. */
export function sumToNumber(model: Model, cells: readonly Cell[], places: readonly Cell[]): void {
  model.collector(Sums).sums.push(balance(cells, places, (at) => 10 ** (places.length - 1 - at)));
}

function balance(
  left: readonly Cell[],
  right: readonly Cell[],
  worth: (at: number) => number = () => 1,
): Sum {
  return sumOf([...left, ...right], 0, [...left.map(() => 1), ...right.map((_, at) => -worth(at))]);
}

/** Waits for every clue, since a sum prunes far better once it is known which of its cells must differ. */
class Sums implements Collector {
  readonly sums: Sum[] = [];
  /** Groups with equal sums, the shortest first. */
  readonly alike: (readonly (readonly Cell[])[])[] = [];
  private readonly model: Model;

  constructor(model: Model) {
    this.model = model;
  }

  finish(): void {
    const { model, sums, alike } = this;
    const writer = new SumWriter(model);
    for (const sum of sums) writer.write(sum);
    for (const groups of alike) writer.writeAlike(groups.map((cells) => sumOf(cells, 0)));

    const all = sums.concat(
      alike.flatMap(([shortest, ...others]) => others.map((cells) => balance(cells, shortest))),
    );
    const surpriseOf = surpriseOn(model.board);
    for (const sum of [...unions(sums, surpriseOf), ...leftovers(model, all, surpriseOf)]) writer.write(sum);
  }
}

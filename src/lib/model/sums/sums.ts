import type { Cell } from '../../puzzle/grid.ts';
import type { Collector, Model } from '../model.ts';
import type { Origin, Sourced } from '../origin.ts';
import { leftovers } from './leftovers.ts';
import { Relaxation } from './relaxation.ts';
import { SetArgument } from './set-argument.ts';
import { type Sum, sumOf, surpriseOn } from './sum.ts';
import { unions } from './unions.ts';
import { SumWriter } from './writer.ts';

/** The digits of the cells add up to a total. Here and below, a cell that is listed twice counts twice. */
export function sumTo(model: Model, cells: readonly Cell[], total: number): void {
  model.collector(Sums).sums.push(sumOf(model.origin, cells, total));
}

/** The digits of each group of cells have the same sum. */
export function sumAlike(model: Model, groups: readonly (readonly Cell[])[]): void {
  if (groups.length < 2) return;
  model
    .collector(Sums)
    .alike.push({ origin: model.origin, groups: groups.toSorted((a, b) => a.length - b.length) });
}

/** The digits of the cells add up to the number whose decimal places are in `places`. */
export function sumToNumber(model: Model, cells: readonly Cell[], places: readonly Cell[]): void {
  model
    .collector(Sums)
    .sums.push(balance(model.origin, cells, places, (at) => 10 ** (places.length - 1 - at)));
}

function balance(
  origin: Origin,
  left: readonly Cell[],
  right: readonly Cell[],
  worth: (at: number) => number = () => 1,
): Sum {
  return sumOf(origin, [...left, ...right], 0, [...left.map(() => 1), ...right.map((_, at) => -worth(at))]);
}

/** Waits for every clue, since a sum prunes far better once it is known which of its cells must differ. */
export class Sums implements Collector {
  readonly sums: Sum[] = [];
  /** Groups with equal sums, the shortest first. */
  readonly alike: (Sourced & { readonly groups: readonly (readonly Cell[])[] })[] = [];
  private readonly model: Model;

  constructor(model: Model) {
    this.model = model;
  }

  private stated(): Sum[] {
    return this.sums.concat(
      this.alike.flatMap(({ origin, groups: [shortest, ...others] }) =>
        others.map((cells) => balance(origin, cells, shortest)),
      ),
    );
  }

  /** The sums that follow from the clues' own and the houses'. */
  derived(): Sum[] {
    const { model, sums } = this;
    const all = this.stated();
    const surpriseOf = surpriseOn(model);
    return [...unions(sums, surpriseOf), ...leftovers(model, all, surpriseOf)];
  }

  finish(): void {
    const { model, sums, alike } = this;
    const writer = new SumWriter(model);
    const write = (sum: Sum): void => model.from(sum.origin, () => writer.write(sum));
    sums.forEach(write);
    for (const { origin, groups } of alike)
      model.from(origin, () => writer.writeAlike(groups.map((cells) => sumOf(origin, cells, 0))));
    this.derived().forEach(write);
    model.problem.reviewer ??= new SetArgument(
      () => new Relaxation(model, this.stated(), model.relatedPairs),
    );
  }
}

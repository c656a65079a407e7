import { WORD_BITS } from '../../engine/literal.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { allDigits, type Digits } from '../digits.ts';
import type { Collector, Model } from '../model.ts';
import type { Origin } from '../origin.ts';
import { SetFilter } from './set-filter.ts';
import { coverWithSets } from './set-items.ts';
import { mightHold, setsOf } from './tables.ts';

/** The cells, which the model already knows to differ, hold exactly one of these sets of digits. */
export function holdOneOf(model: Model, cells: readonly Cell[], sets: readonly Digits[]): void {
  model.collector(Sets).wanted.push({ origin: model.origin, cells, sets });
}

/** Waits for every clue, so as to know the givens, and which cells see which. */
class Sets implements Collector {
  readonly wanted: { origin: Origin; cells: readonly Cell[]; sets: readonly Digits[] }[] = [];
  private readonly model: Model;

  constructor(model: Model) {
    this.model = model;
  }

  finish(): void {
    const { model } = this;
    for (const { origin, cells, sets: all } of this.wanted) {
      const masks = cells.map((cell) => model.allowed[cell]);
      const sets = all.filter((set) => mightHold(masks, 0, masks.length, set));
      model.from(origin, () => {
        if (sets.length <= WORD_BITS) coverWithSets(model, cells, sets);
        if (sets.length > 1) model.prune(new SetFilter(cells, [sets]));
      });
    }
  }
}

/** The cells hold consecutive digits, in any order. */
export function formRun(model: Model, cells: readonly Cell[]): void {
  const runs: Digits[] = [];
  for (let below = 0; below + cells.length <= model.size; below++)
    runs.push(allDigits(cells.length) << below);
  model.distinct(cells);
  holdOneOf(model, cells, runs);
}

/** No two of the cells hold equal or consecutive digits. */
export function spreadOut(model: Model, cells: readonly Cell[]): void {
  model.distinct(cells);
  holdOneOf(
    model,
    cells,
    setsOf(model.size, cells.length).filter((set) => !(set & (set >> 1))),
  );
}

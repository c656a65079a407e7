import type { Cell } from '../../puzzle/grid.ts';
import { allDigits, type Digits } from '../digits.ts';
import type { Model } from '../model.ts';
import { SetFilter } from './set-filter.ts';
import { setsOf } from './tables.ts';

/** The cells, which the model already knows to differ, hold exactly one of these sets of digits. */
export function holdOneOf(model: Model, cells: readonly Cell[], sets: readonly Digits[]): void {
  model.prune(new SetFilter(cells, [sets]));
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

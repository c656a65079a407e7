import { FALSE, type Variable, WORD_BITS } from '../../engine/literal.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Digits } from '../digits.ts';
import type { Model } from '../model.ts';
import { SetFilter } from '../sets/set-filter.ts';
import { EAGERLY } from '../sets/set-items.ts';
import { holdOneOf } from '../sets/sets.ts';
import { setsWithSum } from '../sets/tables.ts';
import { Equation } from './equation.ts';
import { fitted, type SumPart, partsOf, rangeOf, tightened } from './parts.ts';
import type { Sum } from './sum.ts';

/** A variable that stands for a number: its value 0 means `least`, and its last value `most`. */
interface Quantity {
  readonly variable: Variable;
  readonly least: number;
  readonly most: number;
}

const keyOf = (cells: readonly Cell[]): string => String.fromCharCode(...cells.toSorted((a, b) => a - b));

/**
 * Writes sums to the model, in parts whose cells all differ. What a part adds up to becomes a variable, which
 * its digit sets bound far more tightly than its cells would one by one, and which other sums and nogoods share.
 */
export class SumWriter {
  private readonly model: Model;
  /** By `keyOf` some cells, what their digits add up to. */
  private readonly quantities = new Map<string, Quantity>();

  constructor(model: Model) {
    this.model = model;
  }

  write(sum: Sum): void {
    const parts = partsOf(sum, this.model);
    const bulb = parts.findIndex(({ cells, weight }) => weight === -1 && cells.length === 1);
    if (bulb < 0) this.equate(parts, sum.total);
    else this.equate(parts.toSpliced(bulb, 1), sum.total, this.quantityOf(parts[bulb]));
  }

  /** The left sides of these sums are all equal. The first is the shortest. */
  writeAlike(sums: readonly Sum[]): void {
    const sides = sums.map((sum) => partsOf(sum, this.model));
    const ranges = sides.map(rangeOf);
    const least = Math.max(...ranges.map((range) => range[0]));
    const most = Math.min(...ranges.map((range) => range[1]));
    const [first, ...others] = sides;
    if (least > most) {
      this.model.problem.require(FALSE);
    } else if (sums[0].cells.length === 1 && sums[0].weights[0] === 1) {
      for (const parts of others) this.equate(parts, 0, this.quantityOf(first[0]));
    } else if (most - least < WORD_BITS) {
      const shared = this.newQuantity(least, most);
      for (const parts of sides) this.equate(parts, 0, shared);
    } else {
      const opposite = first.map((part) => ({ ...part, weight: -part.weight }));
      for (const parts of others) this.equate([...parts, ...opposite], 0);
    }
  }

  /** The parts add up to `total`, plus a quantity if there is one. */
  private equate(parts: readonly SumPart[], total: number, plus?: Quantity): void {
    const { model } = this;
    const [least, most] = [total + (plus?.least ?? 0), total + (plus?.most ?? 0)];
    if (parts.length === 1 && parts[0].weight === 1) {
      const [{ cells }] = parts;
      if (plus) this.link(cells, { variable: plus.variable, least, most });
      else holdOneOf(model, cells, setsWithSum(model.size, cells.length, total));
      return;
    }
    const terms = tightened(
      parts.flatMap((part) => fitted(part, model.size)),
      least,
      most,
    );
    if (!terms) return model.problem.require(FALSE);
    const quantities = terms.map((part) => this.quantityOf(part));
    const weights = terms.map(({ weight }) => weight);
    if (plus) weights[quantities.push(plus) - 1] = -1;
    const variables = quantities.map(({ variable }) => variable);
    const rest = quantities.reduce((rest, { least }, at) => rest - weights[at] * least, total);
    model.prune(new Equation(variables, weights, rest));
  }

  private quantityOf({ cells, least, most }: SumPart): Quantity {
    if (cells.length === 1) return { variable: cells[0], least: 1, most: this.model.size };
    return this.quantities.get(keyOf(cells)) ?? this.link(cells, this.newQuantity(least, most));
  }

  private newQuantity(least: number, most: number): Quantity {
    const { problem } = this.model;
    const variable = problem.variable(most - least + 1, EAGERLY);
    if (least === most) problem.require(problem.is(variable, 0));
    return { variable, least, most };
  }

  private link(cells: readonly Cell[], quantity: Quantity): Quantity {
    const { model } = this;
    const lists: (readonly Digits[])[] = [];
    for (let sum = quantity.least; sum <= quantity.most; sum++)
      lists.push(setsWithSum(model.size, cells.length, sum));
    model.prune(new SetFilter(cells, lists, quantity.variable));
    if (cells.length > 1) this.quantities.set(keyOf(cells), quantity);
    return quantity;
  }
}

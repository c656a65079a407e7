import { FALSE, type Literal, not, TRUE } from '../../engine/literal.ts';
import type { Model } from '../model.ts';
import type { Origin } from '../origin.ts';
import { TooCostly } from '../terms/budget.ts';
import type { Gates } from './gates.ts';
import { type Ladder, LadderSum, scaled } from './ladder-sum.ts';
import { cellOf, isConstant, isTruth, quotientOf, remainderOf, type Term } from '../terms/term.ts';
import { MOST_VALUES, valuesOf } from './values.ts';

/** For each value of a number, ascending, the literal that it has it. Exactly one holds. */
type Cases = ReadonlyMap<number, Literal>;

const ARITHMETIC = {
  product: (a: number, b: number): number => a * b + 0,
  quotient: quotientOf,
  remainder: remainderOf,
};

/** Literals for "this number is at least k" and "this number is k", each written to the model when it is first asked for. */
export class Numbers {
  private readonly model: Model;
  private readonly gates: Gates;
  private readonly literalOf: (truth: Term) => Literal;
  private readonly bounds = new Map<Term, Map<number, Literal>>();
  private readonly equalities = new Map<Term, Map<number, Literal>>();
  private readonly cases = new Map<Term, Cases>();
  private readonly ladders = new Map<Term, Ladder>();
  private readonly addedUp = new Set<string>();
  /** The sums whose bounds are still free facts. */
  private readonly untied = new Map<Term, Origin>();

  constructor(model: Model, gates: Gates, literalOf: (truth: Term) => Literal) {
    this.model = model;
    this.gates = gates;
    this.literalOf = literalOf;
  }

  atLeast(term: Term, bound: number): Literal {
    if (bound <= term.least || bound > term.most) return bound <= term.least ? TRUE : FALSE;
    return once(this.bounds, term, bound, () => this.writeAtLeast(term, bound));
  }

  equals(term: Term, value: number): Literal {
    if (value < term.least || value > term.most || !Number.isInteger(value)) return FALSE;
    return isConstant(term) ? TRUE : once(this.equalities, term, value, () => this.writeEquals(term, value));
  }

  /** Some numbers are known to add up to a total. Each keeps its own bounds, which a sum of them all would lose. */
  addUp(addends: readonly Term[], total: number): void {
    const key = addends.map(({ id }) => id).join();
    if (this.addedUp.has(key)) return;
    this.addedUp.add(key);
    const ladders = [...addends.map((addend) => this.ladderOf(addend)), { values: [-total], rungs: [] }];
    for (const sign of [1, -1])
      this.model.prune(new LadderSum(ladders.map((ladder) => scaled(ladder, sign))));
  }

  /** Gives each sum one pair of pruners for all the bounds that were asked of it. Outer sums go first, as they ask more. */
  finish(): void {
    while (this.untied.size) {
      const [sum, origin] = [...this.untied].reduce((a, b) => (a[0].id > b[0].id ? a : b));
      this.untied.delete(sum);
      this.model.from(origin, () => this.tie(sum));
    }
  }

  private writeAtLeast(term: Term, bound: number): Literal {
    const { gates } = this;
    const { operation, args, weights } = term;
    switch (operation) {
      case 'sum': {
        if (args.length > 1) {
          if (!this.untied.has(term)) this.untied.set(term, this.model.origin);
          return gates.fact();
        }
        const share = (bound - term.value) / weights[0];
        return weights[0] > 0
          ? this.atLeast(args[0], Math.ceil(share))
          : not(this.atLeast(args[0], Math.floor(share) + 1));
      }
      case 'abs':
        return gates.or([this.atLeast(args[0], bound), not(this.atLeast(args[0], 1 - bound))]);
      case 'min':
      case 'max':
        return gates[operation === 'min' ? 'and' : 'or'](args.map((arg) => this.atLeast(arg, bound)));
      case 'choose':
        return gates.choose(
          this.literalOf(args[0]),
          this.atLeast(args[1], bound),
          this.atLeast(args[2], bound),
        );
      default: {
        if (!hasCases(term)) return this.literalOf(term);
        const { values, rungs } = this.ladderOfCases(term);
        const place = values.findIndex((value) => value >= bound);
        return place < 0 ? FALSE : (rungs[place - 1] ?? TRUE);
      }
    }
  }

  private writeEquals(term: Term, value: number): Literal {
    const { gates } = this;
    const { operation, args, weights } = term;
    if (hasCases(term)) return this.casesOf(term).get(value) ?? FALSE;
    if (operation === 'sum' && args.length === 1)
      return this.equals(args[0], (value - term.value) / weights[0] + 0);
    if (operation === 'abs') return gates.or([this.equals(args[0], value), this.equals(args[0], 0 - value)]);
    if (operation === 'choose')
      return gates.choose(this.literalOf(args[0]), this.equals(args[1], value), this.equals(args[2], value));
    return gates.and([this.atLeast(term, value), not(this.atLeast(term, value + 1))]);
  }

  private casesOf(term: Term): Cases {
    let cases = this.cases.get(term);
    if (cases) return cases;
    const { operation, args } = term;
    const cell = cellOf(term);
    if (operation === 'product' || operation === 'quotient' || operation === 'remainder')
      cases = args
        .map((arg) => this.casesOf(arg))
        .reduce((a, b) => this.combine(a, b, ARITHMETIC[operation]));
    else
      cases = new Map(
        valuesOf(term).map((value) => [
          value,
          cell === undefined ? this.equals(term, value) : this.model.holds(cell, value),
        ]),
      );
    this.cases.set(term, cases);
    return cases;
  }

  private combine(left: Cases, right: Cases, calculate: (a: number, b: number) => number): Cases {
    const { gates } = this;
    gates.budget.spend(left.size * right.size);
    const ways = new Map<number, [Literal, Literal][]>();
    for (const [a, isA] of left) {
      for (const [b, isB] of right) {
        const value = calculate(a, b);
        if (!ways.get(value)?.push([isA, isB])) ways.set(value, [[isA, isB]]);
      }
    }
    if (ways.size > MOST_VALUES)
      throw new TooCostly(`multiplies or divides into more than ${MOST_VALUES} results`);
    const cases = new Map<number, Literal>();
    for (const [value, pairs] of [...ways].sort(([a], [b]) => a - b)) {
      const result = gates.fact();
      for (const [isA, isB] of pairs) gates.clause([not(isA), not(isB), result]);
      for (const side of [0, 1]) gates.clause([not(result), ...new Set(pairs.map((pair) => pair[side]))]);
      cases.set(value, result);
    }
    this.model.problem.atMostOne([...cases.values()]);
    return cases;
  }

  private ladderOfCases(term: Term): Ladder {
    let ladder = this.ladders.get(term);
    if (ladder) return ladder;
    const { gates } = this;
    const cases = this.casesOf(term);
    const literals = [...cases.values()];
    const rungs = literals
      .slice(1)
      .map((literal, at) => (at === literals.length - 2 ? literal : at ? gates.fact() : not(literals[0])));
    literals.forEach((literal, at) => {
      const [reached, passed] = [rungs[at - 1] ?? TRUE, rungs[at] ?? FALSE];
      for (const clause of [
        [not(literal), reached],
        [not(literal), not(passed)],
        [not(passed), reached],
        [not(reached), passed, literal],
      ])
        gates.clause(clause);
    });
    this.ladders.set(term, (ladder = { values: [...cases.keys()], rungs }));
    return ladder;
  }

  private ladderOf(term: Term): Ladder {
    if (hasCases(term)) return this.ladderOfCases(term);
    let ladder = this.ladders.get(term);
    if (!ladder) this.ladders.set(term, (ladder = this.chained(term, valuesOf(term))));
    return ladder;
  }

  private chained(term: Term, values: readonly number[]): Ladder {
    const rungs = values.slice(1).map((value) => this.atLeast(term, value));
    for (let at = 1; at < rungs.length; at++) this.gates.clause([not(rungs[at]), rungs[at - 1]]);
    return { values, rungs };
  }

  private tie(sum: Term): void {
    const asked = [...(this.bounds.get(sum)?.keys() ?? [])].sort((a, b) => a - b);
    const { rungs } = this.chained(sum, [sum.least, ...asked]);
    const addends = sum.args.map((arg, at) => scaled(this.ladderOf(arg), sum.weights[at]));
    // The sum is no less than the greatest bound that holds, and less than the first that does not.
    const floor = { values: [sum.least, ...asked].map((value) => value - sum.value), rungs };
    const ceiling = { values: [...asked, sum.most + 1].map((value) => value - 1 - sum.value), rungs };
    this.gates.budget.spend(addends.reduce((count, { values }) => count + values.length, rungs.length));
    this.model.prune(new LadderSum([scaled(floor, -1), ...addends]));
    this.model.prune(new LadderSum([ceiling, ...addends.map((addend) => scaled(addend, -1))]));
  }
}

/** Whether a term is known value by value, and its bounds follow from that. */
const hasCases = (term: Term): boolean =>
  term.operation in ARITHMETIC || (term.operation === 'unknown' && !isTruth(term));

function once(
  known: Map<Term, Map<number, Literal>>,
  term: Term,
  key: number,
  write: () => Literal,
): Literal {
  const own = known.get(term) ?? new Map<number, Literal>();
  known.set(term, own);
  const literal = own.get(key) ?? write();
  own.set(key, literal);
  return literal;
}

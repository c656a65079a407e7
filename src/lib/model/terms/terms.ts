import { Pool } from './pool.ts';
import { isConstant, isTruth, quotientOf, remainderOf, type Term } from './term.ts';

const byId = (a: Term, b: Term): number => a.id - b.id;
const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : Math.abs(a));

/**
 * Builds terms, each in the simplest form that is quick to find. That is what lets a diagram see that two ways of
 * filling its first cells leave the same to be done.
 */
export class Terms extends Pool {
  readonly no = this.constant(0);
  readonly yes = this.constant(1);

  sum(addends: readonly Term[], factors?: readonly number[], offset = 0): Term {
    const weightOf = new Map<Term, number>();
    const add = (term: Term, factor: number): void => {
      if (isConstant(term) || term.operation === 'sum') {
        offset += factor * term.value;
        term.args.forEach((arg, at) => add(arg, factor * term.weights[at]));
      } else if (term.operation === 'not') {
        offset += factor;
        add(term.args[0], -factor);
      } else weightOf.set(term, (weightOf.get(term) ?? 0) + factor);
    };
    addends.forEach((term, at) => add(term, factors?.[at] ?? 1));
    const args = [...weightOf.keys()].filter((term) => weightOf.get(term)).sort(byId);
    const weights = args.map((term) => weightOf.get(term) as number);
    if (args.length === 1 && weights[0] === 1 && offset === 0) return args[0];
    let [least, most] = [offset, offset];
    args.forEach((term, at) => {
      least += weights[at] * (weights[at] > 0 ? term.least : term.most);
      most += weights[at] * (weights[at] > 0 ? term.most : term.least);
    });
    return this.make('sum', args, least, most, offset + 0, weights);
  }

  minus(a: Term, b: Term): Term {
    return this.sum([a, b], [1, -1]);
  }

  product(factors: readonly Term[]): Term {
    const args: Term[] = [];
    let scale = 1;
    const add = (term: Term): void => {
      if (isConstant(term)) scale *= term.value;
      else if (term.operation === 'product') term.args.forEach(add);
      else if (term.operation === 'sum' && term.args.length === 1 && !term.value) {
        scale *= term.weights[0];
        add(term.args[0]);
      } else args.push(term);
    };
    factors.forEach(add);
    let [least, most] = [1, 1];
    for (const arg of args) {
      const corners = [least * arg.least, least * arg.most, most * arg.least, most * arg.most];
      [least, most] = [Math.min(...corners), Math.max(...corners)];
    }
    return this.sum(
      [args.length === 1 ? args[0] : this.make('product', args.sort(byId), least, most)],
      [scale],
    );
  }

  quotient(a: Term, b: Term): Term {
    if (!isConstant(b)) {
      const bound = Math.max(a.most, -a.least);
      return this.make('quotient', [a, b], a.least >= 0 && b.least >= 0 ? 0 : -bound, bound);
    }
    const ends = [quotientOf(a.least, b.value), quotientOf(a.most, b.value)];
    return this.make('quotient', [a, b], Math.min(...ends), Math.max(...ends));
  }

  remainder(a: Term, b: Term): Term {
    if (isConstant(a) && isConstant(b)) return this.constant(remainderOf(a.value, b.value));
    if (isConstant(b) && a.operation === 'sum')
      a = this.sum(a.args, a.weights, remainderOf(a.value, b.value));
    return this.make('remainder', [a, b], Math.min(0, b.least + 1), Math.max(0, b.most - 1));
  }

  abs(a: Term): Term {
    if (a.least >= 0) return a;
    return a.most <= 0 ? this.sum([a], [-1]) : this.make('abs', [a], 0, Math.max(a.most, -a.least));
  }

  /** There must be at least one. */
  extreme(operation: 'min' | 'max', terms: readonly Term[]): Term {
    const all = [...new Set(terms.flatMap((term) => (term.operation === operation ? term.args : [term])))];
    const least = all.reduce((best, term) => Math[operation](best, term.least), all[0].least);
    const most = all.reduce((best, term) => Math[operation](best, term.most), all[0].most);
    const args = all.filter((term) => (operation === 'min' ? term.least <= most : term.most >= least));
    return args.length === 1 ? args[0] : this.make(operation, args.sort(byId), least, most);
  }

  choose(test: Term, a: Term, b: Term): Term {
    if (isConstant(test) || a === b) return test.value ? a : b;
    if (test.operation === 'not') return this.choose(test.args[0], b, a);
    if (isTruth(a) && isTruth(b)) {
      if (isConstant(b)) return b.value ? this.or([this.not(test), a]) : this.and([test, a]);
      if (isConstant(a)) return a.value ? this.or([test, b]) : this.and([this.not(test), b]);
    }
    return this.make('choose', [test, a, b], Math.min(a.least, b.least), Math.max(a.most, b.most));
  }

  not(truth: Term): Term {
    if (truth.operation === 'not') return truth.args[0];
    return this.make('not', [truth], 1 - truth.most, 1 - truth.least);
  }

  and(truths: readonly Term[]): Term {
    const all = new Set<Term>();
    for (const truth of truths) {
      if (truth === this.no) return truth;
      if (truth.operation === 'and') for (const arg of truth.args) all.add(arg);
      else if (truth !== this.yes) all.add(truth);
    }
    const args = [...all];
    if (args.length < 2) return args[0] ?? this.yes;
    if (args.some((truth) => truth.operation === 'not' && all.has(truth.args[0]))) return this.no;
    return this.make('and', args.sort(byId), 0, 1);
  }

  or(truths: readonly Term[]): Term {
    return this.not(this.and(truths.map((truth) => this.not(truth))));
  }

  /** The truths of which at least one holds exactly when this one does. */
  alternatives(truth: Term): Term[] {
    const [inner] = truth.args;
    return truth.operation === 'not' && inner.operation === 'and'
      ? inner.args.map((arg) => this.not(arg))
      : [truth];
  }

  atLeast(term: Term, bound: number): Term {
    if (bound <= term.least) return this.yes;
    if (bound > term.most) return this.no;
    if (term.operation === 'sum') {
      const [bare, scale] = this.reduced(term);
      const share = (bound - term.value) / scale;
      if (bare !== term)
        return scale > 0
          ? this.atLeast(bare, Math.ceil(share))
          : this.not(this.atLeast(bare, Math.floor(share) + 1));
      if (bound === term.least + 1 && term.args.every((arg, at) => isTruth(arg) && term.weights[at] === 1))
        return this.or(term.args);
    }
    return isTruth(term) ? term : this.make('at-least', [term], 0, 1, bound + 0);
  }

  equals(term: Term, value: number): Term {
    if (value < term.least || value > term.most || !Number.isInteger(value)) return this.no;
    if (value === term.least) return this.not(this.atLeast(term, value + 1));
    if (value === term.most) return this.atLeast(term, value);
    if (term.operation === 'sum') {
      const [bare, scale] = this.reduced(term);
      if (bare !== term) return this.equals(bare, (value - term.value) / scale);
    }
    return this.make('equals', [term], 0, 1, value + 0);
  }

  same(a: Term, b: Term): Term {
    return isTruth(a) && isTruth(b) ? this.choose(a, b, this.not(b)) : this.equals(this.minus(a, b), 0);
  }

  less(a: Term, b: Term): Term {
    return this.atLeast(this.minus(b, a), 1);
  }

  /** The same operation on other arguments. */
  remake({ operation, weights, value }: Term, args: readonly Term[]): Term {
    const [a, b, c] = args;
    switch (operation) {
      case 'constant':
        return this.constant(value);
      case 'unknown':
        throw new Error('An unknown has no arguments.');
      case 'sum':
        return this.sum(args, weights, value);
      case 'product':
      case 'and':
        return this[operation](args);
      case 'quotient':
      case 'remainder':
        return this[operation](a, b);
      case 'abs':
      case 'not':
        return this[operation](a);
      case 'min':
      case 'max':
        return this.extreme(operation, args);
      case 'choose':
        return this.choose(a, b, c);
      case 'at-least':
        return this.atLeast(a, value);
      case 'equals':
        return this.equals(a, value);
    }
  }

  /** A sum without its constant and its weights' common factor, which has the sign of the first. */
  private reduced(sum: Term): [bare: Term, scale: number] {
    const scale = sum.weights.reduce(gcd, 0) * Math.sign(sum.weights[0]);
    if (scale === 1 && !sum.value) return [sum, 1];
    return [
      this.sum(
        sum.args,
        sum.weights.map((weight) => weight / scale),
      ),
      scale,
    ];
  }
}

/** A function that rebuilds terms in `terms`, with other terms in place of those that `replace` answers for. */
export function rewriter(terms: Terms, replace: (term: Term) => Term | undefined): (term: Term) => Term {
  const done = new Map<Term, Term>();
  const rewrite = (term: Term): Term => {
    let result = replace(term) ?? done.get(term);
    if (!result) {
      terms.budget.spend(1);
      done.set(term, (result = terms.remake(term, term.args.map(rewrite))));
    }
    return result;
  };
  return rewrite;
}

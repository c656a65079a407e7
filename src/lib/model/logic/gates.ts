import { FALSE, type Literal, not, TRUE } from '../../engine/literal.ts';
import type { Problem } from '../../engine/problem.ts';
import { Budget } from '../terms/budget.ts';

/** For all the formulas of a puzzle together: a few seconds, and some hundreds of megabytes. */
const MOST_LITERALS = 4_000_000;

/** Literals that are defined by others. Each is fixed once they are, so it adds no solution. */
export class Gates {
  readonly budget = new Budget(MOST_LITERALS, 'makes the search too large');
  private readonly problem: Problem;
  private readonly known = new Map<string, Literal>();

  constructor(problem: Problem) {
    this.problem = problem;
  }

  fact(): Literal {
    this.budget.spend(4);
    return this.problem.fact();
  }

  clause(literals: readonly Literal[]): void {
    this.budget.spend(literals.length);
    if (!literals.some((literal) => literals.includes(not(literal)))) this.problem.clause(literals);
  }

  and(literals: readonly Literal[]): Literal {
    const inputs = [...new Set(literals)].filter((literal) => literal !== TRUE).sort((a, b) => a - b);
    if (inputs.some((literal, at) => literal === FALSE || literal === not(inputs[at + 1] ?? literal)))
      return FALSE;
    if (inputs.length < 2) return inputs[0] ?? TRUE;
    return this.define(`${inputs}`, (output) => {
      for (const input of inputs) this.clause([not(output), input]);
      this.clause([output, ...inputs.map(not)]);
    });
  }

  or(literals: readonly Literal[]): Literal {
    return not(this.and(literals.map(not)));
  }

  choose(test: Literal, a: Literal, b: Literal): Literal {
    if (test === TRUE || a === b) return a;
    if (test === FALSE) return b;
    if (b === FALSE || b === TRUE) return this.and([test, a ^ not(b)]) ^ not(b);
    if (a === FALSE || a === TRUE) return this.and([not(test), b ^ not(a)]) ^ not(a);
    return this.define(`${test}?${a}:${b}`, (output) => {
      for (const flip of [0, 1]) {
        this.clause([not(test), not(a) ^ flip, output ^ flip]);
        this.clause([test, not(b) ^ flip, output ^ flip]);
        this.clause([not(a) ^ flip, not(b) ^ flip, output ^ flip]);
      }
    });
  }

  /** Exactly one of all these literals holds. The result says that it is one of the first. */
  among(chosen: readonly Literal[], others: readonly Literal[]): Literal {
    if (!chosen.length || !others.length) return chosen.length ? TRUE : FALSE;
    if (chosen.length === 1 || others.length === 1) return chosen.length === 1 ? chosen[0] : not(others[0]);
    const opposite = this.known.get(`${others}|${chosen}`);
    if (opposite !== undefined) return not(opposite);
    return this.define(`${chosen}|${others}`, (output) => {
      [chosen, others].forEach((literals, flip) => {
        for (const literal of literals) this.clause([not(literal), output ^ flip]);
        this.clause([not(output) ^ flip, ...literals]);
      });
    });
  }

  private define(key: string, write: (output: Literal) => void): Literal {
    let output = this.known.get(key);
    if (output === undefined) {
      this.known.set(key, (output = this.fact()));
      write(output);
    }
    return output;
  }
}

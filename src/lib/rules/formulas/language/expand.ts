// The compiler's first half: goes through a formula's lists and functions, and leaves one term over the unknowns.
import type { Expression } from '../../../formula/expression.ts';
import { isConstant, type Term } from '../../../model/terms/term.ts';
import { valuesOf } from '../../../model/logic/values.ts';
import {
  type CellChoice,
  either,
  firstOf,
  type Lambda,
  lifted,
  listOf,
  type Plain,
  type Symbolic,
} from './symbolic.ts';
import type { Expanding, Word } from './word.ts';

type Lookup = (name: string) => Symbolic;

export function expand(formula: Expression<Word>, locals: Lookup, site: Omit<Expanding, 'type'>): Term {
  const { board, kind, terms } = site;
  const visit = (expression: Expression<Word>, lookup: Lookup): Symbolic => {
    terms.budget.spend(1);
    const { type } = expression;
    switch (expression.is) {
      case 'constant':
        return lifted(expression.value, type, terms);
      case 'local':
        return lookup(expression.name);
      case 'list':
        return listOf(
          expression.members.map((member) => visit(member, lookup)),
          terms,
        );
      case 'if': {
        const test = visit(expression.test, lookup) as Term;
        if (isConstant(test)) return visit(test.value ? expression.then : expression.otherwise, lookup);
        return either(test, visit(expression.then, lookup), visit(expression.otherwise, lookup), type, terms);
      }
      case 'function':
        return (...values) =>
          visit(expression.body, (name) => values[expression.params.lastIndexOf(name)] ?? lookup(name));
      case 'apply':
        return (visit(expression.callee, lookup) as Lambda)(
          ...expression.args.map((arg) => visit(arg, lookup)),
        );
      case 'word': {
        const { word } = expression;
        const args = expression.args.map((arg) => visit(arg, lookup));
        const context = { board, kind, terms, type };
        return 'expand' in word
          ? word.expand(context, ...(args as never[]))
          : byCases(word, context, args, []);
      }
    }
  };
  return visit(formula, locals) as Term;
}

/** A fixed word, for every value that its arguments may have. `known` has those of the first few. */
function byCases(
  word: Word,
  context: Expanding,
  args: readonly Symbolic[],
  known: readonly Plain[],
): Symbolic {
  const { terms, type } = context;
  if (known.length === args.length)
    return lifted('fixed' in word ? word.fixed(context, ...(known as never[])) : 0, type, terms);
  const arg = args[known.length];
  const given = (value: Plain): Symbolic => byCases(word, context, args, [...known, value]);
  if (typeof arg === 'string') return given(arg);
  const cases =
    word.takes[known.length] === 'cell'
      ? (arg as CellChoice).choices.map(({ cell, when }) => ({ value: given(cell), when }))
      : valuesOf(arg as Term).map((value) => ({
          value: given(value),
          when: terms.equals(arg as Term, value),
        }));
  return firstOf(cases, type, terms);
}

// What a formula says of a finished solution. It shares no logic with the compiler.
import type { Expression } from '../../../formula/expression.ts';
import { Budget } from '../../../model/terms/budget.ts';
import { blankOf, NO_CELL, type Plain } from './symbolic.ts';
import type { Running, Word } from './word.ts';

/** Far more than any formula needs that the compiler takes. */
const STEPS = 20_000_000;

type Locals = Readonly<Record<string, Plain>>;
type Call = (...args: Plain[]) => Plain;

/** `met` is given each number that a word works out on the way. */
export function interpret(
  formula: Expression<Word>,
  locals: Locals,
  site: Omit<Running, 'type'>,
  met?: Set<number>,
): boolean {
  const budget = new Budget(STEPS, 'takes too many steps to check');
  const { board, kind, solution } = site;
  const evaluate = (expression: Expression<Word>, scope: Scope): Plain => {
    budget.spend(1);
    switch (expression.is) {
      case 'constant':
        return expression.value;
      case 'local': {
        let at: Scope = scope;
        while (at && !at.names.includes(expression.name)) at = at.outer;
        return at ? at.values[at.names.lastIndexOf(expression.name)] : locals[expression.name];
      }
      case 'list':
        return expression.members.map((member) => evaluate(member, scope));
      case 'if':
        return evaluate(evaluate(expression.test, scope) ? expression.then : expression.otherwise, scope);
      case 'function':
        return (...values) => evaluate(expression.body, { names: expression.params, values, outer: scope });
      case 'apply':
        return (evaluate(expression.callee, scope) as Call)(
          ...expression.args.map((arg) => evaluate(arg, scope)),
        );
      case 'word': {
        const { word, type } = expression;
        const args = expression.args.map((arg) => evaluate(arg, scope));
        if ('fixed' in word && args.some((arg, at) => word.takes[at] === 'cell' && arg === NO_CELL))
          return blankOf(type);
        const find = 'fixed' in word ? word.fixed : 'run' in word ? word.run : undefined;
        const value = find?.({ board, kind, solution, type }, ...(args as never[])) as Plain;
        if (Array.isArray(value)) budget.spend(value.length);
        else if (type === 'number') met?.add(value as number);
        return value;
      }
    }
  };
  return evaluate(formula, undefined) as boolean;
}

type Scope =
  { readonly names: readonly string[]; readonly values: readonly Plain[]; readonly outer: Scope } | undefined;

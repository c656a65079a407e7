/**
 * `number`, `truth`, `cell` or `text`; a list such as `cell[][]`; or a function such as `cell, cell => truth`.
 * In a word's signature, `T` and `U` stand for any type but a function.
 */
export type Type = string;

export const isFunction = (type: Type): boolean => type.includes('=>');
export const isList = (type: Type): boolean => !isFunction(type) && type.endsWith('[]');
export const memberOf = (list: Type): Type => list.slice(0, -2);

export function partsOf(type: Type): { takes: Type[]; gives: Type } {
  const [takes, gives] = type.split(' => ');
  return { takes: takes.split(', '), gives };
}

/** The type with digits in place of cells. */
export const asDigits = (type: Type): Type => type.replace('cell', 'number');

/** What `T` and `U` have turned out to be. */
export type Bindings = Map<string, Type>;

export const bound = (pattern: Type, bindings: Bindings): Type =>
  pattern.replace(/[TU]/g, (variable) => bindings.get(variable) ?? variable);

/** Whether a type can stand where a pattern is asked for, as it is or by its digits. Binds the pattern's variable. */
export function fits(type: Type, pattern: Type, bindings: Bindings): boolean {
  const wanted = bound(pattern, bindings);
  if (!/^[TU]/.test(wanted)) return type === wanted || asDigits(type) === wanted;
  const brackets = wanted.slice(1);
  if (!type.endsWith(brackets) || isFunction(type) || type === 'text') return false;
  bindings.set(wanted[0], type.slice(0, type.length - brackets.length));
  return true;
}

const NOUNS: Readonly<Record<string, readonly [one: string, many: string]>> = {
  number: ['a number', 'numbers'],
  truth: ['true or false', 'truths'],
  cell: ['a cell', 'cells'],
  text: ['a text in quotation marks', 'texts'],
};

export function typeWords(type: Type, many = false): string {
  if (isFunction(type)) return `a function, such as ${partsOf(type).takes.length > 1 ? '(a, b)' : 'x'} => …`;
  if (!isList(type)) return NOUNS[type]?.[many ? 1 : 0] ?? 'a value';
  const list = many ? 'lists' : 'a list';
  return /^[TU]$/.test(memberOf(type)) ? list : `${list} of ${typeWords(memberOf(type), true)}`;
}

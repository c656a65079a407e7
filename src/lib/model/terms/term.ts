import type { Cell } from '../../puzzle/grid.ts';
import type { Question } from './question.ts';

/** A cell's digit, or a layer's answer. */
export type Unknown = Cell | Question;

export type Operation =
  | 'constant' // `value`
  | 'unknown'
  | 'sum' // `value`, plus each of `args` times its weight
  | 'product'
  | 'quotient'
  | 'remainder'
  | 'abs'
  | 'min'
  | 'max'
  | 'choose' // the second of `args` if the first holds, and otherwise the third
  | 'and'
  | 'not'
  | 'at-least' // its argument is at least `value`
  | 'equals';

/** A whole number that depends on a solution. A truth is a term that is 0 or 1. Equal terms are one object. */
export interface Term {
  /** Greater than those of its arguments. */
  readonly id: number;
  readonly operation: Operation;
  readonly args: readonly Term[];
  readonly weights: readonly number[];
  readonly value: number;
  readonly unknown: Unknown | undefined;
  /** Bounds on its value, which need not be reached. */
  readonly least: number;
  readonly most: number;
  readonly depth: number;
  /** The least id among the unknowns in it. */
  readonly firstUnknown: number;
}

export const isConstant = (term: Term): boolean => term.operation === 'constant';
export const isTruth = ({ least, most }: Term): boolean => least >= 0 && most <= 1;

/** The cell, if the term is a digit. */
export const cellOf = ({ unknown }: Term): Cell | undefined =>
  typeof unknown === 'number' ? unknown : undefined;

export const isDigit = (term: Term): boolean => cellOf(term) !== undefined;

/** Division rounds down. Dividing by 0 gives 0, so that every term has a value. */
export const quotientOf = (a: number, b: number): number => (b ? Math.floor(a / b) + 0 : 0);
export const remainderOf = (a: number, b: number): number => (b ? a - b * quotientOf(a, b) : 0);

const found = new WeakMap<Term, readonly Term[] | undefined>();

/** Past this many unknowns, nobody needs to know which. */
const MOST_UNKNOWNS = 40;

/** The unknowns in a term, oldest first, unless there are very many. */
export function unknownsIn(term: Term): readonly Term[] | undefined {
  if (term.operation === 'unknown') return [term];
  if (found.has(term)) return found.get(term);
  const all = new Set<Term>();
  const isFew = term.args.every((arg) => {
    const own = unknownsIn(arg);
    own?.forEach((unknown) => all.add(unknown));
    return own && all.size <= MOST_UNKNOWNS;
  });
  const unknowns = isFew ? [...all].sort((a, b) => a.id - b.id) : undefined;
  found.set(term, unknowns);
  return unknowns;
}

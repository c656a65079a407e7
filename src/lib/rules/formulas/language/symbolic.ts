// What a formula's parts are while the solution is unknown. A list whose members depend on the solution is a fixed
// list with a condition on each member, and such a cell is a choice among cells.
import { isList, memberOf, type Type } from '../../../formula/types.ts';
import type { Term } from '../../../model/terms/term.ts';
import type { Terms } from '../../../model/terms/terms.ts';
import type { Cell } from '../../../puzzle/grid.ts';

/** At most one of these applies. If none does it is no cell, like the first of an empty list. */
export interface CellChoice {
  readonly choices: readonly { readonly cell: Cell; readonly when: Term }[];
}

export interface Member<Value = Symbolic> {
  readonly value: Value;
  /** It is in the list. */
  readonly when: Term;
  /** Follows from `when`. If it fails, the list has ended: no later member is in it either. */
  readonly reached: Term;
}

export type List<Value = Symbolic> = readonly Member<Value>[];
export type Lambda<Result = Symbolic> = (...args: Symbolic[]) => Result;
export type Symbolic = Term | CellChoice | readonly Member[] | string | ((...args: Symbolic[]) => Symbolic);

/** A value in a finished solution. A cell is its number, or `NO_CELL`. */
export type Plain = number | boolean | string | readonly Plain[] | ((...args: Plain[]) => Plain);

export const NO_CELL: Cell = -1;

/** What stands for a member that a list does not have. */
export const blankOf = (type: Type): Plain =>
  isList(type) ? [] : type === 'cell' ? NO_CELL : type === 'truth' ? false : 0;

export const listOf = <Value>(values: readonly Value[], { yes }: Terms): List<Value> =>
  values.map((value) => ({ value, when: yes, reached: yes }));

export function lifted(value: Plain, type: Type, terms: Terms): Symbolic {
  terms.budget.spend(1);
  if (isList(type))
    return listOf(
      (value as Plain[]).map((member) => lifted(member, memberOf(type), terms)),
      terms,
    );
  if (type === 'cell')
    return { choices: value === NO_CELL ? [] : [{ cell: value as Cell, when: terms.yes }] };
  return type === 'text' ? (value as string) : terms.constant(Number(value));
}

/** Those members that also meet a condition. */
export function narrowed<Value>(
  list: List<Value>,
  terms: Terms,
  condition: (member: Member<Value>, at: number) => Term,
): List<Value> {
  terms.budget.spend(list.length);
  return list
    .map((member, at) => ({ ...member, when: terms.and([member.when, condition(member, at)]) }))
    .filter(({ when }) => when !== terms.no);
}

/** One list after another. The end of an earlier one says nothing of the later. */
export const joined = <Value>(lists: readonly List<Value>[], { yes }: Terms): List<Value> =>
  lists.flatMap((list, at) =>
    at === lists.length - 1 ? list : list.map((member) => ({ ...member, reached: yes })),
  );

/** `a` if a test holds, and otherwise `b`. */
export function either(test: Term, a: Symbolic, b: Symbolic, type: Type, terms: Terms): Symbolic {
  if (test === terms.yes || test === terms.no) return test === terms.yes ? a : b;
  const sides = [test, terms.not(test)];
  if (isList(type))
    return joined(
      [a, b].map((list, side) => narrowed(list as List, terms, () => sides[side])),
      terms,
    );
  if (type !== 'cell') return terms.choose(test, a as Term, b as Term);
  const whens = new Map<Cell, Term>();
  [a, b].forEach((value, side) => {
    for (const { cell, when } of (value as CellChoice).choices)
      whens.set(cell, terms.or([whens.get(cell) ?? terms.no, terms.and([sides[side], when])]));
  });
  return { choices: [...whens].map(([cell, when]) => ({ cell, when })) };
}

/** The value of the first case that applies, or a blank. */
export const firstOf = (
  cases: readonly Pick<Member, 'value' | 'when'>[],
  type: Type,
  terms: Terms,
): Symbolic =>
  cases.reduceRight(
    (rest, { value, when }) => either(when, value, rest, type, terms),
    lifted(blankOf(type), type, terms),
  );

/** A function of a cell that may not be known yet. */
export const ofCell = <Result extends Symbolic>(
  { choices }: CellChoice,
  type: Type,
  terms: Terms,
  find: (cell: Cell) => Result,
): Result =>
  firstOf(
    choices.map(({ cell, when }) => ({ value: find(cell), when })),
    type,
    terms,
  ) as Result;

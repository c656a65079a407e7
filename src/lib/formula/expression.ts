import type { Type } from './types.ts';

/** What the checker must know of a word. Words of one name differ in what they take. */
export interface Signature {
  /** Its name, and for a function its parameters: `rows`, `count(list, test)`, `+(a, b)`. */
  readonly usage: string;
  readonly takes: readonly Type[];
  readonly gives: Type;
  /** Its definition in the language, unless the interpreter and the compiler each know it. */
  readonly means?: string;
}

export const nameOf = ({ usage }: Signature): string => usage.split('(')[0];
export const paramsOf = ({ usage }: Signature): string[] => usage.match(/(?<=\(|, )\w+/g) ?? [];

/** A checked formula. Definitions are spelled out, and each use of a cell for its digit is a call of `digit`. */
export type Expression<Word> = { readonly type: Type } & (
  | { readonly is: 'constant'; readonly value: number | boolean | string }
  | { readonly is: 'local'; readonly name: string }
  | { readonly is: 'list'; readonly members: readonly Expression<Word>[] }
  | { readonly is: 'word'; readonly word: Word; readonly args: readonly Expression<Word>[] }
  | { readonly is: 'function'; readonly params: readonly string[]; readonly body: Expression<Word> }
  | { readonly is: 'apply'; readonly callee: Expression<Word>; readonly args: readonly Expression<Word>[] }
  | {
      readonly is: 'if';
      readonly test: Expression<Word>;
      readonly then: Expression<Word>;
      readonly otherwise: Expression<Word>;
    }
);

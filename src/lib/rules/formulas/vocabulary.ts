import { nameOf } from '../../formula/expression.ts';
import type { FormulaKind } from '../../puzzle/formula-kind.ts';
import type { Ruleset } from '../../puzzle/ruleset.ts';
import { OWN_NAMES } from './names.ts';
import { CHAPTERS } from './words/index.ts';

export interface Entry {
  readonly name: string;
  /** Such as `count(list, test)`. A word that is written in two ways has two entries. */
  readonly usage: string;
  readonly help: string;
  readonly isFunction: boolean;
}

/** The words that a kind's formula can use under a ruleset, its own names first. */
export function vocabulary(kind: Pick<FormulaKind, 'place' | 'printed'>, ruleset: Ruleset): Entry[] {
  return [
    ...OWN_NAMES.filter((own) => own.isIn(kind)).map(({ name, help }) => ({
      name,
      usage: name,
      help,
      isFunction: false,
    })),
    ...CHAPTERS.flatMap(({ words }) => words)
      .filter((word) => !word.absence?.(ruleset))
      .map((word) => ({
        name: nameOf(word),
        usage: word.usage,
        help: word.help,
        isFunction: word.takes.length > 0,
      })),
  ];
}

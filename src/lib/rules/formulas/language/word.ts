import type { Signature } from '../../../formula/expression.ts';
import type { Type } from '../../../formula/types.ts';
import type { Terms } from '../../../model/terms/terms.ts';
import type { FormulaKind } from '../../../puzzle/formula-kind.ts';
import type { Solution } from '../../../puzzle/puzzle.ts';
import type { Ruleset } from '../../../puzzle/ruleset.ts';
import type { BoardView } from '../../core/kind.ts';
import type { Plain, Symbolic } from './symbolic.ts';

/** Where a formula is being read. */
export interface Site {
  readonly board: BoardView;
  readonly kind: FormulaKind;
  /** The type of what the word must give. */
  readonly type: Type;
}

export type Running = Site & { readonly solution: Solution };
export type Expanding = Site & { readonly terms: Terms };

/** The checker has seen to the arguments' types, which a list of all words cannot carry. */
type Taking<Context, Result> = (context: Context, ...args: never[]) => Result;

/** One word of the language. It has a definition, or is `fixed`, or has both `run` and `expand`. */
export type Word = Signature & {
  /** One sentence for the reference and for completion. */
  readonly help: string;
  /** Why a ruleset cannot use it. */
  absence?(ruleset: Ruleset): string | undefined;
  /** What is wrong with a text that it is given. */
  textFault?(text: string, ruleset: Ruleset): string | undefined;
  /** It reads where other clues are: those of the kind that it is given, or else of the formula's own. */
  readonly readsClues?: boolean;
  /** Swapping the colours of a shading may change its value. */
  readonly tellsColours?: boolean;
} & (
    | { readonly means: string }
    /** It depends on the board and its arguments alone, which are cells, numbers or texts. Of no cell it gives a blank. */
    | { readonly fixed: Taking<Site, Plain> }
    | {
        /** Its value in a finished solution. */
        readonly run: Taking<Running, Plain>;
        /** Its value in terms of the unknowns. Shares no logic with `run`, so that each checks the other. */
        readonly expand: Taking<Expanding, Symbolic>;
      }
  );

/** Words that belong together in the reference. */
export interface Chapter {
  readonly title: string;
  readonly words: readonly Word[];
}

/** `signed('count(list)', 'T[] -> number')`. Parameters' types are parted by `;`. */
export function signed(usage: string, types: string, help: string): Signature & { help: string } {
  const [gives, takes] = types.split(' -> ').reverse();
  return { usage, takes: takes?.split('; ') ?? [], gives, help };
}

export const defined = (usage: string, types: string, help: string, means: string): Word => ({
  ...signed(usage, types, help),
  means,
});

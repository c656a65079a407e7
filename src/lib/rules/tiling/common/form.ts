// How the ruleset editor shows a part: as a sentence with fields in it. Each field's `set` gives the changed part.
import type { Uses } from '../../../puzzle/ruleset.ts';

export type Form<Part> = readonly (string | Field<Part>)[];

export type Field<Part> = ChoiceField<Part> | NumberField<Part> | BoundsField<Part> | ChipsField<Part>;

interface Labelled {
  /** Names the field to a screen reader. No two fields of a form have the same. */
  readonly label: string;
}

interface ChoiceField<Part> extends Labelled {
  readonly type: 'choice';
  readonly value: string;
  /** The words for each value. */
  readonly options: Readonly<Record<string, string>>;
  set(value: string): Part;
}

interface NumberField<Part> extends Labelled {
  readonly type: 'number';
  readonly value: number;
  readonly least: number;
  readonly most: number;
  set(value: number): Part;
}

/** "At least … and at most …", where either may stay blank. */
interface BoundsField<Part> extends Labelled {
  readonly type: 'bounds';
  readonly value: Uses;
  readonly limit: number;
  set(value: Uses): Part;
}

/** Any of several things. It is shown under the sentence. */
interface ChipsField<Part> extends Labelled {
  readonly type: 'chips';
  readonly value: readonly string[];
  readonly options: readonly { readonly value: string; readonly words: string; readonly picture?: string }[];
  set(value: readonly string[]): Part;
}

export function choice<Value extends string, Part>(
  label: string,
  value: NoInfer<Value>,
  options: Readonly<Record<Value, string>>,
  set: (value: Value) => Part,
): Field<Part> {
  return { type: 'choice', label, value, options, set };
}

// A common rule that a form fills in. It writes an ordinary formula kind, which owes it nothing afterwards.
import type { FormulaKind, Setting } from '../../puzzle/formula-kind.ts';
import type { Ruleset } from '../../puzzle/ruleset.ts';
import type { Field, Form } from '../tiling/common/form.ts';

export type Settings = Readonly<Record<string, Setting>>;

/** The headings under which the rules are listed, in order. */
export const READY_MADE_GROUPS = {
  'tile-markers': 'Markers that count in the tiling',
  'tile-lines': 'Lines, cages and outside clues across tiles',
  'tile-rules': 'Rules for tiles',
  shading: 'Shading',
  cells: 'Cells',
  lines: 'Lines',
  cages: 'Cages',
  outside: 'Outside the grid',
  grid: 'The whole grid',
} as const;

export interface ReadyMade {
  readonly id: string;
  readonly title: string;
  readonly group: keyof typeof READY_MADE_GROUPS;
  /** Other words by which a setter may search for it. */
  readonly keywords: readonly string[];
  /** How a sentence of somebody else's rules names it. */
  readonly words: RegExp;
  /** The fields of a ruleset, one for each hidden layer that the formula speaks of. */
  readonly needs: readonly Exclude<keyof Ruleset, 'name' | 'boxes' | 'kinds'>[];
  readonly initial: Settings;
  /** Empty if there is nothing to choose. Here and in `define`, a missing or unknown setting is the initial one. */
  form(settings: Settings, size: number): Form<Settings>;
  /** Its `kind` is the rule's id, which `addKind` makes unique. */
  define(settings: Settings, size: number): FormulaKind;
}

/** One thing that a form asks. */
export interface Question<Value extends Setting> {
  readonly initial: Value;
  /** The stored answer if it is one on offer, and otherwise the nearest or the initial one. */
  read(stored: Setting | undefined, size: number): Value;
  field(value: Value, size: number, set: (value: Value) => Settings): Field<Settings>;
}

/** The first option is the initial one. */
export function oneOf<Value extends string>(
  label: string,
  options: Readonly<Record<Value, string>>,
): Question<Value> {
  const values = Object.keys(options) as Value[];
  return {
    initial: values[0],
    read: (stored) => values.find((value) => value === stored) ?? values[0],
    field: (value, _size, set) => ({ type: 'choice', label, value, options, set }),
  };
}

export function wholeNumber(
  label: string,
  initial: number,
  range: (size: number) => readonly [number, number],
): Question<number> {
  return {
    initial,
    read(stored, size) {
      const [least, most] = range(size);
      return Math.min(Math.max(Number.isInteger(stored) ? Number(stored) : initial, least), most);
    },
    field(value, size, set) {
      const [least, most] = range(size);
      return { type: 'number', label, value, least, most, set };
    },
  };
}

export type Definition = Omit<FormulaKind, 'kind' | 'readyMade'>;

export interface Recipe<Answers extends Settings>
  extends
    Pick<ReadyMade, 'id' | 'title' | 'group' | 'keywords' | 'words'>,
    Partial<Pick<ReadyMade, 'needs'>> {
  readonly questions?: { readonly [Key in keyof Answers]: Question<Answers[Key]> };
  /** The form's sentence. It may leave out a field that the other answers make idle. */
  form?(fields: Record<keyof Answers, Field<Settings>>, answers: Answers): Form<Settings>;
  define(answers: Answers, size: number): Definition;
}

export function readyMade<Answers extends Settings>(recipe: Recipe<Answers>): ReadyMade {
  const { id, title, group, keywords, words, needs = [] } = recipe;
  const questions = Object.entries<Question<Setting>>(recipe.questions ?? {});
  const each = <Value>(
    of: (question: Question<Setting>, key: string) => Value,
  ): Record<keyof Answers, Value> =>
    Object.fromEntries(questions.map(([key, question]) => [key, of(question, key)])) as Record<
      keyof Answers,
      Value
    >;
  const read = (settings: Settings, size: number): Answers =>
    each((question, key) => question.read(settings[key], size)) as Answers;
  return {
    id,
    title,
    group,
    keywords,
    words,
    needs,
    initial: each(({ initial }) => initial),
    form(settings, size) {
      const answers = read(settings, size);
      const fields = each((question, key) =>
        question.field(answers[key], size, (value) => ({ ...answers, [key]: value })),
      );
      return recipe.form?.(fields, answers) ?? [];
    },
    define(settings, size) {
      const answers = read(settings, size);
      return { kind: id, ...recipe.define(answers, size), readyMade: { id, settings: answers } };
    },
  };
}

// A kind as it is being written, when any field may still be blank or wrong.
import { withField } from '$lib/puzzle/edits.ts';
import {
  CLUE_PLACES,
  FIGURES,
  type FormulaKind,
  isRulePlace,
  type Place,
  PRINTED,
  RULE_PLACES,
} from '$lib/puzzle/formula-kind.ts';
import type { Clue } from '$lib/puzzle/puzzle.ts';
import { RULESET_LIMITS } from '$lib/puzzle/ruleset.ts';
import type { Design } from '$lib/rules/composing/design.ts';
import { kindsIn } from '$lib/rules/composing/kinds.ts';
import { settingsFault } from '$lib/rules/formulas/faults.ts';
import { clueSchema } from '$lib/rules/puzzle-schema.ts';
import { kindsOf } from '$lib/rules/registry.ts';
import * as v from 'valibot';
import { COLOURS } from './colours.ts';

export interface Writing {
  readonly kind: FormulaKind;
  /** What it was when the setter began. */
  readonly start: FormulaKind;
  /** It changes the ruleset's kind with its id, rather than adding one. */
  readonly changes?: boolean;
  /** The drawings that are to become its clues. */
  readonly drawings?: Drawings;
}

export interface Drawings {
  readonly picked: readonly Clue[];
  /** The others that look the same. */
  readonly alike: readonly Clue[];
  readonly withAlike: boolean;
}

export const chosenOf = (drawings: Drawings | undefined): readonly Clue[] =>
  drawings ? [...drawings.picked, ...(drawings.withAlike ? drawings.alike : [])] : [];

export const writtenKindSchema: v.GenericSchema<unknown, FormulaKind> = v.strictObject({
  kind: v.string(),
  name: v.string(),
  sentence: v.string(),
  place: v.picklist([...CLUE_PLACES, ...RULE_PLACES]),
  printed: v.optional(v.picklist(PRINTED)),
  look: v.optional(
    v.strictObject({
      figure: v.optional(v.picklist(Object.values(FIGURES).flat())),
      colour: v.optional(v.string()),
      label: v.optional(v.string()),
    }),
  ),
  formula: v.string(),
  allGiven: v.optional(v.boolean()),
  readyMade: v.optional(
    v.strictObject({
      id: v.string(),
      settings: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
    }),
  ),
});

export const writingSchema: v.GenericSchema<unknown, Writing> = v.strictObject({
  kind: writtenKindSchema,
  start: writtenKindSchema,
  changes: v.optional(v.boolean()),
  drawings: v.optional(
    v.strictObject({ picked: v.array(clueSchema), alike: v.array(clueSchema), withAlike: v.boolean() }),
  ),
});

export const titleOf = ({ name }: FormulaKind): string => name.trim() || 'Unnamed rule';

/** In a colour that none of the design's kinds has. */
export function blankKind(design: Design): FormulaKind {
  const used = kindsIn(design).map(({ look }) => look?.colour);
  const colour =
    [COLOURS.blue, ...Object.values(COLOURS)].find((each) => !used.includes(each)) ?? COLOURS.blue;
  return { kind: '', name: '', sentence: '', place: 'line', look: { figure: 'line', colour }, formula: '' };
}

/** The prefix keeps it from ever being the id of a standard kind. */
export function idFor(name: string): string {
  const words = name
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g) ?? ['rule'];
  return ['my', ...words].join('-').slice(0, 32).replace(/-$/, '');
}

/** Whether a tool other than the one with this id has the name. */
export function isNameTaken(name: string, { ruleset }: Design, id?: string): boolean {
  const plain = (text: string): string => text.trim().toLowerCase();
  return [...kindsOf(ruleset).values()].some((kind) => kind.id !== id && plain(kind.name) === plain(name));
}

export function freeName(name: string, design: Design): string {
  let free = name;
  for (let number = 2; isNameTaken(free, design); number++)
    free = `${name.replace(/ \d+$/, '').slice(0, RULESET_LIMITS.name - 3)} ${number}`;
  return free;
}

/** At another place, with a figure that can stand there. */
export function withPlace(kind: FormulaKind, place: Place): FormulaKind {
  if (isRulePlace(place)) return { ...kind, place };
  const figures: readonly string[] = FIGURES[place];
  const figure = kind.look?.figure;
  return {
    ...kind,
    place,
    look: { ...kind.look, figure: figure && figures.includes(figure) ? figure : FIGURES[place][0] },
  };
}

export const canBeAllGiven = (kind: FormulaKind): boolean =>
  !settingsFault({ ...kind, look: undefined, allGiven: true });

/** As a ruleset stores it. A writing holds on to what its place has no use for, in case the setter goes back. */
export function finished(kind: FormulaKind): FormulaKind {
  const { look, printed, allGiven, ...rule } = {
    ...kind,
    name: kind.name.trim(),
    sentence: kind.sentence.trim(),
  };
  if (isRulePlace(kind.place)) return rule;
  return {
    ...rule,
    ...(printed && { printed }),
    ...(look && { look: withField(look, 'label', look.label?.trim() || undefined) }),
    ...(allGiven && canBeAllGiven(kind) && { allGiven }),
  };
}

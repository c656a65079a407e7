// A design's formula kinds, as they are added, changed and carried from one design to another.
import { withField } from '../../puzzle/edits.ts';
import { type FormulaKind, isRulePlace } from '../../puzzle/formula-kind.ts';
import type { Ruleset } from '../../puzzle/ruleset.ts';
import type { Board } from '../board.ts';
import { PRESETS } from '../presets.ts';
import { readyMadeOf } from '../ready-made/index.ts';
import type { Design } from './design.ts';
import { spelling } from './spelling.ts';

export const kindsIn = ({ ruleset }: Design): readonly FormulaKind[] => ruleset.kinds ?? [];

export const kindIn = (design: Design, id: string): FormulaKind | undefined =>
  kindsIn(design).find(({ kind }) => kind === id);

/** Whether two kinds differ in their ids at most. */
export const sameKind = (a: FormulaKind, b: FormulaKind): boolean =>
  spelling({ ...a, kind: '' }) === spelling({ ...b, kind: '' });

export function withKinds({ size, ruleset }: Design, kinds: readonly FormulaKind[]): Design {
  return { size, ruleset: withField(ruleset, 'kinds', kinds.length ? kinds : undefined) };
}

/** In place of the kind with its id, or else after the others. */
export function withKind(design: Design, kind: FormulaKind): Design {
  const kinds = kindsIn(design);
  const index = kinds.findIndex((old) => old.kind === kind.kind);
  return withKinds(design, index < 0 ? [...kinds, kind] : kinds.with(index, kind));
}

export const withoutKind = (design: Design, id: string): Design =>
  withKinds(
    design,
    kindsIn(design).filter(({ kind }) => kind !== id),
  );

/** The kinds that the setter added to the preset that a design has the rules or the name of. All, if there is none. */
export function ownKinds(design: Design): FormulaKind[] {
  const { size, ruleset } = design;
  const bare = (rules: Ruleset): string => spelling({ ...rules, name: '', kinds: [] });
  const presets = PRESETS.map((preset) => preset.ruleset(size));
  const preset =
    presets.find(({ name }) => [name, `${name} variant`].includes(ruleset.name)) ??
    presets.find((each) => bare(each) === bare(ruleset));
  const brought = preset?.kinds?.map(spelling) ?? [];
  return kindsIn(design).filter((kind) => !brought.includes(spelling(kind)));
}

/** The switch that a kind has: its own if it is a whole-grid rule, or the one for "all are given". */
export const switchOf = ({ kind, place, allGiven }: FormulaKind): string | undefined =>
  isRulePlace(place) ? kind : allGiven ? `all-${kind}` : undefined;

/** A ready-made rule written anew. What its form leaves as it was stays as the setter has it, and so does their name. */
export function rewritten(kind: FormulaKind, before: FormulaKind, after: FormulaKind): FormulaKind {
  const follow = <Field>(own: Field, old: Field, now: Field): Field => (old === now ? own : now);
  const [own, old, now] = [kind, before, after].map(({ look }) => look ?? {});
  const figure = before.place === after.place ? follow(own.figure, old.figure, now.figure) : now.figure;
  const [colour, label] = [
    follow(own.colour, old.colour, now.colour),
    follow(own.label, old.label, now.label),
  ];
  const look = { ...(figure && { figure }), ...(colour && { colour }), ...(label && { label }) };
  const name = kind.name === before.name ? after.name : kind.name;
  const sentence = follow(kind.sentence, before.sentence, after.sentence);
  const hasLook = !isRulePlace(after.place) && Object.keys(look).length > 0;
  return withField({ ...after, kind: kind.kind, name, sentence }, 'look', hasLook ? look : undefined);
}

/** A ready-made rule follows the size, unless that would overwrite a formula or a sentence of the setter's own. */
export function resizedKind(kind: FormulaKind, from: number, to: number): FormulaKind {
  const { id = '', settings = {} } = kind.readyMade ?? {};
  const [before, after] = [from, to].map((size) => readyMadeOf(id)?.define(settings, size));
  if (!before || !after || before.formula !== kind.formula) return kind;
  return [kind.sentence, after.sentence].includes(before.sentence) ? rewritten(kind, before, after) : kind;
}

/** Another design, with the setter's own kinds and those that have clues. Of two with one id, the one with clues stays. */
export function carryingKinds(from: Design, to: Design, inUse: readonly string[]): Design {
  const own = ownKinds(from);
  return kindsIn(from)
    .filter((kind) => inUse.includes(kind.kind) || (own.includes(kind) && !kindIn(to, kind.kind)))
    .map((kind) => resizedKind(kind, from.size, to.size))
    .reduce(withKind, to);
}

/** A design that began from `before`, with what has since been done to the kinds of that. */
export function followingKinds(design: Design, before: Design, after: Design): Design {
  const gone = kindsIn(before).filter(({ kind }) => !kindIn(after, kind));
  return kindsIn(after)
    .filter((kind) => spelling(kind) !== spelling(kindIn(before, kind.kind)))
    .map((kind) => resizedKind(kind, after.size, design.size))
    .reduce(withKind, gone.map(({ kind }) => kind).reduce(withoutKind, design));
}

/** The names of the ruleset's own switches that no clue turns on. */
export const switchedOff = (board: Board): string[] =>
  kindsIn(board).flatMap((kind) => {
    const id = switchOf(kind);
    return id && !board.cluesOf(id).length ? board.kindOf({ kind: id }).name : [];
  });

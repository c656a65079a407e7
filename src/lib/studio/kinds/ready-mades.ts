import type { Drawn } from '$lib/formats/recognise/drawn.ts';
import { kindOfDrawn, lookAt, standsAt } from '$lib/formats/recognise/drawn-kind.ts';
import { type FormulaKind, isRulePlace, type Look } from '$lib/puzzle/formula-kind.ts';
import type { Ruleset } from '$lib/puzzle/ruleset.ts';
import { rewritten } from '$lib/rules/composing/kinds.ts';
import { READY_MADE, type ReadyMade, readyMadeOf, type Settings } from '$lib/rules/ready-made/index.ts';
import { search } from '../tools/toolbox.ts';
import { colourWord, recoloured } from './colours.ts';

/** A ready-made rule, with the kind that it starts as. */
export interface Ready {
  readonly rule: ReadyMade;
  readonly kind: FormulaKind;
}

const bySize = new Map<number, readonly Ready[]>();

export function readyAt(size: number): readonly Ready[] {
  const ready =
    bySize.get(size) ?? READY_MADE.map((rule) => ({ rule, kind: rule.define(rule.initial, size) }));
  bySize.set(size, ready);
  return ready;
}

export const searchReady = (ready: readonly Ready[], query: string): Ready[] =>
  search(
    ready,
    query,
    ({ rule, kind }) => `${rule.title} ${kind.name}`,
    ({ rule, kind }) => `${rule.title} ${rule.keywords.join(' ')} ${kind.sentence}`,
  );

/** Such as "needs tiling", if the ruleset lacks a layer that the rule speaks of. */
export function lackOf({ needs }: ReadyMade, ruleset: Ruleset): string | undefined {
  const lacking = needs.filter((layer) => !ruleset[layer]);
  return lacking.length ? `needs a hidden ${lacking.join(' and ')}` : undefined;
}

/** The rule whose form wrote a kind. None if the formula is no longer that form's, which would then overwrite it. */
export function formOf({ readyMade, formula }: FormulaKind, size: number): ReadyMade | undefined {
  const rule = readyMade && readyMadeOf(readyMade.id);
  return rule?.define(readyMade?.settings ?? {}, size).formula === formula ? rule : undefined;
}

const withLook = (kind: FormulaKind, look: Look): FormulaKind => ({
  ...kind,
  look,
  sentence: recoloured(kind.sentence, kind.look, look),
});

/** The sentence that a ready-made rule's form gives it, in the colour that it has. */
export function usualSentence(kind: FormulaKind, rule: ReadyMade, size: number): string {
  const { sentence, look } = rule.define(kind.readyMade?.settings ?? {}, size);
  return recoloured(sentence, look, kind.look);
}

/** With its form filled in otherwise. A sentence in the setter's own words stays, but for the colour that it names. */
export function withSettings(
  kind: FormulaKind,
  rule: ReadyMade,
  settings: Settings,
  size: number,
  look?: Look,
): FormulaKind {
  const [before, after] = [kind.readyMade?.settings ?? {}, settings].map((each) => rule.define(each, size));
  const changed = { ...rewritten(kind, before, after), ...(look && { look }) };
  const isOwn = kind.sentence !== usualSentence(kind, rule, size);
  return {
    ...changed,
    sentence: isOwn ? recoloured(kind.sentence, kind.look, changed.look) : usualSentence(changed, rule, size),
  };
}

/** A kind in the look of some drawings. Undefined if they do not stand at its place, or it would lose their numbers. */
export function lookingLike(kind: FormulaKind, drawn: readonly Drawn[]): FormulaKind | undefined {
  const { place, printed } = kind;
  if (isRulePlace(place) || !drawn.every((each) => standsAt(each, place))) return undefined;
  const theirs = kindOfDrawn(drawn).printed;
  const fits = theirs
    ? printed && (theirs !== 'numbers' || printed === theirs)
    : !printed || printed === 'optional-number';
  return fits ? withLook(kind, lookAt(drawn[0], place)) : undefined;
}

/** The settings after each choice of the form in turn has been given its best option. A tie changes nothing. */
function tuned(
  rule: ReadyMade,
  settings: Settings,
  size: number,
  score: (kind: FormulaKind) => number,
): Settings {
  const scoreOf = (each: Settings): number => score(rule.define(each, size));
  let best = settings;
  for (const index of rule.form(best, size).keys()) {
    const field = rule.form(best, size).at(index);
    if (typeof field !== 'object' || field.type !== 'choice') continue;
    for (const option of Object.keys(field.options).map((value) => field.set(value)))
      if (scoreOf(option) > scoreOf(best)) best = option;
  }
  return best;
}

const likeness = (a: Look | undefined, b: Look): number =>
  Number(a?.figure === b.figure) + Number(colourWord(a) === colourWord(b));

/** In another look. A form that asks for the figure or the colour is filled in to match, and so is the sentence. */
export function relooked(kind: FormulaKind, look: Look, size: number): FormulaKind {
  const rule = formOf(kind, size);
  if (!rule) return withLook(kind, look);
  const isSame = (other: FormulaKind): boolean =>
    (['formula', 'place', 'printed', 'allGiven'] as const).every((field) => other[field] === kind[field]);
  const settings = tuned(rule, kind.readyMade?.settings ?? {}, size, (other) =>
    isSame(other) ? likeness(other.look, look) : -1,
  );
  return withSettings(kind, rule, settings, size, look);
}

/** The rule with its form filled in to suit some drawings, if it can be: their place first, then numbers and look. */
export function readyLike({ rule }: Ready, drawn: readonly Drawn[], size: number): Ready[] {
  const settings = tuned(rule, rule.initial, size, (kind) =>
    drawn.every((each) => standsAt(each, kind.place))
      ? 1 + 3 * Number(!!lookingLike(kind, drawn)) + likeness(kind.look, drawn[0].look)
      : 0,
  );
  const kind = lookingLike(rule.define(settings, size), drawn);
  return kind ? [{ rule, kind }] : [];
}

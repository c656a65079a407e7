import { kindsIn, sameKind } from '$lib/rules/composing/kinds.ts';
import type { Offer, OfferSection } from '../tools/offers.ts';
import { search } from '../tools/toolbox.ts';
import type { KindEditor } from './kind-editor.svelte.ts';
import { lackOf, type Ready, readyAt, searchReady } from './ready-mades.ts';

/** A rule with nothing to choose is added at once. Any other opens its form. */
export function takeReady({ rule, kind }: Ready, kindEditor: KindEditor): void {
  if (rule.form(rule.initial, kindEditor.design.size).length) kindEditor.start(kind);
  else kindEditor.add(kind);
}

/** What the palette lists beside the puzzle's tools: the kept kinds, and for a query the ready-made rules too. */
export function offersOf(kindEditor: KindEditor, query: string): OfferSection[] {
  const { design, kept } = kindEditor;
  const present = kindsIn(design);
  const absent = kept.items.filter(({ value }) => !present.some((kind) => sameKind(kind, value)));
  const keptOffers = search(
    absent,
    query,
    ({ value }) => value.name,
    ({ value }) => `${value.name} ${value.sentence}`,
  ).map(({ key, value }): Offer => ({
    id: key,
    name: value.name,
    rule: value.sentence,
    looks: value,
    take: () => kindEditor.add(value),
  }));
  const readyOffers = (query ? searchReady(readyAt(design.size), query) : [])
    .filter((ready) => !present.some((kind) => sameKind(kind, ready.kind)))
    .map((ready): Offer => ({
      id: ready.rule.id,
      name: ready.rule.title,
      rule: ready.kind.sentence,
      looks: ready.kind,
      note: lackOf(ready.rule, design.ruleset),
      take: () => takeReady(ready, kindEditor),
    }))
    .sort((a, b) => Number(!!a.note) - Number(!!b.note));
  return [
    { title: 'Kept by you', offers: keptOffers },
    { title: 'Ready-made rules', offers: readyOffers },
  ];
}

import * as v from 'valibot';
import { listWords, withArticle } from '../../../english/words.ts';
import { withField } from '../../../puzzle/edits.ts';
import { RULESET_LIMITS, type Tiling } from '../../../puzzle/ruleset.ts';
import { unknownMarkerFaults, unknownShapeFaults } from '../common/faults.ts';
import { choice, type Field, type Form } from '../common/form.ts';
import { kindId, list, shapeName } from '../common/schemas.ts';
import { markerNoun } from '../common/words.ts';
import type { DigitRule } from '../digit-rules/index.ts';
import type { DigitRulePart } from '../digit-rules/part.ts';
import { demandDigitRule, obeys } from '../digit-rules/scope.ts';
import { markedCells } from '../markers/places.ts';
import type { TileRulePart } from './part.ts';

/** Such as "tile of shape L with a star". */
function scopeWords({ shapes, marker: kind }: DigitRule, { markers = [] }: Tiling): string {
  const marker = markers.find((each) => each.kind === kind);
  const shaped = shapes ? ` of shape ${listWords(shapes, 'or')}` : '';
  return `tile${shaped}${marker ? ` with ${withArticle(markerNoun(marker))}` : ''}`;
}

function scopeForm(rule: DigitRule, { catalogue: { shapes = [] }, markers = [] }: Tiling): Form<DigitRule> {
  const withShapes = (names: readonly string[]): DigitRule =>
    withField(rule, 'shapes', names.length ? names : undefined);
  const fields: Field<DigitRule>[] = [];
  if (shapes.length) {
    const options = { all: 'of any shape', some: 'of the shapes below' };
    fields.push(
      choice('Shapes it applies to', rule.shapes ? 'some' : 'all', options, (scope) =>
        withShapes(scope === 'all' ? [] : [shapes[0].name]),
      ),
    );
  }
  if (rule.shapes) {
    const options = shapes.map(({ name, picture }) => ({ value: name, words: name, picture }));
    fields.push({ type: 'chips', label: 'Shapes', value: rule.shapes, options, set: withShapes });
  }
  if (markers.length) {
    const options: Record<string, string> = {
      '': 'marked or not',
      ...Object.fromEntries(markers.map(({ kind, name }) => [kind, `marked “${name}”`])),
    };
    fields.push(
      choice('Marker it applies to', rule.marker ?? '', options, (kind) =>
        withField(rule, 'marker', kind || undefined),
      ),
    );
  }
  return ['In every tile', ...fields];
}

/** Makes a tile rule of a digit rule, which can then be limited to some shapes or to tiles with a marker. */
export function scoped(part: DigitRulePart<DigitRule>): TileRulePart<DigitRule> {
  const sentence = (rule: DigitRule, tiling: Tiling): string => part.sentence(rule, scopeWords(rule, tiling));
  return {
    name: part.initial.rule,
    title: part.title,
    section: 'rules',
    fields: {
      ...part.fields,
      shapes: v.optional(list(shapeName, 1, RULESET_LIMITS.shapes)),
      marker: v.optional(kindId),
    },
    initial: () => part.initial,
    sentence,
    comparesShapes: () => false,
    form: (rule, tiling) => [...scopeForm(rule, tiling), ...part.form(rule)],
    faults: (rule, subject, tiling) => [
      ...unknownMarkerFaults(subject, rule.marker === undefined ? [] : [rule.marker], tiling),
      ...unknownShapeFaults(subject, rule.shapes ?? [], tiling.catalogue),
      ...part.faults(rule, subject, tiling.catalogue),
    ],
    renamed(rule, renaming) {
      const marker = rule.marker && renaming.marker(rule.marker);
      const shapes = rule.shapes?.flatMap((name) => renaming.shape(name) ?? []);
      if ((rule.marker && !marker) || shapes?.length === 0) return undefined;
      return withField(withField(rule, 'shapes', shapes), 'marker', marker);
    },
    constrain(rule, tiling, { grid }, tiles) {
      // One that comes with a marker is stated by each of those, so that it goes when the marker does.
      if (rule.marker === undefined) demandDigitRule(rule, tiling, grid, tiles);
    },
    check(rule, tiling, { clues }, tiles) {
      const marked = rule.marker === undefined ? undefined : markedCells(clues, rule.marker);
      return tiles
        .filter((tile) => (marked?.some((cell) => tile.cells.includes(cell)) ?? true) && !obeys(tile, rule))
        .map(({ cells }) => ({ message: `A tile breaks this rule: ${sentence(rule, tiling)}`, cells }));
    },
    sample(random, size, { catalogue: { shapes = [] }, markers = [] }) {
      const names = random.shuffled(shapes.map(({ name }) => name)).slice(0, 1 + random.below(2));
      return {
        ...part.sample(random, size),
        ...(names.length && random.next() < 0.4 ? { shapes: names } : {}),
        ...(markers.length && random.next() < 0.5 ? { marker: random.pick(markers).kind } : {}),
      };
    },
  };
}

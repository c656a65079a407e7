import { listWords } from '../../english/words.ts';
import type { CatalogueShape, Ruleset, Tiling } from '../../puzzle/ruleset.ts';
import { parsePicture } from '../../tiles/shape.ts';
import { markerNoun } from './common/words.ts';
import { ruleSentence } from './tile-rules/index.ts';

type Warnings = Generator<string, void>;

const namesOf = (shapes: readonly CatalogueShape[]): string =>
  `${shapes.length > 1 ? 'shapes' : 'shape'} ${listWords(
    shapes.map(({ name }) => name),
    'and',
  )}`;

function* digitWarnings(tiling: Tiling, size: number): Warnings {
  const { catalogue, rules, markers = [] } = tiling;
  const isDigit = (value: number): boolean => value >= 1 && value <= size;
  const limit = `The digits run from 1 to ${size}`;
  const keyless = (catalogue.shapes ?? []).filter(({ number }) => number !== undefined && !isDigit(number));
  const named = new Set<CatalogueShape>();
  for (const rule of rules) {
    if (rule.rule !== 'occurs') continue;
    if (typeof rule.digit === 'number' && !isDigit(rule.digit)) {
      const sentence = ruleSentence(rule, tiling).slice(0, -1);
      yield `${limit}, so the rule “${sentence}” ${rule.times ? 'can never be met' : 'says nothing'}.`;
    }
    const shapes = keyless.filter(({ name }) => rule.shapes?.includes(name) ?? true);
    if (rule.digit !== 'number' || !rule.times || !shapes.length) continue;
    for (const shape of shapes) named.add(shape);
    yield `${limit}, so ${namesOf(shapes)} can never hold ${shapes.length > 1 ? 'their key digits' : 'its key digit'}.`;
  }
  const others = keyless.filter((shape) => !named.has(shape));
  for (const marker of others.length ? markers : []) {
    if (marker.reads === 'digit' && marker.gives === 'number')
      yield `${limit}, so no ${markerNoun(marker)} can stand in ${namesOf(others)}.`;
  }
}

/**
 * The parts of a ruleset without `rulesetFaults` that can never come into play on a grid of this size.
 * Unlike faults, they keep no puzzle from opening or from having solutions.
 */
export function rulesetWarnings({ tiling }: Ruleset, size: number): string[] {
  if (!tiling) return [];
  const overlong = (tiling.catalogue.shapes ?? []).filter(({ picture }) => {
    const { height, width } = parsePicture(picture);
    return Math.max(height, width) > size;
  });
  const room = overlong.length ? [`A ${size}×${size} grid has no room for ${namesOf(overlong)}.`] : [];
  return [...new Set([...room, ...digitWarnings(tiling, size)])];
}

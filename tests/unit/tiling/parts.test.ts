import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { Random } from '$lib/engine/random.ts';
import { BLANK_DESIGN } from '$lib/rules/composing/design.ts';
import { changedMarker, NEW_MARKERS, withNewMarker } from '$lib/rules/composing/parts.ts';
import { rulesetFaults } from '$lib/rules/ruleset-faults.ts';
import { rulesetSchema } from '$lib/rules/ruleset-schema.ts';
import { MEANING_NAMES } from '$lib/rules/tiling/meanings/index.ts';
import { TILE_RULES } from '$lib/rules/tiling/tile-rules/index.ts';

const TILING = Object.values(NEW_MARKERS).reduce(withNewMarker, {
  catalogue: {
    family: 'listed',
    shapes: [
      { name: 'A', picture: 'XX', number: 1 },
      { name: 'B', picture: 'XXX', number: 2 },
    ],
  },
  rules: [],
});
const rulesetOf = (parts) => ({ ...BLANK_DESIGN.ruleset, tiling: { ...TILING, ...parts } });

/** Whatever a setter could put in a field, as far as it is worth trying. */
function inputsOf(field) {
  if (field.type === 'choice') return Object.keys(field.options);
  if (field.type === 'number') return [field.least, field.most];
  if (field.type === 'bounds') return [{}, { least: 0, most: field.limit }];
  return [[], ...field.options.map(({ value }) => [value])];
}

test('no two rules share a name or a button', () => {
  for (const field of ['name', 'title'])
    expect(new Set(TILE_RULES.map((part) => part[field])).size).toBe(TILE_RULES.length);
});

describe.each(TILE_RULES)('the rule $name', (part) => {
  const random = new Random(1);
  const rules = [part.initial(TILING), ...Array.from({ length: 10 }, () => part.sample(random, 6, TILING))];

  test('is added without a fault', () => {
    expect(rulesetFaults(rulesetOf({ rules: [rules[0]] }), 6)).toEqual([]);
  });

  test('has a form that shows it, and gives only rules that a file can hold', () => {
    for (const rule of rules) {
      const fields = part.form(rule, TILING).filter((item) => typeof item !== 'string');
      expect(new Set(fields.map(({ label }) => label)).size).toBe(fields.length);
      for (const field of fields.filter(({ type }) => type === 'choice'))
        expect(Object.keys(field.options)).toContain(field.value);
      for (const changed of [
        rule,
        ...fields.flatMap((field) => inputsOf(field).map((input) => field.set(input))),
      ]) {
        const ruleset = rulesetOf({ rules: [changed] });
        expect(v.parse(rulesetSchema, JSON.parse(JSON.stringify(ruleset)))).toEqual(ruleset);
        expect(changed.rule).toBe(part.name);
        expect(part.sentence(changed, TILING)).toMatch(/^[A-Z](?!.*undefined).*\.$/);
      }
    }
  });

  test('outlives an edit that changes no name', () => {
    const same = { shape: (name) => name, marker: (kind) => kind };
    for (const rule of rules) expect(part.renamed(rule, same)).toStrictEqual(rule);
  });
});

test.each(MEANING_NAMES)('any marker can be made to give %s, and then have any look', (gives) => {
  for (const old of TILING.markers) {
    const marker = changedMarker(old, { gives });
    expect(marker.gives).toBe(gives);
    for (const each of [marker, ...['label', 'star'].map((look) => changedMarker(marker, { look }))])
      expect(rulesetFaults(v.parse(rulesetSchema, rulesetOf({ markers: [each] })), 6)).toEqual([]);
  }
});

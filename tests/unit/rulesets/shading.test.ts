import { expect, test } from 'vitest';
import { Random } from '$lib/engine/random.ts';
import { COLOUR_RULE_NAMES, SHADES, TILED_COLOURS } from '$lib/puzzle/shading.ts';
import { applyDesign } from '$lib/rules/composing/apply.ts';
import { BLANK_DESIGN, designFaults, designOf, rulesetField } from '$lib/rules/composing/design.ts';
import { switchShading, withColourRule, withTiledColour } from '$lib/rules/composing/shading.ts';
import { tidied } from '$lib/rules/composing/tidy.ts';
import { puzzleOf } from '../../support/tilings.ts';

const preset = (id, size = 6) => designOf(puzzleOf(size, id, []));

test('a shading takes the place of a tiling only if nothing is asked of the tiles', () => {
  expect(switchShading(BLANK_DESIGN, true).ruleset).toEqual({ name: 'My ruleset', boxes: true, shading: {} });
  expect(switchShading(preset('shikaku'), true).ruleset.tiling).toEqual(preset('shikaku').ruleset.tiling);
  const kinds = [{ kind: 'k', name: 'K', sentence: 'K.', place: 'edge', formula: 'sameTile(a, b)' }];
  expect(
    switchShading({ size: 6, ruleset: { ...BLANK_DESIGN.ruleset, kinds } }, true).ruleset.tiling,
  ).toBeDefined();
});

test('a rule that is taken off and put back leaves the preset', () => {
  const without = withColourRule(preset('yin-yang'), 'shaded', 'connected', false);
  expect(without.ruleset.shading.shaded).toEqual(['no-2x2']);
  expect(rulesetField(withColourRule(without, 'shaded', 'connected', true))).toBe('yin-yang');
});

test('groups become tiles with the coverage that they need, and what that drops is named', () => {
  const before = switchShading(preset('pentominoku', 9), true);
  const { design, dropped } = tidied(withTiledColour(before, 'unshaded'), before);
  expect(design.ruleset.tiling).toEqual({ ...before.ruleset.tiling, holes: undefined, partial: true });
  expect(dropped).toEqual(['the gap in the tiling at r5c5']);
  expect(tidied(switchShading(design, false), design).dropped).toEqual(['every rule about the shading']);
});

test('no run of edits leaves the tiles at odds with the shading', () => {
  const random = new Random(1);
  let design = switchShading(BLANK_DESIGN, true);
  for (let step = 0; step < 200; step++) {
    const edited = [
      () => switchShading(design, random.below(4) > 0),
      () => withTiledColour(design, random.pick([undefined, ...TILED_COLOURS])),
      () =>
        withColourRule(
          design,
          random.pick(SHADES),
          random.pick(COLOUR_RULE_NAMES.slice(0, 3)),
          !random.below(2),
        ),
    ][random.below(3)]();
    design = tidied(edited, design).design;
    expect(designFaults(design)).toEqual([]);
  }
});

test('given and assumed colours are listed before they go with the shading', () => {
  const [given, assumed] = [
    { kind: 'shaded', cells: ['r1c1'] },
    { kind: 'unshaded', cells: ['r2c2'] },
  ];
  const work = { puzzle: puzzleOf(6, 'yin-yang', [given]), assumptions: [assumed] };
  expect(applyDesign(work, preset('classic')).lostClues.map(({ clues }) => clues)).toEqual([
    [given],
    [assumed],
  ]);
  const kept = applyDesign(work, withColourRule(preset('yin-yang'), 'shaded', 'no-2x2', false)).work;
  expect([kept.puzzle.clues, kept.assumptions]).toEqual([[given], [assumed]]);
});

import { Random } from '$lib/engine/random.ts';
import { readPuzzleFile } from '$lib/formats/omino/file.ts';
import {
  BLANK_DESIGN,
  designFaults,
  designOf,
  designSchema,
  emptyPuzzleOf,
  honestlyNamed,
  presetDesign,
  resized,
  rulesetField,
  sameDesign,
} from '$lib/rules/composing/design.ts';
import {
  changedMarker,
  NEW_MARKERS,
  NEW_PAIRS,
  newRules,
  withNewMarker,
  withNewPair,
} from '$lib/rules/composing/parts.ts';
import {
  drawingFault,
  picturesOf,
  withFamily,
  withoutShapes,
  withShapeChanged,
  withShapes,
} from '$lib/rules/composing/shapes.ts';
import { tidied } from '$lib/rules/composing/tidy.ts';
import { PRESETS } from '$lib/rules/presets.ts';
import { rulesetFaults } from '$lib/rules/ruleset-faults.ts';
import { parsePicture } from '$lib/tiles/shape.ts';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { puzzleOf, WILD_PUZZLES } from '../../support/tilings.ts';

const preset = (id, size = 9) => designOf(puzzleOf(size, id));
const wild = (name) => designOf(readPuzzleFile(WILD_PUZZLES.find(({ id }) => id === name).text));
const tiled = (design, change) => ({
  ...design,
  ruleset: { ...design.ruleset, tiling: { ...design.ruleset.tiling, ...change } },
});
const withNewCount = (tiling) => ({
  ...tiling,
  rules: [...tiling.rules, ...Object.values(newRules(tiling, 'markers'))],
});
const namesOf = (catalogue) => catalogue.shapes.map(({ name }) => name).join(' ');

describe('presets', () => {
  test('an unchanged preset is written by its name, at every size', () => {
    for (const each of PRESETS) {
      for (const size of each.sizes) expect(rulesetField(presetDesign(each, size))).toBe(each.id);
    }
  });

  test('a changed preset is a variant, and is the preset again once the change is taken back', () => {
    const changed = honestlyNamed(tiled(preset('pentominoku'), { holes: ['r1c1'] }));
    expect(rulesetField(changed)).toMatchObject({ name: 'Pentominoku variant' });
    const back = honestlyNamed(tiled(changed, { holes: ['r5c5'], partial: false, pairs: [] }));
    expect(rulesetField(back)).toBe('pentominoku');
  });

  test('a preset follows the size, also past the sizes that it has a name for', () => {
    const larger = honestlyNamed(resized(preset('chaos-construction'), 10));
    expect(rulesetField(larger)).toMatchObject({
      name: 'Chaos Construction variant',
      tiling: { catalogue: { sizes: [10] } },
    });
    expect(rulesetField(honestlyNamed(resized(larger, 6)))).toBe('chaos-construction');
  });

  test('an empty puzzle is a sketch only where clues would be missing', () => {
    expect(emptyPuzzleOf(preset('shikaku')).stage).toBe('sketch');
    expect(emptyPuzzleOf(preset('pentominoku'))).toEqual(puzzleOf(9, 'pentominoku'));
  });
});

describe('faults', () => {
  test('areas that cannot add up are named', () => {
    expect(designFaults(tiled(BLANK_DESIGN, { catalogue: { family: 'any', sizes: [5] } }))).toEqual([
      expect.stringContaining('cannot add up to 36'),
    ]);
  });

  test('a rule at fault is quoted', () => {
    const [fault] = designFaults(
      tiled(BLANK_DESIGN, { rules: [{ rule: 'run' }, { rule: 'sum', is: 'equal', value: 'number' }] }),
    );
    expect(fault).toMatch(/^The rule “Every tile .*sum.*” uses the number of a shape/);
  });
});

describe('tidying', () => {
  test.each(WILD_PUZZLES)('$id has no fault and loses nothing', ({ id }) => {
    const design = wild(id);
    expect([designFaults(design), tidied(design, design)]).toEqual([[], { design, dropped: [] }]);
  });

  test('a rule goes with its marker, and does not widen to all tiles', () => {
    const before = preset('kropkiomino');
    const { design, dropped } = tidied(
      tiled(before, { markers: before.ruleset.tiling.markers.slice(0, 1) }),
      before,
    );
    expect(dropped).toEqual([expect.stringContaining('with a square')]);
    expect(design.ruleset.tiling.rules).toEqual([
      { rule: 'no-repeats' },
      { rule: 'marker-count', markers: ['size-circle'], least: 1, most: 1 },
      { rule: 'sum', is: 'divisible', value: 'size', marker: 'size-circle' },
    ]);
  });

  test('a rule goes with its last shape', () => {
    const before = wild('pentominous');
    const catalogue = withoutShapes(before.ruleset.tiling.catalogue, ['.XX/.X./XX.', 'XXXX/X...']);
    const { design, dropped } = tidied(tiled(before, { catalogue }), before);
    expect(dropped).toEqual([expect.stringContaining('of shape Z')]);
    expect(design.ruleset.tiling.rules[1]).toEqual({ rule: 'no-repeats', shapes: ['U', 'W', 'Y'] });
  });

  test('shading off a smaller grid is named as it goes', () => {
    const before = preset('pentominoku');
    expect(tidied(resized(before, 4), before).dropped).toEqual(['the gap in the tiling at r5c5']);
  });
});

describe('shapes', () => {
  test.each([
    ['rotation-and-reflection', [1, 1, 2, 5, 12, 35]],
    ['rotation', [1, 1, 2, 7, 18, 60]],
    ['translation', [1, 2, 6, 19, 63, 216]],
  ])('the pictures under %s are the known numbers of polyominoes', (sameUnder, counts) => {
    expect(
      counts.map((_, index) => picturesOf(index + 1, { family: 'listed', sameUnder }, 9).length),
    ).toEqual(counts);
  });

  test('shapes get their customary letters, and never one name twice', () => {
    const tetrominoes = withFamily({ family: 'any', sizes: [4] }, 'listed', 6);
    expect(namesOf(tetrominoes)).toBe('I L O S T');
    expect(namesOf(withShapes(tetrominoes, ['XXXXX', 'XX', 'XX/X.', 'X/X/X/X']))).toBe('I L O S T I5 1×2 3a');
    expect(withFamily(tetrominoes, 'any', 6).sizes).toEqual([4]);
  });

  test('rules follow a renamed shape', () => {
    const { tiling } = wild('pentominous').ruleset;
    const [shape] = tiling.catalogue.shapes;
    expect(withShapeChanged(tiling, shape, { ...shape, name: 'Boot' }).rules[1].shapes).toEqual([
      'Boot',
      'U',
      'W',
      'Y',
    ]);
  });

  test('a drawing is refused with its reason', () => {
    const faultOf = (picture, catalogue = preset('pentominoku').ruleset.tiling.catalogue) =>
      drawingFault(parsePicture(picture), catalogue, 9);
    expect(faultOf('X./.X')).toContain('joined');
    expect(faultOf('XXXXXXXXX/XXXXXXXX.')).toContain('at most 16');
    expect(faultOf('XXX/XX.')).toContain('already, as P');
    expect(faultOf('XX/X.', { family: 'rectangles' })).toContain('do not allow');
    expect(faultOf('XXX/X.X/XXX')).toBeUndefined();
  });
});

test('whatever is chosen for a marker stands, and the marker still makes sense', () => {
  const choices = {
    look: ['star', 'circle', 'label'],
    reads: ['digit', 'printed'],
    gives: ['nothing', 'size', 'shape', 'number'],
  };
  const design = preset('pentominoku');
  const random = new Random(1);
  let [marker] = design.ruleset.tiling.markers;
  for (let step = 0; step < 300; step++) {
    const field = random.pick(Object.keys(choices));
    const change = { [field]: random.pick(choices[field]) };
    marker = changedMarker(marker, change);
    expect(marker).toMatchObject(change);
    expect(rulesetFaults(tiled(design, { markers: [marker] }).ruleset, 9)).toEqual([]);
  }
});

test('any run of edits leaves a design that can be stored and speaks only of what it has', () => {
  for (let seed = 1; seed <= 40; seed++) {
    const random = new Random(seed);
    let design = presetDesign(random.pick(PRESETS.filter(({ ruleset }) => ruleset(6).tiling)), 6);
    for (let step = 0; step < 12; step++) {
      const { tiling } = design.ruleset;
      const { catalogue, rules, markers = [], pairs = [] } = tiling;
      const pictures = picturesOf(1 + random.below(5), catalogue, design.size).filter(() => random.below(2));
      const scope = { shapes: catalogue.shapes?.slice(-1).map(({ name }) => name), marker: markers[0]?.kind };
      const edited = random.pick([
        () => resized(design, 4 + random.below(4)),
        () =>
          tiled(design, {
            catalogue: withFamily(
              catalogue,
              random.pick(['any', 'rectangles', 'symmetric', 'listed']),
              design.size,
            ),
          }),
        () => tiled(design, { catalogue: random.pick([withShapes, withoutShapes])(catalogue, pictures) }),
        () =>
          tiled(design, {
            rules: [
              ...rules,
              random.pick(Object.values(newRules(tiling, 'rules'))),
              { rule: 'run', ...scope },
            ],
          }),
        () =>
          tiled(
            design,
            withNewCount(
              withNewMarker(
                { ...tiling, markers: markers.slice(-3) },
                random.pick(Object.values(NEW_MARKERS)),
              ),
            ),
          ),
        () =>
          tiled(
            design,
            withNewPair({ ...tiling, pairs: pairs.slice(-4) }, random.pick(Object.values(NEW_PAIRS))),
          ),
        () => tiled(design, { markers: markers.slice(1) }),
      ])();
      design = tidied(edited, design).design;
      expect(sameDesign(v.parse(designSchema, JSON.parse(JSON.stringify(design))), design)).toBe(true);
      expect(designFaults(design).join(' ')).not.toMatch(/does not have|not on a|not among|Two |the same/);
    }
  }
});

import { expect, test } from 'vitest';
import { parsePuzzle } from '../../../src/lib/formats/omino/file.ts';
import type { Catalogue, Marker, Ruleset, Tiling } from '../../../src/lib/puzzle/ruleset.ts';
import { areaFault } from '../../../src/lib/rules/tiling/area.ts';
import { rulesetFaults } from '../../../src/lib/rules/ruleset-faults.ts';
import { puzzleOf } from '../../support/tilings.ts';

const ruleset = (parts: Partial<Tiling>): Ruleset => ({
  name: 'Test',
  boxes: true,
  tiling: { catalogue: { family: 'any' }, rules: [], ...parts },
});
const listed = (...pictures: string[]): Catalogue => ({
  family: 'listed',
  shapes: pictures.map((picture, index) => ({ name: 'AB'[index], picture })),
});
const star: Marker = { kind: 'star', name: 'Star', look: 'star', reads: 'digit', gives: 'size' };

test.each<[string, Partial<Tiling>]>([
  ['Shape A is not in one piece', { catalogue: listed('X./.X') }],
  ['Shape A has no cells', { catalogue: listed('..') }],
  ['Shape A has 18 cells', { catalogue: listed('XXXXXX/XXXXXX/XXXXXX') }],
  ['Shapes A and B are the same shape', { catalogue: listed('XX/X.', '.X/XX') }],
  ['Shape A is not among', { catalogue: { ...listed('XX/X.'), family: 'rectangles' } }],
  ['has no shapes', { catalogue: listed() }],
  ['at least 2 is more than at most 1', { catalogue: { family: 'any', least: 2, most: 1 } }],
  ['at most 8 cells', { catalogue: { family: 'any', sizes: [9], least: 1 } }],
  ['r7c1 is not on a 6×6 grid', { holes: ['r7c1'] }],
  ['the marker "moon"', { rules: [{ rule: 'run', marker: 'moon' }] }],
  ['shape Q', { rules: [{ rule: 'run', shapes: ['Q'] }] }],
  ['shape A has none', { catalogue: listed('XX'), rules: [{ rule: 'sum', is: 'equal', value: 'number' }] }],
  ['only picked shapes have numbers', { markers: [{ ...star, gives: 'number' }] }],
  ['"given" is already a standard clue', { markers: [{ ...star, kind: 'given' }] }],
  ['look the same', { markers: [star, { ...star, kind: 'other' }] }],
  ['needs a printed value', { markers: [{ ...star, look: 'label' }] }],
])('finds the fault: %s', (words, parts) => {
  expect(rulesetFaults(ruleset(parts), 6)).toEqual([expect.stringContaining(words)]);
});

test.each<[string, Partial<Tiling>]>([
  [
    'cannot add up to 36 cells. They can add up to 35, so shade 1 more',
    { catalogue: { family: 'any', sizes: [5] } },
  ],
  ['at most 20 cells', { catalogue: { family: 'any', sizes: [4], most: 1 } }],
  [
    'cover 60 cells, but there are only 36',
    { catalogue: { family: 'any', sizes: [5], least: 1 }, partial: true },
  ],
  ['No tile of 9 cells', { catalogue: { family: 'any', sizes: [9] }, rules: [{ rule: 'no-repeats' }] }],
])('finds that the areas are wrong: %s', (words, parts) => {
  expect(areaFault(ruleset(parts), 6)).toContain(words);
});

test('a hole or partial coverage can mend the areas', () => {
  const catalogue: Catalogue = { family: 'any', sizes: [5] };
  expect(areaFault(ruleset({ catalogue, holes: ['r1c1'] }), 6)).toBeUndefined();
  expect(areaFault(ruleset({ catalogue, partial: true }), 6)).toBeUndefined();
});

test.each([
  ['sizes', { catalogue: { family: 'any', sizes: [17] } }],
  ['picture', { catalogue: listed('##') }],
  ['colour', { colour: 'red' }],
  ['value', { rules: [{ rule: 'sum', is: 'divisible', value: 0 }] }],
])('a file with a bad "%s" is refused by that name', (field, parts) => {
  expect(() => parsePuzzle(puzzleOf(6, ruleset(parts as Partial<Tiling>)))).toThrow(field);
});

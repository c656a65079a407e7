import { expect, test } from 'vitest';
import { applyDesign } from '$lib/rules/composing/apply.ts';
import {
  designFaults,
  designOf,
  emptyPuzzleOf,
  honestlyNamed,
  resized,
} from '$lib/rules/composing/design.ts';
import {
  carryingKinds,
  followingKinds,
  kindIn,
  kindsIn,
  withKind,
  withoutKind,
} from '$lib/rules/composing/kinds.ts';
import { resolveRuleset } from '$lib/rules/presets.ts';
import { readyMadeOf } from '$lib/rules/ready-made/index.ts';
import { classicWith, formulaKind } from '../../support/kinds.ts';

const preset = (id, size = 6) => ({ size, ruleset: resolveRuleset(id, size) });
const workOf = (design, clues = []) => ({ puzzle: { ...emptyPuzzleOf(design), clues }, assumptions: [] });
const ids = (design) => kindsIn(design).map(({ kind }) => kind);
const LINE = { kind: 'my-kind', cells: ['r1c1', 'r1c2'] };
const RULE = formulaKind({
  kind: 'my-rule',
  name: 'My rule',
  place: 'every-edge',
  formula: 'sum(cells) != 5',
});

test('a preset with a kind added keeps its name, follows the size, and is the preset again without it', () => {
  const design = withKind(preset('chaos-construction'), formulaKind());
  expect(honestlyNamed(design).ruleset.name).toBe('Chaos Construction');
  expect(resized(design, 8)).toEqual(withKind(preset('chaos-construction', 8), formulaKind()));
  expect(applyDesign(workOf(design), withoutKind(design, 'my-kind')).work.puzzle.ruleset).toBe(
    'chaos-construction',
  );
});

test('a kind and its clues outlast a change of size and of ruleset', () => {
  const design = { size: 6, ruleset: classicWith(formulaKind()) };
  for (const next of [resized(design, 9), carryingKinds(design, preset('fillomino'), [])]) {
    const { work, lostClues } = applyDesign(workOf(design, [LINE]), next);
    expect([work.puzzle.clues, lostClues]).toEqual([[LINE], []]);
    expect(kindIn(designOf(work.puzzle), 'my-kind')).toEqual(formulaKind());
  }
});

test('a ready-made rule is written anew for another size, under the name that it was given', () => {
  const { define } = readyMadeOf('anti-leaper');
  const kind = { ...define({ along: 7, across: 1 }, 9), name: 'Far leaper' };
  const [smaller] = kindsIn(resized({ size: 9, ruleset: classicWith(kind) }, 4));
  expect(smaller).toEqual({ ...define({ along: 3, across: 1 }, 4), name: 'Far leaper' });
});

test('a formula about tiles is a fault, by name, where there are none', () => {
  const design = withKind(preset('fillomino'), formulaKind({ formula: 'countTiles(cells) > 1' }));
  expect(designFaults(design)).toEqual([]);
  expect(designFaults(carryingKinds(design, preset('classic'), []))).toEqual([
    expect.stringMatching(/My kind.*countTiles/),
  ]);
});

test('a new whole-grid rule is on, and one that was switched off stays off', () => {
  const design = withKind(preset('classic'), RULE);
  const on = [{ kind: 'my-rule', cells: [] }];
  expect(applyDesign(workOf(preset('classic')), design).work.puzzle.clues).toEqual(on);
  expect(emptyPuzzleOf(design).clues).toEqual(on);
  expect(applyDesign(workOf(design), withKind(design, formulaKind())).work.puzzle.clues).toEqual([]);
});

test('a changed formula is a new meaning, and a changed look is none', () => {
  const design = withKind(preset('classic'), formulaKind());
  const notesOf = (fields) =>
    applyDesign(workOf(design, [LINE]), withKind(design, formulaKind(fields))).notes;
  expect(notesOf({ formula: 'odd(sum(cells))' })).toEqual([expect.stringContaining('new meaning')]);
  expect(notesOf({ look: { colour: '#112233' }, sentence: 'Reworded.' })).toEqual([]);
});

test('changes that wait in the ruleset editor take in what has been done to the kinds since', () => {
  const before = withKind(preset('classic'), formulaKind());
  const after = withKind(withoutKind(before, 'my-kind'), RULE);
  const waiting = withKind(resized(before, 9), formulaKind({ kind: 'my-other' }));
  const followed = followingKinds(waiting, before, after);
  expect([followed.size, ids(followed)]).toEqual([9, ['my-other', 'my-rule']]);
});

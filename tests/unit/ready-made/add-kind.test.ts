import { expect, test } from 'vitest';
import { addKind } from '$lib/rules/composing/add-kind.ts';
import { designOf, honestlyNamed, resized } from '$lib/rules/composing/design.ts';
import { readyMadeOf } from '$lib/rules/ready-made/index.ts';
import { puzzleOf } from '../../support/tilings.ts';

const made = (id, settings = {}, size = 9) => readyMadeOf(id).define(settings, size);

test('a kind is added once, and another of the same rule gets an id of its own', () => {
  const first = addKind(puzzleOf(9, 'classic'), made('ten-line'));
  expect(first.puzzle.ruleset).toMatchObject({ name: 'Classic sudoku', kinds: [{ kind: 'ten-line' }] });
  expect(addKind(first.puzzle, made('ten-line'))).toEqual(first);
  expect(addKind(first.puzzle, made('ten-line', { total: 12 })).id).toBe('ten-line-2');
  expect(addKind(first.puzzle, { ...made('parity-line'), kind: 'xv' }).id).toBe('xv-2');
});

test('a whole-grid rule is switched on, and so is "all are given"', () => {
  let { puzzle } = addKind(puzzleOf(9, 'classic'), made('anti-leaper'));
  ({ puzzle } = addKind(puzzle, made('prime-cell', { given: 'all' })));
  ({ puzzle } = addKind(puzzle, made('anti-leaper')));
  expect(puzzle.clues.map(({ kind }) => kind)).toEqual(['anti-leaper', 'all-prime-cell']);
});

test('a preset that has the kind stays a preset, and a full ruleset says so', () => {
  expect(addKind(puzzleOf(6, 'chaos-construction'), made('sight-arrows', {}, 6)).puzzle.ruleset).toBe(
    'chaos-construction',
  );
  let puzzle = puzzleOf(9, 'classic');
  for (let total = 2; total < 26; total++) ({ puzzle } = addKind(puzzle, made('ten-line', { total })));
  expect(() => addKind(puzzle, made('parity-line'))).toThrow('at most 24');
});

test('tiles and ready-made rules follow a change of size, but a reworded rule stays', () => {
  const reworded = { ...made('prime-cell', { sort: 'low' }), sentence: 'Mine.' };
  const { puzzle } = addKind(
    addKind(puzzleOf(9, 'chaos-construction'), made('block-entropy')).puzzle,
    reworded,
  );
  const { ruleset } = honestlyNamed(resized(designOf(puzzle), 6));
  expect([ruleset.name, ruleset.tiling.catalogue.sizes]).toEqual(['Chaos Construction', [6]]);
  expect(ruleset.kinds.slice(-2)).toEqual([made('block-entropy', {}, 6), reworded]);
});

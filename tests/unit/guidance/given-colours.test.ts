import { expect, test } from 'vitest';
import { usualKinds } from '$lib/guidance/kinds.ts';
import { setToward } from '$lib/guidance/set-toward.ts';
import { Board } from '$lib/rules/board.ts';
import { puzzleOf } from '../../support/tilings.ts';

test('setting toward a grade gives few colours away', () => {
  const board = new Board(puzzleOf(6, 'yin-yang', []));
  const steps = setToward(board, { kinds: usualKinds(board), seed: 3, grade: 2, results: 1, attempts: 1 });
  let step = steps.next();
  while (!step.done) step = steps.next();
  const { clues } = step.value.results[0].puzzle;
  expect(clues.filter(({ kind }) => kind.endsWith('shaded')).length).toBeLessThan(9);
});

test('even the first result on the way leaves most colours to the solver', () => {
  const board = new Board(puzzleOf(6, 'yin-yang', []));
  const steps = setToward(board, { kinds: usualKinds(board), seed: 10 });
  let step = steps.next();
  while (!step.value?.results.length) step = steps.next();
  const { clues } = step.value.results[0].puzzle;
  expect(clues.filter(({ kind }) => kind.endsWith('shaded')).length).toBeLessThan(18);
});

test('islands are outlined by colours, and not by walls', () => {
  const kinds = usualKinds(new Board(puzzleOf(6, 'nurikabe', [])));
  expect(kinds).toEqual(expect.arrayContaining(['shaded', 'unshaded', 'water-arrows']));
  expect(kinds).not.toContain('wall');
});

import { expect, test } from 'vitest';
import { withSymmetry } from '$lib/studio/tools/design-edits.ts';
import { unmatched } from '$lib/studio/tools/mirroring.ts';
import { setter } from '../../support/editor.ts';

function under(symmetry, fields = {}) {
  const user = setter(fields);
  user.editor.redesign(withSymmetry(symmetry, user.draft));
  return user;
}

const places = ({ clues }) => clues.map(({ cells }) => cells.join(' ')).sort();

test('a click places and removes a whole orbit as one edit, and once on an axis', () => {
  const user = under('quarter-turn', { ruleset: 'kropkiomino', stage: 'sketch' });
  user.take('size-circle').click('r1c2', 'r5c5');
  expect(places(user)).toEqual(['r1c2', 'r2c9', 'r5c5', 'r8c1', 'r9c8']);
  expect(user.draft.steps).toHaveLength(4);
  expect(places(user.click('r9c8'))).toEqual(['r5c5']);
});

test('a line keeps its direction, and its image grows and goes with it', () => {
  const user = under('half-turn').take('thermometer').drag('r1c1', 'r1c2').drag('r1c2', 'r2c2');
  expect(places(user)).toEqual(['r1c1 r1c2 r2c2', 'r9c9 r9c8 r8c8']);
  expect(user.keys('Delete').clues).toEqual([]);
});

test('a cage and its image have their own sums, and never overlap', () => {
  const user = under('left-right').take('killer-cage').drag('r1c1', 'r1c2').keys('9');
  expect(user.clues.map(({ value }) => value)).toEqual([undefined, 9]);
  user.drag('r1c9', 'r2c9');
  expect(user.clues).toEqual([
    { kind: 'killer-cage', cells: ['r1c8', 'r1c9', 'r2c9'] },
    { kind: 'killer-cage', cells: ['r1c1', 'r1c2', 'r2c1'], value: 9 },
  ]);
  expect(user.drag('r5c4', 'r5c5').clues).toHaveLength(3);
});

test('a given is not copied: its image is asked for, survives retyping, and is deleted with it', () => {
  const user = under('half-turn').click('r1c1').keys('5');
  expect(unmatched('half-turn', user.draft.board).map(({ cells }) => cells)).toEqual([[80]]);
  user.click('r9c9').keys('3').pause().keys('4');
  expect(user.clues.map(({ value }) => value)).toEqual([5, 4]);
  expect(user.keys('Delete').clues).toEqual([]);
});

test('a locked clue is not deleted, muted, retyped or taken along by its image', () => {
  const user = under('half-turn').click('r9c9').keys('3').click('r1c1').keys('5', 'Shift+M');
  const { clues } = user;
  const attempts = [
    ['r1c1', 'Delete'],
    ['r1c1', 'M'],
    ['r1c1', '6'],
    ['r9c9', 'Delete'],
  ];
  for (const [cell, key] of attempts) {
    expect(user.click(cell).keys(key).clues).toBe(clues);
    expect(user.editor.activeClue.refusal).toBe('Given digit 5 r1c1 is locked. Unlock it first.');
  }
  expect(user.click('r1c1').keys('Shift+M', 'Delete').clues).toEqual([]);
});

test('the lock holds a piece and a border, and the design goes when it asks for nothing', () => {
  const user = setter({ ruleset: 'pentominoku' });
  user.take('tool:piece').drag('r1c1', 'r1c5').take('tool:border').click('r3c3 r3c4');
  user.take('tool:lock').click('r1c3', 'r3c3 r3c4');
  expect(user.draft.work.design.locked).toEqual(user.draft.work.assumptions);
  expect(user.take('tool:piece').click('r1c3').draft.work.assumptions).toHaveLength(2);
  user.take('tool:lock').click('r1c3', 'r3c3 r3c4').take('tool:bar').drag('r2c1', 'r2c3').click('r2c2');
  expect(user.draft.work.design).toEqual({ locked: [], barred: ['r2c1', 'r2c3'] });
  expect(user.drag('r2c1', 'r2c3').draft.work.design).toBeUndefined();
});

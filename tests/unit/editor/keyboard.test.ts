import { describe, expect, test } from 'vitest';
import { chordOf, commandOf, digitOf, SHORTCUTS } from '$lib/studio/tools/shortcuts.ts';
import { speechOf } from '$lib/studio/tools/speech.ts';
import { setter } from '../../support/editor.ts';

const givens = (user) => user.clues.map(({ cells, value }) => `${cells} ${value}`);

describe('givens', () => {
  test('go into every selected cell, and Delete takes them out', () => {
    const user = setter().drag('r1c1', 'r1c2').shiftDrag('r5c5').shiftDrag('r1c2').keys('4');
    expect(givens(user)).toEqual(['r1c1 4', 'r5c5 4']);
    expect(givens(user.click('r1c1').keys('Delete'))).toEqual(['r5c5 4']);
  });

  test('the arrows go round the edge, and with Shift select', () => {
    const user = setter().click('r1c1').keys('ArrowLeft', 'Shift+ArrowDown', '2');
    expect(givens(user)).toEqual(['r1c9 2', 'r2c9 2']);
  });

  test('two keys make a digit above 9, as one edit, only on a grid that has it', () => {
    const user = setter({ size: 12 })
      .click('r1c1')
      .keys('1', '2', 'ArrowRight', '1', '3', 'ArrowRight', '1', '0');
    user.keys('ArrowRight', '1', ',', '2');
    expect(givens(user)).toEqual(['r1c1 12', 'r1c3 10', 'r1c4 2']);
    expect(user.draft.steps[1].label).toBe('Set given digit 12 r1c1');
  });

  test('a digit that the grid lacks is refused', () => {
    const user = setter({ size: 6 }).click('r1c1').keys('5', '7');
    expect(givens(user)).toEqual(['r1c1 5']);
    expect(user.editor.activeClue.refusal).toContain('from 1 to 6');
  });

  test('can be typed while a marker is the tool', () => {
    const user = setter({ ruleset: 'pentominoku' }).take('star').click('r2c2').keys('8');
    expect(user.clues.map(({ kind }) => kind)).toEqual(['star', 'given']);
  });
});

describe('without a pointer', () => {
  test.each([
    ['white-dot', 'ArrowRight ArrowRight ArrowDown Enter', { cells: ['r1c2', 'r2c2'] }],
    ['quadruple', 'ArrowDown Enter 3', { cells: ['r2c1', 'r2c2', 'r3c1', 'r3c2'], values: [3] }],
    [
      'killer-cage',
      'Shift+ArrowRight Shift+ArrowDown Enter 1 2',
      { cells: ['r1c1', 'r1c2', 'r2c2'], value: 12 },
    ],
    ['thermometer', 'Shift+PageDown ArrowRight Enter', { cells: ['r1c1', 'r2c2', 'r2c3'] }],
    ['arrow', 'Shift+ArrowRight Ctrl+Enter Shift+ArrowDown Enter', { lines: [['r1c2', 'r2c2']] }],
    ['clone', 'Enter PageDown PageDown PageDown Enter', { cells: ['r1c1'], lines: [['r4c4']] }],
    ['sandwich', 'ArrowRight ArrowDown Enter 0', { from: 'r10c2', value: 0 }],
    ['little-killer', 'ArrowRight Enter Enter 5', { from: 'r0c2', cells: ['r1c1'] }],
  ])('%s', (id, keys, clue) => {
    expect(
      setter()
        .take(id)
        .keys(...keys.split(' ')).clues,
    ).toMatchObject([{ kind: id, ...clue }]);
  });

  test('Delete acts where the cursor is, not on the clue it has left', () => {
    const user = setter().take('odd').keys('Enter', 'ArrowRight', 'Enter', 'ArrowLeft', 'Delete');
    expect(user.clues).toEqual([{ kind: 'odd', cells: ['r1c2'] }]);
  });

  test('Escape drops a stroke', () => {
    expect(setter().take('renban').keys('Shift+ArrowRight', 'Escape', 'Enter').clues).toEqual([]);
  });

  test('Enter picks the clues of a cell in turn, to mute or delete', () => {
    const user = setter().take('killer-cage').drag('r1c1', 'r1c2').take('odd').click('r1c1');
    user.take('tool:pick').keys('Enter', 'm', 'Enter', 'Delete');
    expect(user.clues).toEqual([{ kind: 'odd', cells: ['r1c1'], muted: true }]);
  });

  test('the cursor is described', () => {
    const user = setter({ ruleset: 'pentominoku' }).take('killer-cage').drag('r5c5', 'r5c6').keys('9');
    user.take('given').click('r5c5');
    expect(speechOf(user.editor, null)).toBe('r5c5, shaded, Killer cage 9 with r5c6');
    user.take('tool:border').keys('ArrowLeft', 'ArrowLeft', 'ArrowUp', 'Enter');
    expect(speechOf(user.editor, null)).toBe('Edge of r4c4 and r5c4, no clue, assumed border');
  });
});

describe('the shortcuts table', () => {
  test('gives no chord two meanings in one scope', () => {
    for (const scope of ['editor', 'play']) {
      const chords = SHORTCUTS.filter(({ scopes }) => scopes.includes(scope))
        .flatMap(({ shortcuts }) => shortcuts)
        .flatMap(({ keys, also = [] }) => [...keys, ...also]);
      expect(new Set(chords).size).toBe(chords.length);
    }
  });

  test('reads digits by their place, and letters on any layout', () => {
    expect(digitOf({ key: 'é', code: 'Digit2' })).toBe(2);
    expect(commandOf({ key: 'Home', code: 'Numpad7' }, 'editor', true)).toBe('digit');
    expect(chordOf({ key: 'z', code: 'KeyY', metaKey: true })).toBe('Ctrl+Z');
    expect(chordOf({ key: 'Я', code: 'KeyZ', ctrlKey: true, shiftKey: true })).toBe('Ctrl+Shift+Z');
    expect(chordOf({ key: '?', code: 'Minus', shiftKey: true })).toBe('?');
  });

  test.each([
    ['German', { key: '/', code: 'Digit7', shiftKey: true }, 'palette'],
    ['Russian', { key: '?', code: 'Digit7', shiftKey: true }, 'help'],
    ['Brazilian', { key: '/', code: 'KeyQ', ctrlKey: true, altKey: true }, 'palette'],
    ['French', { key: '7', code: 'Digit7', shiftKey: true }, 'digit'],
    ['French', { key: '&', code: 'Digit1' }, 'digit'],
    ['Hungarian', { key: '0', code: 'Backquote' }, 'digit'],
  ])('reads the signs of a %s layout', (_, event, command) => {
    expect(commandOf(event, 'editor', true)).toBe(command);
  });

  test('keeps Shift+7 a corner mark in play', () => {
    expect(commandOf({ key: '?', code: 'Digit7', shiftKey: true }, 'play', true)).toBe('type');
  });

  test('leaves Enter and the arrows to a focused button', () => {
    expect(commandOf({ key: 'Enter', code: 'Enter' }, 'editor', false)).toBeUndefined();
  });
});

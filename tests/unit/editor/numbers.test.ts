import { describe, expect, test } from 'vitest';
import { setter } from '../../support/editor.ts';

const values = (user) => user.clues.map(({ value }) => value);
const cage = () => setter().take('killer-cage').drag('r1c1', 'r1c3');

describe('a pause starts a new number', () => {
  test('on a cage', () => {
    expect(values(cage().keys('4').pause().keys('1', '1'))).toEqual([11]);
    expect(values(cage().keys('3').pause().keys('7'))).toEqual([7]);
    expect(values(cage().keys('3', '7'))).toEqual([37]);
  });

  test('in a cell, and in a list of digits', () => {
    expect(values(setter({ size: 12 }).click('r1c1').keys('1').pause().keys('2'))).toEqual([2]);
    const user = setter({ size: 12 }).take('quadruple').click('r1c1 r2c2');
    expect(user.keys('1').pause().keys('2', '1', '2').clues[0].values).toEqual([1, 2, 12]);
  });

  test('but not after Backspace', () => {
    expect(values(cage().keys('1', '7', 'Backspace').pause().keys('5'))).toEqual([15]);
  });
});

describe('a number out of range', () => {
  test('is refused whole, with the reason, and the value before it stays', () => {
    const user = cage().keys('1', '7').pause().keys('4', '6');
    expect(values(user)).toEqual([17]);
    expect(user.editor.activeClue.refusal).toBe(
      'Killer cage not changed. Its value must be from 1 to 45, not 46.',
    );
    expect(values(user.keys('1'))).toEqual([17]);
    expect(values(user.pause().keys('9'))).toEqual([9]);
    expect(user.editor.activeClue.refusal).toBe('');
  });

  test('leaves a new cage blank, and a new outside clue unplaced', () => {
    expect(values(cage().keys('5', '2', 'Escape'))).toEqual([undefined]);
    const user = setter().take('skyscraper').click('r0c1').keys('1', '2');
    expect(user.clues).toEqual([]);
    expect(user.editor.activeClue.refusal).toContain('not 12');
  });

  test('is mended with Backspace', () => {
    expect(values(cage().keys('4', '6', 'Backspace', '5'))).toEqual([45]);
  });

  test('leaves the given that was there', () => {
    const user = setter({ size: 12 }).click('r1c1').keys('5', '7', '1', '3');
    expect(values(user)).toEqual([7]);
    expect(user.editor.activeClue.refusal).toContain('not 13');
  });

  test('is named when it is one of a list', () => {
    const user = setter({ size: 6 }).take('quadruple').click('r1c1 r2c2').keys('2', '7');
    expect(user.clues[0].values).toEqual([2]);
    expect(user.editor.activeClue.refusal).toContain('from 1 to 6, not 7');
  });
});

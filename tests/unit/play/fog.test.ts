import { expect, test } from 'vitest';
import { finish } from '../../../src/lib/counting/steps.ts';
import { cluesShown } from '../../../src/lib/play/clues-shown.ts';
import { conflicts } from '../../../src/lib/play/conflicts.ts';
import { finalCheck } from '../../../src/lib/play/final-check.ts';
import { findFogKey } from '../../../src/lib/play/fog-key.ts';
import { handoutOf, throughFog } from '../../../src/lib/play/handout.ts';
import { findHint, withStep } from '../../../src/lib/play/hint.ts';
import { blankMarks, inSight } from '../../../src/lib/play/marks.ts';

const given = (cell, value) => ({ kind: 'given', cells: [cell], value });
const whole = handoutOf({
  format: 'omino/1',
  size: 4,
  ruleset: 'classic',
  fog: { lit: ['r1c1', 'r1c2', 'r1c3', 'r2c1', 'r3c1'] },
  clues: [
    ...Object.entries({ r1c1: 1, r1c2: 2, r1c3: 3, r2c1: 3, r3c1: 2, r3c4: 3, r4c3: 2 }).map(
      ([cell, value]) => given(cell, value),
    ),
    { kind: 'killer-cage', cells: ['r2c4', 'r3c4', 'r3c3'], value: 9 },
  ],
});
const { board } = whole;
const { digits: answer } = finish(findFogKey(board));
const marksOf = (text) => ({ ...blankMarks(board.grid), digits: [...text.padEnd(16, '0')].map(Number) });
const seenWith = (text) => throughFog(whole, marksOf(text).digits, answer);
const litWith = (text) => seenWith(text).fog.lit.map(Number).join('');

test('only a right digit clears fog, and a hidden given shows once its cell is clear', () => {
  expect(answer.join('')).toBe('1234341221434321');
  expect(litWith('000001')).toBe('1110100010000000');
  expect(litWith('0000001')).toBe('1111111111110000');
  expect([seenWith('').givens[11], seenWith('0000001').givens[11]]).toEqual([0, 3]);
});

test('no conflict, and no word to a screen reader, gives away what the fog hides', () => {
  const text = '00000001001';
  const faults = (handout) => conflicts(inSight(marksOf(text), handout).digits, handout);
  expect(faults(whole).length).toBeGreaterThan(0);
  expect(faults(seenWith(text))).toEqual([]);
  const cages = (text) =>
    cluesShown(board, seenWith(text).fog.lit).filter(({ kind }) => kind === 'killer-cage');
  expect(cages('')).toEqual([]);
  expect(cages('00000000000003')).toEqual([{ kind: 'killer-cage', cells: [10] }]);
});

test('a wrong digit on a hidden given is no solution, and hints lead through the fog to the right one', () => {
  const wrong = '1234341221414321';
  expect(finalCheck(marksOf(wrong), throughFog(whole, marksOf(wrong).digits, undefined)).is).toBe('wrong');
  let marks = marksOf('');
  for (let hint; (hint = finish(findHint(board, { marks }))).is === 'steps';) {
    expect(hint.steps.map(({ tier }) => tier)).not.toContain('search');
    marks = hint.steps.reduce((before, step) => withStep(before, step, board), marks);
  }
  expect(finalCheck(marks, throughFog(whole, marks.digits, answer)).is).toBe('solved');
});

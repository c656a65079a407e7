import { expect, test } from 'vitest';
import { finish } from '../../../src/lib/counting/steps.ts';
import { findClash } from '../../../src/lib/guidance/clash.ts';
import { whyClash } from '../../../src/lib/guidance/why-clash.ts';
import { boardOf } from '../../support/clue-boards.ts';

function reasonFor(board) {
  const clues = finish(findClash(board, {})).suspects.map(({ clue }) => clue);
  return finish(whyClash(board, { clues }));
}

test('a clash of digits is told in steps, and in the words of its own rules only', () => {
  const { rules, steps } = reasonFor(
    boardOf(9, [
      { kind: 'killer-cage', cells: [0, 1], value: 3 },
      { kind: 'thermometer', cells: [19, 10, 1] },
      { kind: 'renban', cells: [60, 61, 62] },
    ]),
  );
  expect(rules).toEqual([expect.stringContaining('cage'), expect.stringContaining('thermometer')]);
  expect(steps.join(' ')).toMatch(/killer cage of 3 at r1c1.*thermometer from r3c2 to r1c2 is broken/);
});

test("a clash of stars names the tiling's rule", () => {
  const stars = [0, 1, 9].map((cell) => ({ kind: 'star', cells: [cell] }));
  const board = boardOf(9, stars, { ruleset: 'pentominoku' });
  const { rules, steps } = finish(whyClash(board, { clues: board.puzzle.clues }));
  expect(rules.join(' ')).toContain("holds its shape's key number exactly twice");
  expect(steps.at(-1)).toMatch(/no tile can cover/);
});

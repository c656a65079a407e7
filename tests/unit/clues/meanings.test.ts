import { expect, test } from 'vitest';
import { FORMAT, type Clue } from '../../../src/lib/puzzle/puzzle.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { violations } from '../../../src/lib/rules/check.ts';
import { engineSolutions, givensOf, withClues } from '../../support/clue-boards.ts';

const GRID = `
  534 678 912
  672 195 348
  198 342 567

  859 761 423
  426 853 791
  713 924 856

  961 537 284
  287 419 635
  345 286 179`;
const digits = [...GRID.replace(/\s/g, '')].map(Number);

/** `11 12` stands for r1c1 and r1c2. */
const at = (cells: string) => (cells.match(/\d\d/g) ?? []).map(([row, column]) => `r${row}c${column}`);
const clue = (kind: string, cells = '', rest: Partial<Clue> = {}): Clue => ({
  kind,
  cells: at(cells),
  ...rest,
});
const boardWith = (clues: Clue[]) => new Board({ format: FORMAT, size: 9, ruleset: 'classic', clues });
const ROW_1 = '11 12 13 14 15 16 17 18 19';
const fromLeft = (value: number) => ({ from: 'r1c0', value });

// prettier-ignore
const CASES: [string, boolean, ...Clue[]][] = [
  ['a cage refuses a repeat, even with the right sum', false, clue('killer-cage', '13 35', { value: 8 })],
  ['a little killer allows one', true, clue('little-killer', '13 22 31', { from: 'r0c4', value: 12 })],
  ['a quadruple counts a digit listed twice', false, clue('quadruple', '11 12 21 22', { values: [5, 5] })],
  ['and finds it twice across a border', true, clue('quadruple', '32 33 42 43', { values: [9, 9] })],
  ['a maximum beats each neighbour', false, clue('maximum', '33')],
  ['but is not compared with another', true, clue('maximum', '33'), clue('maximum', '32'), clue('maximum', '43')],
  ['nor with a muted one', true, clue('maximum', '32'), clue('maximum', '33', { muted: true })],
  ['a numbered white dot is a difference', true, clue('white-dot', '11 12', { value: 2 })],
  ['a numbered black dot is a ratio', true, clue('black-dot', '24 25', { value: 9 })],
  ['every branch of a thermometer rises', false, clue('thermometer', '12 13', { lines: [at('12 23')] })],
  ['a slow one may stay level', true, clue('slow-thermometer', '33 32 43')],
  ['a plain one may not', false, clue('thermometer', '33 32 43')],
  ['a pill reads rightwards, however it was drawn', true, clue('arrow', '19 18', { lines: [at('19 28 29')] })],
  ['each shaft sums to the bulb on its own', true, clue('arrow', '22', { lines: [at('22 12 13'), at('22 21 31')] })],
  ['a renban may come in any order', true, clue('renban', '11 12 13 14')],
  ['a closed one counts its first cell once', true, clue('renban', '11 12 13 11')],
  ['nabner holds between cells far apart on it', false, clue('nabner', '11 12 22 21')],
  ['German whispers need 5', false, clue('whispers', '11 22')],
  ['Dutch whispers need 4', true, clue('dutch-whispers', '12 22')],
  ['a between line excludes its ends', false, clue('between-line', '33 32 43')],
  ['a lockout line needs its ends 4 apart', false, clue('lockout-line', '11 22 12')],
  ['and keeps the rest outside them', true, clue('lockout-line', '12 23 22')],
  ['a region sum line starts afresh in a box it comes back to', false, clue('region-sum-line', '23 14 13')],
  ['and adds up each stretch', true, clue('region-sum-line', '23 13 14')],
  ['a closed one joins its first stretch to its last', true, clue('region-sum-line', '23 14 13 23')],
  ['the middle of a zipper holds the sum', true, clue('zipper-line', '12 22 13')],
  ['a double arrow sums to both its ends', true, clue('double-arrow', '12 22 13')],
  ['an entropic line mixes low, middle and high', true, clue('entropic-line', '12 11 22 23')],
  ['a modular line mixes remainders', true, clue('modular-line', '11 12 13')],
  ['0 is a real sandwich', true, clue('sandwich', ROW_1, fromLeft(0))],
  ['an X-sum includes its first digit', true, clue('x-sum', ROW_1, fromLeft(25))],
  ['a skyscraper counts new highs', true, clue('skyscraper', ROW_1, fromLeft(5))],
  ['a column indexer says where its column number is', true, clue('column-indexer', '53')],
  ['a row indexer looks down the column instead', false, clue('row-indexer', '53')],
];

test.each(CASES)('%s', (_, holds, ...clues) => {
  const board = boardWith(clues);
  expect(violations(board, { digits, tiles: null }).length === 0).toBe(holds);
  expect(engineSolutions(withClues(board, givensOf(digits, board.grid.cells)))).toHaveLength(holds ? 1 : 0);
});

/** Whether some Latin square starts with two digits, under these clues. */
function canStart(first: number, second: number, ...clues: Clue[]) {
  const givens = [clue('given', '11', { value: first }), clue('given', '12', { value: second })];
  return (
    engineSolutions(new Board({ ...boardWith([...givens, ...clues]).puzzle, regions: [] }), 1).length > 0
  );
}

test.each([
  ['non-consecutive', 'white-dot', 2, 3],
  ['all-white-dots', 'white-dot', 2, 3],
  ['all-black-dots', 'black-dot', 3, 6],
  ['all-xv', 'v-pair', 1, 4],
])('under %s a blank edge is barred, and a muted one undecided', (rule, mark, a, b) => {
  expect(canStart(a, b, clue(rule))).toBe(false);
  expect(canStart(a, b, clue(rule), clue('no-dot', '11 12'))).toBe(false);
  expect(canStart(a, b, clue(rule), clue(mark, '11 12'))).toBe(true);
  expect(canStart(a, b, clue(rule), clue('no-dot', '12 11', { muted: true }))).toBe(true);
  expect(canStart(a, b, clue(rule), clue(mark, '11 12', { muted: true }))).toBe(true);
  expect(canStart(1, 3, clue(rule), clue(mark, '11 12', { muted: true }))).toBe(true);
});

test('1 and 2 may sit on a dot of either colour when all dots are given', () => {
  expect(canStart(1, 2, clue('all-black-dots'), clue('white-dot', '11 12'))).toBe(true);
  expect(canStart(1, 2, clue('all-white-dots'), clue('black-dot', '11 12'))).toBe(true);
});

test('muting the only numbered dot does not bring back the usual ratio', () => {
  expect(canStart(3, 6, clue('all-black-dots'), clue('black-dot', '55 56', { value: 3, muted: true }))).toBe(
    true,
  );
});

import { describe, expect, test } from 'vitest';
import { unpackDeflate } from '../../../src/lib/formats/packing.ts';
import { unpackLines } from '../../../src/lib/formats/penpa/payload.ts';
import { catalogueSvg } from '../../../src/lib/formats/pictures.ts';
import { readPuzzle } from '../../../src/lib/formats/read.ts';
import { publish, writePuzzle } from '../../../src/lib/formats/write.ts';
import type { Puzzle } from '../../../src/lib/puzzle/puzzle.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { dataOf, LAYLA, PLAYER_FORMATS, SOLVED_SIX } from '../../support/links.ts';
import { puzzleOf } from '../../support/tilings.ts';

const solution = { digits: [...SOLVED_SIX].map(Number) };
const penpaLines = (puzzle: Puzzle) => unpackLines(writePuzzle(puzzle, 'penpa').split('&p=')[1]);

const kropkiomino = puzzleOf(6, 'kropkiomino', [
  { kind: 'given', cells: ['r1c1'], value: 1 },
  { kind: 'size-circle', cells: ['r1c2'] },
  { kind: 'size-square', cells: ['r1c3'] },
  { kind: 'tile-white-dot', cells: ['r1c1', 'r1c2'] },
  { kind: 'tile-black-dot', cells: ['r1c2', 'r2c2'] },
]);

const mixed = puzzleOf(9, 'classic', [
  { kind: 'killer-cage', cells: ['r1c1', 'r1c2'], value: 12 },
  { kind: 'thermometer', cells: ['r2c1', 'r2c2'] },
  { kind: 'arrow', cells: ['r3c1'], lines: [['r3c1', 'r3c2', 'r3c3']] },
  { kind: 'renban', cells: ['r4c1', 'r4c2'] },
  { kind: 'disjoint-groups', cells: [] },
  { kind: 'foreign', cells: [], foreign: { key: 'magic', data: true } },
]);

describe('a Kropkiomino', () => {
  test('has no boxes in any player', () => {
    const cells = dataOf(writePuzzle(kropkiomino, 'f-puzzles')).grid.flat();
    expect(cells.map(({ region }: { region: unknown }) => region)).toEqual(Array(36).fill(null));
    expect(dataOf(writePuzzle(kropkiomino, 'sudokupad')).regions).toEqual([]);
    const lines = penpaLines(kropkiomino);
    expect([JSON.parse(lines[3]).lineE, lines[17]]).toEqual([{}, '["latin"]']);
  });

  test('goes to f-puzzles as drawings, not as Kropki or parity clues', () => {
    const keys = Object.keys(dataOf(writePuzzle(kropkiomino, 'f-puzzles')));
    expect(keys.sort()).toEqual(['circle', 'grid', 'omino', 'rectangle', 'ruleset', 'size']);
  });
});

describe('the answer', () => {
  test.each(PLAYER_FORMATS)('is in a %s link only when given', (format) => {
    expect(readPuzzle(writePuzzle(kropkiomino, format, { solution })).solution).toEqual(solution.digits);
    expect(
      readPuzzle(writePuzzle({ ...kropkiomino, solution: solution.digits }, format)).solution,
    ).toBeUndefined();
  });

  test('is sorted as text for Penpa+, without the givens', () => {
    const [, , , , numbers] = JSON.parse(
      unpackDeflate(writePuzzle(kropkiomino, 'penpa', { solution }).split('&a=')[1], 'link'),
    );
    expect([numbers.length, numbers[0], numbers]).toEqual([35, '23,2', numbers.toSorted()]);
  });
});

describe('native tools', () => {
  test('f-puzzles gets values as strings, and a twin for a userscript rule', () => {
    expect(dataOf(writePuzzle(mixed, 'f-puzzles'))).toMatchObject({
      killercage: [{ value: '12' }],
      renban: [{ lines: [['R4C1', 'R4C2']] }],
      line: [{ lines: [['R4C1', 'R4C2']], fromConstraint: 'Renban' }],
    });
  });

  test('SudokuPad gets a killer cage that its checker enforces', () => {
    expect(dataOf(writePuzzle(mixed, 'sudokupad')).cages).toMatchObject([
      { value: '12', sum: 12, unique: true },
    ]);
  });

  test('Penpa+ gets what its own tools would store', () => {
    const layer = JSON.parse(penpaLines(mixed)[3]);
    expect(layer).toMatchObject({
      killercages: [[28, 29]],
      thermo: [[41, 42]],
      arrows: [[54, 55, 56]],
      numberS: { 788: [' 12', 1] },
    });
    expect(Object.keys(layer.cage).sort().join(' ')).toBe(
      '788,789 788,790 789,792 790,791 791,794 792,793 793,795 794,795',
    );
  });
});

test('each format says what it only draws or loses', () => {
  expect(publish(mixed, 'sudokupad').losses).toEqual([
    'Drawn, but not enforced: Thermometer, Arrow, Renban.',
    'Only in the rules text: Disjoint groups.',
    'Left out, as only f-puzzles can hold them: "magic".',
  ]);
  expect(publish(mixed, 'f-puzzles').losses[0]).toBe('Drawn, but not enforced: Renban.');
  expect(publish(LAYLA, 'penpa').losses).toEqual([
    'Penpa+ checks digits only, never the tiling.',
    'Drawn, but not enforced: Star ×13.',
  ]);
});

test('the picture of the shapes gives each its key digit', () => {
  const captions = catalogueSvg(new Board(LAYLA))?.match(/[A-Z] = \d/g);
  expect(captions?.join(', ')).toBe(
    'F = 6, L = 2, N = 3, P = 4, T = 5, U = 8, V = 7, W = 8, X = 9, Y = 1, Z = 9',
  );
  expect(catalogueSvg(new Board(mixed))).toBeUndefined();
});

import { describe, expect, test } from 'vitest';
import { unpackDeflate } from '../../../src/lib/formats/parsing/packing.ts';
import { catalogueSvg } from '../../../src/lib/drawing/catalogue.ts';
import { readPuzzle } from '../../../src/lib/formats/read.ts';
import { publish, writePuzzle } from '../../../src/lib/formats/write.ts';
import type { Puzzle } from '../../../src/lib/puzzle/puzzle.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { dataOf, LAYLA, linesOf, PLAYER_FORMATS, SOLVED_SIX } from '../../support/links.ts';
import { puzzleOf } from '../../support/tilings.ts';

const solution = { digits: [...SOLVED_SIX].map(Number) };
const penpaLines = (puzzle: Puzzle) => linesOf(writePuzzle(puzzle, 'penpa'));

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

describe('SudokuPad', () => {
  const cage = { kind: 'killer-cage', cells: ['r1c1', 'r1c2'], value: 5 };
  const data = (puzzle: Puzzle) => dataOf(writePuzzle(puzzle, 'sudokupad'));

  test('is told how far a grid reaches that regions do not cover', () => {
    const [, extent] = data({ ...puzzleOf(6, 'classic', [cage]), regions: [] }).cages;
    expect([extent.cells.length, extent.hidden, extent.unique]).toEqual([36, true, false]);
    expect(data(puzzleOf(6, 'classic', [cage])).cages).toHaveLength(1);
  });

  test('gets a short region as a cage, whose sum it does not assume', () => {
    const { regions, cages } = data({ ...puzzleOf(4, 'classic'), regions: [['r1c1', 'r2c2']] });
    expect([regions, JSON.stringify(cages[0])]).toEqual([
      [],
      '{"cells":[[0,0],[1,1]],"unique":true,"style":"box"}',
    ]);
  });

  test('is left to guess no rule from the text', () => {
    const { metadata, cages } = data(
      puzzleOf(6, 'classic', [
        { kind: 'decorative-cage', cells: cage.cells },
        { kind: 'anti-king', cells: [] },
      ]),
    );
    expect([metadata.antiking, metadata.antiknight, cages[0].unique]).toEqual([true, false, false]);
  });

  test('paints an inequality sign over its backing', () => {
    const { lines, overlays } = data(puzzleOf(6, 'classic', [{ kind: 'inequality', cells: cage.cells }]));
    expect([lines, overlays]).toMatchObject([[{ target: 'overlay' }], [{ target: 'cell-grids' }]]);
  });

  test('has its pen on for a tiling alone', () => {
    const settings = (puzzle: Puzzle) => new URL(writePuzzle(puzzle, 'sudokupad')).search;
    expect([settings(LAYLA), settings(mixed)]).toEqual(['?setting-toolpen=1', '']);
  });
});

describe('Penpa+', () => {
  test('is not asked to check regions inside a ring of outside clues', () => {
    const sandwich = { kind: 'sandwich', cells: ['r1c1', 'r1c2', 'r1c3', 'r1c4'], from: 'r1c0', value: 5 };
    const genres = [[], [sandwich]].map((clues) => penpaLines(puzzleOf(4, 'classic', clues))[17]);
    expect(genres).toEqual(['["irregular"]', '["latin"]']);
  });

  test('gets no text in a cell that it would take for a given', () => {
    const letter = {
      type: 'text',
      centre: { x: 0.5, y: 0.5 },
      text: 'A',
      size: 0.7,
      colour: '#000000',
    } as const;
    const puzzle = puzzleOf(4, 'classic', [{ kind: 'drawing', cells: ['r1c1'], drawing: [letter] }]);
    expect(Object.values(JSON.parse(penpaLines(puzzle)[3]).number)).toEqual([['A', 1, '6']]);
  });

  test('gets all the little arrows of a cell', () => {
    const arrow = (x: number, y: number) =>
      ({
        type: 'line',
        points: [0.25, 0.45].map((out) => ({ x: 1.5 + out * x, y: 1.5 + out * y })),
        colour: '#000000',
        width: 0.03,
        head: 0.1,
      }) as const;
    const drawing = [arrow(-1, 0), arrow(0, -1), arrow(1, 1)];
    const { symbol } = JSON.parse(
      penpaLines(puzzleOf(4, 'classic', [{ kind: 'drawing', cells: ['r2c2'], drawing }]))[3],
    );
    expect(Object.values(symbol)).toEqual([[[1, 0, 1, 0, 0, 1, 0, 0], 'arrow_eight', 2]]);
  });

  test('opens with the tool that takes two characters above 9×9', () => {
    expect([9, 10].map((size) => penpaLines(puzzleOf(size, 'classic'))[2].split('~')[1])).toEqual([
      '"sudoku"',
      '"number"',
    ]);
  });
});

describe('a closed line in f-puzzles', () => {
  const loop = ['r1c2', 'r1c3', 'r1c4', 'r2c4', 'r2c3', 'r2c2', 'r1c2'];

  test.each([
    ['renban', 'renban', 'R1C2 R1C3 R1C4 R2C4 R2C3 R2C2'],
    ['nabner', 'nabner', 'R1C2 R1C3 R1C4 R2C4 R2C3 R2C2'],
    ['region-sum-line', 'regionsumline', 'R1C4 R2C4 R2C3 R2C2 R1C2 R1C3'],
  ])('names each cell of a %s once, and its twin closes the loop', (kind, key, cells) => {
    const link = writePuzzle(puzzleOf(9, 'classic', [{ kind, cells: loop }]), 'f-puzzles');
    const data = dataOf(link);
    expect(data[key][0].lines[0].join(' ')).toBe(cells);
    expect(data.line[0].lines[0].join().toLowerCase()).toBe(loop.join());
    expect(readPuzzle(link).clues).toEqual([{ kind, cells: loop }]);
    expect(readPuzzle(JSON.stringify({ ...data, omino: undefined })).clues).toHaveLength(1);
  });
});

test('a repeat in a quadruple is named as unchecked', () => {
  const losses = (values: number[]) =>
    publish(
      puzzleOf(9, 'classic', [{ kind: 'quadruple', cells: ['r1c3', 'r1c4', 'r2c3', 'r2c4'], values }]),
      'f-puzzles',
    ).losses.join();
  expect(losses([1, 1])).toContain('does not check that a digit which a quadruple repeats');
  expect(losses([1, 2])).not.toContain('quadruple');
});

test.each(['sudokupad', 'penpa'] as const)(
  '%s warns of digits above 9, with or without an answer',
  (player) => {
    const warns = (size: number) =>
      publish(puzzleOf(size, 'classic'), player).losses.join().includes('above 9');
    expect([warns(9), warns(10)]).toEqual([false, true]);
  },
);

test('each format says what it only draws or loses', () => {
  expect(publish(mixed, 'sudokupad').losses).toEqual([
    'Drawn, but not enforced: Thermometer, Arrow, Renban.',
    'Only in the rules text: Disjoint groups.',
    'Left out, as only f-puzzles can hold them: "magic".',
    'SudokuPad checks a cage for repeats, but not its sum.',
  ]);
  expect(publish(mixed, 'f-puzzles').losses[0]).toBe('Drawn, but not enforced: Renban.');
  expect(publish(LAYLA, 'penpa').losses).toEqual([
    'Penpa+ checks digits only, not the tiling.',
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

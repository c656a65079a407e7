import { expect, test } from 'vitest';
import { openingScene } from '../../../src/lib/drawing/fog.ts';
import { readPuzzle } from '../../../src/lib/formats/read.ts';
import { publish, writePuzzle } from '../../../src/lib/formats/write.ts';
import { Board } from '../../../src/lib/rules/board.ts';

const names = (text) => text.split(' ').filter(Boolean);
const PUZZLE = {
  format: 'omino/1',
  size: 4,
  ruleset: 'classic',
  clues: [
    { kind: 'given', cells: ['r4c4'], value: 3 },
    { kind: 'killer-cage', cells: ['r2c1', 'r2c2'], value: 7 },
  ],
};
const blank = (size) => Array.from({ length: size }, () => Array(size).fill({}));
const fogIn = (data) => {
  const { fog, clues } = readPuzzle(JSON.stringify(data));
  expect(clues).toEqual([]);
  return fog;
};

test.each(['omino', 'sudokupad', 'f-puzzles'])('fog comes back from %s as it went', (format) => {
  const triggers = [{ cells: names('r1c1 r1c2'), lights: names('r3c3 r4c4') }];
  for (const fog of [{ lit: names('r1c1 r2c3') }, { lit: [] }, { lit: ['r1c1'], triggers }])
    expect(readPuzzle(writePuzzle({ ...PUZZLE, fog }, format))).toEqual({ ...PUZZLE, fog });
});

test.each([
  [{ foglight: [[0, 1]] }, 'r1c2'],
  [{ foglight: [] }, ''],
  [
    {
      cages: [
        {
          value: 'FOGLIGHT',
          cells: [
            [1, 0],
            [1, 1],
          ],
        },
      ],
    },
    'r2c1 r2c2',
  ],
  [{ cages: [{ value: 'foglight', cells: [[1, 0]], hidden: true }], foglight: [[3, 3]] }, 'r2c1 r4c4'],
  [{ cages: [{ value: 'foglight: r1c1-r2c2, r4c3r0c0' }] }, 'r1c1 r1c2 r2c1 r2c2 r4c3'],
  [{ cages: [{ value: 'foglight: ' }] }, ''],
])('SudokuPad lights cells by %j', (data, lit) => {
  expect(fogIn({ cells: blank(4), ...data })).toEqual({ lit: names(lit) });
});

test('fog is placed by the grid, and not by a board with a ring round it', () => {
  const regions = [1, 2, 3, 4].map((row) => [1, 2, 3, 4].map((column) => [row, column]));
  const triggereffect = [
    { trigger: { type: 'cellvalue', cell: 'r2c2' }, effect: { type: 'foglight', cells: 'r1c1r5c5' } },
  ];
  expect(
    fogIn({
      cells: blank(6),
      regions,
      foglight: [
        [0, 0],
        [1, 2],
      ],
      triggereffect,
    }),
  ).toEqual({
    lit: ['r1c2'],
    triggers: [{ cells: ['r1c1'], lights: ['r4c4'] }],
  });
});

test.each([
  [{ foglight: ['R1C2'] }, 'r1c2'],
  [{ fogofwar: ['R1C1'], foglight: ['R4C4'] }, 'r1c1 r1c2 r2c1 r2c2 r4c4'],
  [{ cage: [{ cells: ['R4C4'], value: 'FOW' }] }, 'r3c3 r3c4 r4c3 r4c4'],
  [{ killercage: [{ cells: ['R1C1', 'R1C2'], value: 'FOGLIGHT' }] }, 'r1c1 r1c2'],
  [{ negative: ['foglight'] }, ''],
])('f-puzzles lights cells by %j', (data, lit) => {
  expect(fogIn({ size: 4, grid: blank(4), ...data })).toEqual({ lit: names(lit) });
});

test('a trigger of another sort is named as an unknown rule, and a cell off the grid is refused', () => {
  const triggereffect = [{ trigger: { type: 'timer' }, effect: { type: 'foglight', cells: 'r1c1' } }];
  const { clues } = readPuzzle(JSON.stringify({ cells: blank(4), foglight: [], triggereffect }));
  expect(clues.map(({ foreign }) => foreign.key)).toEqual(['triggereffect']);
  expect(() => readPuzzle(JSON.stringify({ ...PUZZLE, fog: { lit: ['r5c1'] } }))).toThrow(/"fog" names r5c1/);
});

test('a link that keeps fog as an unknown rule opens so', () => {
  const foreign = { kind: 'foreign', cells: ['r1c1'], foreign: { key: 'foglight', data: ['R1C1'] } };
  const old = { ...PUZZLE, clues: [foreign] };
  expect(readPuzzle(writePuzzle(old, 'f-puzzles'))).toEqual(old);
});

test('an export says what becomes of the fog, and a picture shows nothing that it hides', () => {
  const puzzle = { ...PUZZLE, fog: { lit: ['r2c2'] } };
  const said = (player) => publish(puzzle, player).losses.join(' ');
  expect(said('sudokupad')).toMatch(/any digit clears the fog/);
  expect(said('f-puzzles')).toMatch(/shows no fog/);
  expect(said('penpa')).toMatch(/has no fog/);
  expect(writePuzzle(PUZZLE, 'svg').match(/<text/g)).toHaveLength(2);
  expect(writePuzzle(puzzle, 'svg')).not.toContain('<text');
  expect(openingScene(new Board(puzzle)).filter(({ type }) => type === 'cage')).toHaveLength(1);
});

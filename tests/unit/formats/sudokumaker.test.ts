import fc from 'fast-check';
import lzString from 'lz-string';
import { describe, expect, test } from 'vitest';
import { readPuzzle } from '../../../src/lib/formats/read.ts';
import { writePuzzle } from '../../../src/lib/formats/write.ts';
import { countSolutions } from '../../../src/lib/index.ts';
import { InputError } from '../../../src/lib/puzzle/input-error.ts';
import { digitsAlone } from '../../../src/lib/puzzle/puzzle.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { violations } from '../../../src/lib/rules/check.ts';
import { briefs, dataOf, SOLVED_SIX } from '../../support/links.ts';

const boxes = (size: number, high: number) => ({
  type: 1,
  regions: Array.from(
    { length: size * size },
    (_, cell) => Math.floor(cell / size / high) * high + Math.floor((cell % size) / (size / high)),
  ),
});
const documentOf = (constraints: object[], fields: object = {}, size = 6) => ({
  formatVersion: '1.5.0',
  puzzle: { size, cells: [], constraints: [{ type: 0 }, boxes(size, 2), ...constraints], ...fields },
});
const linkOf = (document: object) =>
  `https://sudokumaker.app/?puzzle=${encodeURIComponent(lzString.compressToEncodedURIComponent(JSON.stringify(document)))}`;
const open = (...parts: Parameters<typeof documentOf>) => readPuzzle(linkOf(documentOf(...parts)));
const maskOf = (...digits: number[]) => digits.reduce((mask, digit) => mask | (1 << digit), 0);

test('a link, its payload and its file give one puzzle', () => {
  const cells = [...SOLVED_SIX].map((digit, cell) => ({ value: Number(digit), given: cell === 7 }));
  const document = documentOf([], { name: 'Zoë’s ~~~???', author: 'Zoë', cells });
  const link = linkOf(document);
  expect(link).toMatch(/-/);
  const puzzle = readPuzzle(link);
  expect(puzzle).toMatchObject({
    title: 'Zoë’s ~~~???',
    author: 'Zoë',
    solution: [...SOLVED_SIX].map(Number),
  });
  expect([briefs(puzzle), puzzle.regions]).toEqual([['given r2c2 = 5'], undefined]);
  const plain = decodeURIComponent(link);
  for (const text of [plain.replaceAll('+', ' '), plain.split('=')[1], JSON.stringify(document, null, 2)])
    expect(readPuzzle(text)).toEqual(puzzle);
  expect(() => readPuzzle(link.slice(0, 150))).toThrow(/SudokuMaker link is damaged: it is cut off/);
});

test.each<[object, string[]]>([
  [{ type: 10 }, ['diagonal-falling']],
  [{ type: 13, disabled: true }, []],
  [{ type: 100, cells: [6] }, ['even r2c1']],
  [{ type: 102, cells: [1] }, ['maximum r1c2']],
  [{ type: 200, clues: [{ edge: 1, value: 1 }], negative: [1] }, ['all-white-dots', 'white-dot r1c1 r1c2']],
  [{ type: 201, clues: [{ edge: 18, value: 3 }] }, ['black-dot r2c1 r3c1 = 3']],
  [{ type: 202, clues: [{ edge: 6, value: 5 }], negative: [10, 5] }, ['all-xv', 'v-pair r1c1 r2c1']],
  [
    {
      type: 300,
      thermometers: [
        [1, 7],
        [0, 1, 2],
      ],
    },
    ['thermometer r1c1 r1c2 r2c2 / r1c1 r1c2 r1c3'],
  ],
  [{ type: 301, cages: [{ cells: [0, 1], value: 0 }] }, ['killer-cage r1c1 r1c2']],
  [{ type: 302, groups: [[0, 9, 19]] }, ['clone r1c1 r2c4 / r2c4 r4c2']],
  [{ type: 303, clues: [{ corner: 8, digits: [1, 5] }] }, ['quadruple r1c1 r1c2 r2c1 r2c2 = 15']],
  [
    {
      type: 400,
      lines: [
        [0, 1, 2],
        [1, 7],
      ],
    },
    ['renban r1c1 r1c2 r1c3 r1c2 r2c2'],
  ],
  [{ type: 401, lines: [[0, 1]] }, ['whispers r1c1 r1c2 = 5']],
  [{ type: 401, lines: [[0, 1]], minDifference: 2 }, ['dutch-whispers r1c1 r1c2']],
  [
    { type: 406, lines: [[0, 1]], groups: [maskOf(3, 4), maskOf(1, 2), maskOf(5, 6)] },
    ['entropic-line r1c1 r1c2'],
  ],
  [
    { type: 406, lines: [[0, 1]], groups: [maskOf(1, 4), maskOf(2, 5), maskOf(3, 6)] },
    ['modular-line r1c1 r1c2'],
  ],
  [{ type: 406, lines: [[0, 1]], groups: [maskOf(0, 2, 4, 6), maskOf(1, 3, 5)] }, ['parity-line r1c1 r1c2']],
  [
    { type: 408, bulbsWithArrows: [{ bulbCells: [0], arrows: [[0, 1, 2]] }] },
    ['arrow r1c1 / r1c1 r1c2 r1c3'],
  ],
  [{ type: 407, lines: [[0, 1, 2]] }, ['lockout-line r1c1 r1c2 r1c3']],
  [{ type: 501, clues: [{ outerCell: 8, value: 0 }, { outerCell: 1 }] }, ['sandwich r1c0 = 0']],
  [{ type: 503, clues: [{ outerCell: 57, value: 2 }] }, ['skyscraper r7c1 = 2']],
  [{ type: 601, cells: [0, 6] }, ['column-indexer r1c1 r2c1']],
])('reads %j', (entry, clues) => expect(briefs(open([entry]))).toEqual(clues));

test.each([
  [3, 1, 'r1c2 r2c1'],
  [4, -1, 'r1c5 r2c6'],
  [47, 1, 'r6c6'],
  [32, -1, 'r5c1 r6c2'],
])('the little killer at %i with the slope %i', (outerCell, diagonal, cells) =>
  expect(open([{ type: 500, clues: [{ outerCell, diagonal, value: 5 }] }]).clues[0].cells.join(' ')).toBe(
    cells,
  ),
);

describe('a rule that no standard kind states counts the grids that a plain test passes', () => {
  const permutations = (digits: number[]): number[][] =>
    digits.length
      ? digits.flatMap((digit) =>
          permutations(digits.filter((other) => other !== digit)).map((rest) => [digit, ...rest]),
        )
      : [[]];
  const rows = permutations([1, 2, 3, 4]);
  const latin = [0, 1, 2, 3].reduce<number[][]>(
    (grids) =>
      grids.flatMap((grid) =>
        rows
          .filter((row) => grid.every((digit, cell) => digit !== row[cell % 4]))
          .map((row) => [...grid, ...row]),
      ),
    [[]],
  );
  const empty = new Board(open([], {}, 4));
  const grids = latin.filter((digits) => !violations(empty, digitsAlone(digits)).length);
  const pairs = (d: number[]) => empty.grid.edges.map(([a, b]) => [d[a], d[b]]);
  const fives = (d: number[]) => empty.grid.edges.filter(([a, b]) => d[a] + d[b] === 5);

  test.each<[string, object[], (d: number[]) => boolean]>([
    [
      '2×2 sets',
      [{ type: 16, groups: [maskOf(1, 2), maskOf(4)] }],
      (d) =>
        [0, 1, 2, 4, 5, 6, 8, 9, 10].every(
          (at) =>
            [0, 1, 4, 5].some((step) => d[at + step] === 4) && [0, 1, 4, 5].some((step) => d[at + step] < 3),
        ),
    ],
    [
      'look-and-say',
      [{ type: 304, cages: [{ cells: [1, 5, 6], value: '2301' }] }],
      (d) => d[1] === 3 && d[6] === 3 && d[5] !== 1,
    ],
    [
      'a lockout line',
      [{ type: 407, lines: [[0, 1, 2]] }],
      (d) => Math.abs(d[0] - d[2]) >= 2 && (d[1] < Math.min(d[0], d[2]) || d[1] > Math.max(d[0], d[2])),
    ],
    ['a sequence', [{ type: 405, lines: [[4, 5, 6]] }], (d) => d[4] + d[6] === 2 * d[5]],
    [
      'a line of sets',
      [{ type: 406, lines: [[1, 5, 6]], groups: [maskOf(1), maskOf(2, 3, 4)] }],
      (d) => (d[5] === 1 ? true : d[1] === 1 && d[6] === 1),
    ],
    [
      'a forked region sum',
      [
        {
          type: 404,
          lines: [
            [8, 9, 10],
            [9, 5],
          ],
        },
      ],
      (d) => d[8] + d[9] === d[10] && d[10] === d[5],
    ],
    [
      'region totals',
      [{ type: 404, lines: [[1, 2, 5]], singleRegionTotals: true }],
      (d) => d[1] + d[5] === d[2],
    ],
    ['a numbered room', [{ type: 504, clues: [{ outerCell: 6, value: 3 }] }], (d) => d[d[0] - 1] === 3],
    ['another sum', [{ type: 202, clues: [{ edge: 1, value: 7 }], negative: [] }], (d) => d[0] + d[1] === 7],
    [
      'only V barred',
      [
        {
          type: 202,
          clues: fives(grids[0]).map(([a, b]) => ({
            edge: 4 * Math.floor(a / 4) + (b === a + 1 ? b : a + 4),
            value: 5,
          })),
          negative: [5],
        },
      ],
      (d) => `${fives(d)}` === `${fives(grids[0])}`,
    ],
    [
      'a barred difference',
      [{ type: 200, clues: [{ edge: 1, value: 1 }], negative: [3] }],
      (d) => Math.abs(d[0] - d[1]) === 1 && pairs(d).every(([a, b]) => Math.abs(a - b) !== 3),
    ],
  ])('%s', (_, entries, passes) => {
    const solutions = grids.filter(passes).length;
    expect(solutions).toBeGreaterThan(0);
    const { notes, ...count } = countSolutions(open(entries, {}, 4));
    expect(count).toMatchObject({ solutions, exact: true });
    expect(notes.join()).not.toMatch(/does not know/);
  });
});

test('disjoint groups go by the actual regions, and no regions means no boxes', () => {
  const regions = [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3];
  const constraints = [{ type: 1, regions }, { type: 14 }];
  expect(briefs(open([], { constraints }, 4))).toContain('extra-region r1c2 r2c2 r3c2 r3c4');
  expect(open([], { constraints: [] }).regions).toEqual([]);
});

test('fog lifts by labels and by patterns, or else as usual', () => {
  const lights = { type: 4000, cells: [7, 0] };
  expect(open([lights]).fog).toEqual({ lit: ['r1c1', 'r2c2'] });
  const lifting = {
    type: 4001,
    triggers: [{ label: 'A', cells: [0, 1] }],
    effects: [{ label: 'A', cells: [35] }],
    patterns: [3],
    overrides: [0],
  };
  expect(open([lights, lifting]).fog?.triggers?.slice(0, 2)).toEqual([
    { cells: ['r1c1', 'r1c2'], lights: ['r6c6'] },
    { cells: ['r1c2'], lights: ['r2c4', 'r3c1', 'r3c3'] },
  ]);
});

test('a JavaScript rule is named, and its code is neither run nor kept', () => {
  const definition = { name: 'size', backend: { type: 'code', code: 'throw new Error("ran")' } };
  const puzzle = open([
    { type: 1000, definition },
    { type: 301, cages: [{ cells: [0, 99] }] },
  ]);
  expect(countSolutions(puzzle, { limit: 1 }).notes).toEqual([
    'Not in the count, as the studio does not know the rule: "SudokuMaker: size", "SudokuMaker: a clue of type 301".',
  ]);
  expect(JSON.stringify(puzzle)).not.toContain('ran');
  expect(dataOf(writePuzzle(puzzle, 'f-puzzles')).size).toBe(6);
});

test('an invisible rule is counted, and no player sees it', () => {
  const puzzle = open([{ type: 402, lines: [[0, 7, 14]], style: { color: '#aaaaaa00' } }]);
  expect(puzzle.clues).toEqual([{ kind: 'palindrome', cells: ['r1c1', 'r2c2', 'r3c3'], invisible: true }]);
  expect(dataOf(writePuzzle(puzzle, 'f-puzzles')).palindrome).toBeUndefined();
  expect(writePuzzle(puzzle, 'svg')).toBe(writePuzzle({ ...puzzle, clues: [] }, 'svg'));
  expect(readPuzzle(writePuzzle(puzzle, 'sudokupad')).clues).toEqual(puzzle.clues);
});

test('a line keeps its colour if the rules text names that', () => {
  const thermometer = { type: 300, thermometers: [[0, 1]], style: { color: '#ff0000' } };
  expect(open([thermometer]).clues[0].colour).toBeUndefined();
  const picture = writePuzzle(open([thermometer], { comment: 'Digits rise along a red line.' }), 'svg');
  expect(picture.match(/#FF0000/g)).toHaveLength(2);
});

test('cosmetics are kept, and are clues where the rules text says so', () => {
  const cosmetics = [
    {
      type: 2000,
      lines: [[0.5, 2.5].map((x) => ({ x, y: 0.5 }))],
      style: { color: '#f0c000', thickness: 0.2 },
    },
    { type: 2001, cages: [{ cells: [6, 7], value: '+2' }] },
    { type: 2002, params: [{}, { type: 'text', text: 'A', fill: '#000000' }], symbols: [[0.5, 2.5, 1]] },
  ];
  const drawings = ['drawing r2c1 r2c2', 'drawing r3c1'];
  expect(briefs(open(cosmetics))).toEqual(['drawing r1c1 r1c3', ...drawings]);
  expect(briefs(open(cosmetics, { comment: 'Gold lines are nabners.' }))).toEqual([
    ...drawings,
    'nabner r1c1 r1c2 r1c3',
  ]);
});

test.each([
  [{ type: 'custom', width: 6, height: 6 }, /digits 1 to 9. Here a 6×6 grid has 1 to 6/],
  [{ type: 'custom', width: 10, height: 10, minDigit: 0 }, /digits 0 to 9/],
  [{ type: 'custom', width: 11 }, /9 rows and 11 columns/],
  [{ cells: undefined }, /has no "cells"/],
])('refuses %j with the cause', (fields, message) => expect(() => open([], fields)).toThrow(message));

test('a custom board without rows and columns says so', () => {
  const custom = { type: 'custom', width: 6, height: 6, maxDigit: 6 };
  expect(open([], custom).clues[0].foreign?.key).toBe('norowcol');
  expect(open([{ type: 2003 }], custom).clues).toEqual([]);
  const within = (side: number) => [{ type: 2003, areas: [{ x: 0, y: 0, width: side, height: side }] }];
  expect(open(within(6), custom).clues).toEqual([]);
  expect(open(within(4), custom).clues[0].foreign?.key).toBe('norowcol');
});

describe('a document of every type', () => {
  const [cells, lines] = [
    [0, 1],
    [
      [0, 1, 2],
      [1, 7],
    ],
  ];
  const clues = [{ edge: 1, corner: 8, digits: [1], outerCell: 3, value: 5 }];
  const fields = {
    ...{
      cells,
      lines,
      clues,
      thermometers: lines,
      groups: [6, 24],
      negative: [2],
      cages: [{ cells, value: 11 }],
    },
    ...{
      bulbsWithArrows: [{ bulbCells: [0], arrows: [cells] }],
      params: [{ fill: '#000000' }],
      symbols: [[1, 1]],
    },
  };
  const TYPES = [
    14, 16, 100, 200, 202, 300, 301, 302, 303, 304, 305, 400, 404, 406, 408, 500, 504, 2001, 2002, 4000,
  ];
  const documentWith = (types: number[]) => documentOf(types.map((type) => ({ type, ...fields })));

  test('reads the same with its numbers as text', () => {
    const written = (replace?: (key: string, value: unknown) => unknown) =>
      readPuzzle(JSON.stringify(documentWith(TYPES), replace)).clues.filter(({ kind }) => kind !== 'foreign');
    expect(written((_, value) => (typeof value === 'number' ? `${value}` : value))).toEqual(written());
  });

  test('is read or refused with any one value spoilt', () => {
    const junk = fc.constantFrom(
      null,
      -1,
      1e9,
      0.5,
      'x',
      [],
      [[]],
      {},
      [[3, 3]],
      [
        [99, 98],
        [98, 2],
      ],
      Array(300).fill(2),
    );
    fc.assert(
      fc.property(fc.constantFrom(...TYPES), fc.nat(60), junk, (type, place, spoilt) => {
        const document = documentWith([type]);
        const entry = document.puzzle.constraints[2];
        let seen = 0;
        const changed = JSON.stringify(entry, (_, value) => (++seen === place ? spoilt : value));
        try {
          writePuzzle(readPuzzle(JSON.stringify(document).replace(JSON.stringify(entry), changed)), 'svg');
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

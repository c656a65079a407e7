import { describe, expect, test } from 'vitest';
import { readPuzzle } from '../../../src/lib/formats/read.ts';
import { confirmGuesses } from '../../../src/lib/formats/recognise/review.ts';
import { readSentences, withSettled } from '../../../src/lib/formats/recognise/understood.ts';
import { writePuzzle } from '../../../src/lib/formats/write.ts';
import { countSolutions } from '../../../src/lib/index.ts';
import { Grid } from '../../../src/lib/puzzle/grid.ts';
import type { Puzzle } from '../../../src/lib/puzzle/puzzle.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { addKind } from '../../../src/lib/rules/composing/add-kind.ts';
import { briefs, fPuzzlesLink, SOLVED_SIX, sudokuPadLink } from '../../support/links.ts';

const at = (name: string) => [Number(name[1]) - 0.5, Number(name[3]) - 0.5];
const line = (color: string, cells: string) => ({
  wayPoints: cells.split(' ').map(at),
  color,
  thickness: 12,
});
const circles = (cells: string) =>
  cells
    .split(' ')
    .map((cell) => ({ center: at(cell), width: 0.8, height: 0.8, rounded: true, borderColor: '#000000' }));
const shades = (cells: string) =>
  cells.split(' ').map((cell) => ({ center: at(cell), width: 1, height: 1, backgroundColor: '#CFCFCF' }));
const cage = (value: string, ...cells: number[][]) => ({ value, cells });

const open = (rules: string, fields: object = {}, solution?: string) =>
  readPuzzle(sudokuPadLink({ ...fields, metadata: { rules, solution } }));
const notesOf = (puzzle: Puzzle) => countSolutions(puzzle, { limit: 2 }).notes.join('\n');

test.each([
  ["Cells a knight's or a king's move apart cannot hold the same digit.", ['anti-king', 'anti-knight']],
  ['Identical digits cannot be a chess knight`s move apart.', ['anti-knight']],
  ['Diagonally adjacent cells must hold different digits.', ['anti-king']],
  ["The knight cannot find his horse, which is a knight's move away.", []],
  ["Equal digits are never a long leap apart (like a knight's move, but further).", []],
  ["Every 1 must see an identical digit by a knight's move.", []],
  ["Cells a knight's move apart may not sum to ten.", []],
  ["Circles a knight's move apart cannot hold the same digit.", []],
  ['This is not an anti-knight sudoku.', []],
  ['Adjacent cells may not contain digits that differ by 1.', ['non-consecutive']],
  ["Digits in side-by-side cells can't be consecutive.", ['non-consecutive']],
  ['Adjacent cells may not contain digits that differ by 1 or 2.', []],
  ['Consecutive digits cannot be orthogonal neighbours.', ['non-consecutive']],
  ['No two cells that share an edge may contain consecutive numbers.', ['non-consecutive']],
  ['Digits separated by a red dot are non-consecutive.', []],
  ['Digits must not repeat at corresponding box positions.', ['disjoint-groups']],
  ['White dots join consecutive digits. All dots are given.', ['all-white-dots']],
  ['Every 2x2 square must hold a low, a middle and a high digit.', ['block-entropy']],
])('%s', (rules, kinds) => expect(briefs(open(rules))).toEqual(kinds));

// The answer's rows are 123456, 456123, 231564, 564231, 312645 and 645312.
describe('figures that the text explains', () => {
  test.each<[string, object, string[]]>([
    [
      'Neighbours on a blue line differ by at least 2. Golden lines are palindromes.',
      { lines: [line('#34BBE6', 'r1c1 r2c1'), line('#F7D038', 'r1c2 r2c2 r3c1')] },
      ['palindrome r1c2 r2c2 r3c1', 'whispers r1c1 r2c1 = 2'],
    ],
    [
      'Digits on a line lie between those in the circles at its ends.',
      { lines: [line('#D23BE7', 'r1c1 r1c5')], overlays: circles('r1c1 r1c3 r1c5') },
      ['between-line r1c1 r1c2 r1c3', 'between-line r1c3 r1c4 r1c5'],
    ],
    [
      'The grey areas are clones.',
      { underlays: shades('r1c1 r1c2 r2c4 r2c5') },
      ['clone r1c1 r1c2 / r2c4 r2c5'],
    ],
    ['Fortress cells are grey.', { underlays: shades('r2c2 r2c3') }, ['maximum r2c2', 'maximum r2c3']],
    ['Fortress cells are grey.', { underlays: shades('r1c1 r1c2') }, ['drawing r1c1 r1c2']],
    [
      'Digits along a green line alternate between odd and even.',
      { lines: [line('#A3E048', 'r1c1 r1c3')] },
      ['parity-line r1c1 r1c2 r1c3'],
    ],
    [
      'A digit in a circle says how many times it appears in circles.',
      { overlays: circles('r1c1 r1c2 r3c1') },
      ['r1c1', 'r1c2', 'r3c1'].map((cell) => `counting-circle ${cell}`),
    ],
    [
      'A cage shows the product of its digits.',
      { cages: [cage('30', [0, 4], [0, 5])] },
      ['product-cage r1c5 r1c6 = 30'],
    ],
  ])('%s', (rules, fields, clues) => expect(briefs(open(rules, fields, SOLVED_SIX))).toEqual(clues));

  test('the answer chooses among the ways to fill in a ready-made rule', () => {
    const read = (text: string) =>
      open(
        'Clues outside speak of the first two cells.',
        { overlays: [{ center: at('r2c0'), text }] },
        SOLVED_SIX,
      );
    expect(
      ['9', '20'].map((text) =>
        new Board(read(text)).ruleset.kinds?.map(({ readyMade }) => readyMade?.settings),
      ),
    ).toEqual([[{ is: 'sum', cells: 2 }], [{ is: 'product', cells: 2 }]]);
  });

  test('a forked region sum line keeps its picture, and counts each cell once', () => {
    const regions = Grid.of(6).boxes.map((box) => box.map((cell) => [Math.floor(cell / 6), cell % 6]));
    const forked = [line('#34BBE6', 'r2c3 r2c6'), line('#34BBE6', 'r2c5 r3c5')];
    const { clues } = open('Region sum lines.', { lines: forked, regions }, SOLVED_SIX);
    expect(clues.map(({ kind, cells, invisible }) => [kind, cells.length, invisible])).toEqual([
      ['drawing', 5, undefined],
      ['region-sum-line', 4, true],
      ['region-sum-line', 4, true],
    ]);
  });

  test('the cages of f-puzzles may be borrowed for another rule', () => {
    const link = fPuzzlesLink({
      killercage: [{ cells: ['R1C3', 'R1C4'], value: '12' }],
      ruleset: 'Digits in a cage multiply to its number.',
      solution: SOLVED_SIX,
    });
    expect(briefs(readPuzzle(link.replace(/.*load=/, 'fpuzzles')))).toEqual(['product-cage r1c3 r1c4 = 12']);
  });
});

describe('a hidden layer', () => {
  const YIN_YANG = 'Yin-Yang: all shaded cells are connected, and so are the unshaded cells.';

  test('its preset is taken from the text, and named as a guess', () => {
    const puzzle = open(YIN_YANG);
    expect(puzzle.ruleset).toBe('yin-yang');
    expect(notesOf(puzzle)).toBe('The ruleset was guessed from the rules text: Yin-Yang sudoku.');
    expect(readPuzzle(sudokuPadLink({ metadata: { rules: YIN_YANG } }), { ruleset: 'classic' }).ruleset).toBe(
      'classic',
    );
  });

  test('its markers are read by their words', () => {
    const rules = `${YIN_YANG} Minesweeper: a digit in a circle is the number of shaded cells among the up to eight around it.`;
    expect(briefs(open(rules, { overlays: circles('r2c5') }, SOLVED_SIX))).toEqual(['minesweeper r2c5']);
    // A corner has three cells around it, and the answer has a 6 there.
    expect(briefs(open(rules, { overlays: circles('r1c6') }, SOLVED_SIX))).toEqual(['drawing r1c6']);
  });

  test('a preset that the answer or the regions rule out is not taken', () => {
    const dots = ['r1c1', 'r1c2'].map((cell) => ({
      ...circles(cell)[0],
      width: 0.3,
      height: 0.3,
      backgroundColor: '#AAAAAA',
    }));
    expect(open('Spiral galaxies.', { overlays: dots }, SOLVED_SIX).ruleset).toBe('classic');
    expect(open('Chaos construction.').ruleset).toBe('chaos-construction');
    expect(
      readPuzzle(fPuzzlesLink({ ruleset: 'Chaos construction.' }).replace(/.*load=/, 'fpuzzles')).ruleset,
    ).toBe('classic');
  });
});

describe('sentence by sentence', () => {
  const ODD = 'Every corner holds a prime.';
  const rules = [
    'Normal sudoku rules apply.',
    'Digits in a cage sum to its number, e.g. 1 and 2 to 3.',
    'Not all dots are given.',
    'No two cages touch a wall of the castle.',
    ODD,
  ];
  const puzzle = open(rules.join(' '), { cages: [cage('3', [0, 0], [0, 1])] });

  test('each is taken as a rule, a remark, or as not understood', () => {
    expect(
      readSentences(new Board(puzzle)).map(({ text, status, rules }) => [text, status, ...rules]),
    ).toEqual([
      [rules[0], 'understood', 'Sudoku'],
      [rules[1], 'understood', 'Killer cage'],
      [rules[2], 'remark'],
      [rules[3], 'partly', 'Killer cage'],
      [ODD, 'unread'],
    ]);
    expect(notesOf(puzzle)).toContain(`not in the count: "${rules[3]}" "${ODD}"`);
  });

  test('a sentence leaves the notes when it is dismissed, or given a kind, or all is confirmed', () => {
    const kind = {
      kind: 'corners',
      name: 'Corners',
      sentence: ODD,
      place: 'grid',
      formula: 'prime(first(grid))',
    } as const;
    for (const edited of [
      withSettled(puzzle, ODD, true),
      addKind(puzzle, kind).puzzle,
      confirmGuesses(puzzle),
    ])
      expect(notesOf(edited)).not.toContain(ODD);
    expect(notesOf(withSettled(withSettled(puzzle, ODD, true), ODD, false))).toContain(ODD);
  });

  test('a text that seems understood still qualifies a count that is not unique', () =>
    expect(notesOf(open('Normal sudoku rules apply.'))).toMatch(/read by its key words alone/));

  test('the notes survive in a file, and a setter’s own wording gets none', () => {
    expect(notesOf(readPuzzle(writePuzzle(puzzle, 'omino')))).toBe(notesOf(puzzle));
    expect(notesOf(readPuzzle(writePuzzle(puzzle, 'sudokupad')))).toBe('');
  });
});

describe('a wrong reading is not blamed on the puzzle', () => {
  test.each([
    [{ solution: SOLVED_SIX.replaceAll('6', '0') }, 'it has the digits 0 to 5'],
    [{ solution: SOLVED_SIX.replace('12', '11') }, 'it repeats digits in rows, columns and regions'],
    [
      { solution: SOLVED_SIX, killercage: [{ cells: ['R1C1', 'R1C2'], value: '4' }] },
      'it breaks Killer cage',
    ],
  ])('the answer of %j', (fields, cause) =>
    expect(notesOf(readPuzzle(fPuzzlesLink(fields)))).toContain(`our reading is wrong: ${cause}`),
  );

  test('guesses that leave no solution are in doubt', () => {
    const cages = [cage('3', [0, 0], [0, 1]), cage('3', [0, 2], [0, 3])];
    expect(notesOf(open('Cages show sums. Digits run from 0.', { cages }))).toMatch(
      /our reading is wrong. In doubt: the sentences that were not understood.*guessed \(Killer cage\)/,
    );
  });

  test('but an edit that breaks a sound reading is the setter’s own', () => {
    const puzzle = readPuzzle(fPuzzlesLink({ solution: SOLVED_SIX }));
    const clues = ['r1c1', 'r1c2'].map((cell) => ({ kind: 'given', cells: [cell], value: 1 }));
    expect(notesOf({ ...puzzle, clues })).toBe('');
  });
});

test.each([
  'Normal sudoku rules do not apply.',
  'Normal sudoku rules apply, but row 5 is a palindrome.',
  'Normal sudoku rules apply and the four corners sum to 20.',
  'Place the digits 0-5 once in each row, column and box.',
  'No guessing is needed, and the corners sum to 20.',
])('names as not understood: %s', (rules) => expect(notesOf(open(rules))).toContain(`"${rules}"`));

test('a line keeps the colour that the text calls it by', () => {
  const lines = [line('#ff9900', 'r1c1 r1c2 r1c3')];
  const puzzle = open('An orange line is a renban.', { lines });
  expect(puzzle.clues).toMatchObject([{ kind: 'renban', colour: '#FF9900' }]);
  expect(writePuzzle(puzzle, 'svg')).toContain('#FF9900');
  for (const player of ['sudokupad', 'f-puzzles', 'penpa'] as const)
    expect(readPuzzle(writePuzzle(puzzle, player)).clues).toMatchObject([
      { kind: 'renban', colour: '#FF9900' },
    ]);
  expect(writePuzzle({ ...puzzle, rules: undefined }, 'svg')).not.toContain('#FF9900');
  expect(open('A line is a renban.', { lines }).clues[0].colour).toBeUndefined();
});

import { describe, expect, test } from 'vitest';
import { packLines, unpackLines } from '../../../src/lib/formats/penpa/payload.ts';
import { readPuzzle } from '../../../src/lib/formats/read.ts';
import { asDecoration, readingsOf } from '../../../src/lib/formats/recognise/convert.ts';
import { choicesFor, reviewGroups, withChoice } from '../../../src/lib/formats/recognise/review.ts';
import { uncountedNotes } from '../../../src/lib/formats/recognise/uncounted.ts';
import { writePuzzle } from '../../../src/lib/formats/write.ts';
import { countSolutions } from '../../../src/lib/index.ts';
import { Grid } from '../../../src/lib/puzzle/grid.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import {
  brief,
  briefs,
  dataOf,
  fPuzzlesLink,
  LAYLA,
  SOLVED_SIX,
  sudokuPadLink,
} from '../../support/links.ts';
import { puzzleOf } from '../../support/tilings.ts';

/** `at(1, 2)` is the centre of r1c2, as SudokuPad writes it. */
const at = (row: number, column: number) => [row - 0.5, column - 0.5];
const line = (color: string, ...wayPoints: number[][]) => ({ wayPoints, color, thickness: 12 });
const disc = (center: number[], width: number, backgroundColor: string, borderColor?: string) => ({
  ...{ center, width, height: width, rounded: true, backgroundColor, borderColor },
});
const GREY = '#CFCFCF';
const bulb = (row: number, column: number) => disc(at(row, column), 0.8, GREY);
const dot = (row: number, column: number, fill = '#FFFFFF') =>
  disc([row - 0.5, column], 0.3, fill, '#000000');
const read = (fields: object, ruleset?: string) => briefs(readPuzzle(sudokuPadLink(fields), { ruleset }));

describe('somebody else’s drawing', () => {
  test('a thermometer is joined from strokes that skip cells, run backwards and branch', () => {
    const lines = [
      line(GREY, at(1, 4), at(1, 1)),
      line(GREY, at(3, 2), at(1, 2)),
      line(GREY, at(1, 4), at(2, 5)),
    ];
    expect(read({ lines, underlays: [bulb(1, 1)] })).toEqual([
      'thermometer r1c1 r1c2 r2c2 r3c2 / r1c1 r1c2 r1c3 r1c4 r2c5',
    ]);
  });

  test('an inequality sign is read the way it points, whichever character draws it', () => {
    const sign = (center: number[], text: string, angle = 0) => ({ center, text, angle, fontSize: 24 });
    const overlays = [sign([0.5, 1], '>'), sign([1.5, 1], '<'), sign([3, 0.5], '∧'), sign([3, 2.5], '>', 90)];
    expect(readPuzzle(sudokuPadLink({ overlays })).clues).toMatchObject(
      ['r1c1 r1c2', 'r2c2 r2c1', 'r4c1 r3c1', 'r3c3 r4c3'].map((cells) => ({
        kind: 'inequality',
        cells: cells.split(' '),
      })),
    );
  });

  test('an arrow may start at the rim of a pill, stop short, and fork', () => {
    const arrows = [line('#A1A1A1', [0.5, 1.9], at(1, 4), [1.3, 3.5]), line('#A1A1A1', at(1, 4), at(1, 5))];
    const pill = { ...disc([0.5, 1], 0.8, '#FFFFFF', '#A1A1A1'), width: 1.8 };
    expect(read({ arrows, overlays: [pill] })).toEqual([
      'arrow r1c1 r1c2 / r1c2 r1c3 r1c4 r2c4 / r1c2 r1c3 r1c4 r1c5',
    ]);
  });

  test('a grey circle is odd only if no line leaves it', () => {
    expect(read({ underlays: [bulb(1, 1), bulb(3, 3)], lines: [line(GREY, at(1, 1), at(1, 2))] })).toEqual([
      'odd r3c3',
      'thermometer r1c1 r1c2',
    ]);
  });

  test('lines go by their usual colours, unless the rules say otherwise', () => {
    const lines = [line('#D23BE7', at(1, 1), at(1, 3)), line('#A3E048', at(2, 1), at(2, 2))];
    expect(read({ lines })).toEqual(['renban r1c1 r1c2 r1c3', 'whispers r2c1 r2c2']);
    const rules = 'Green lines are renbans. Digits on a purple whisper differ by at least four.';
    expect(read({ lines, metadata: { rules } })).toEqual(['renban r2c1 r2c2', 'whispers r1c1 r1c2 r1c3 = 4']);
  });

  test('strokes that meet are one line, unless only their parts fit the solution', () => {
    const lines = [line('#D23BE7', at(1, 1), at(1, 2)), line('#D23BE7', at(1, 2), at(2, 3))];
    expect(read({ lines })).toEqual(['renban r1c1 r1c2 r2c3']);
    const parts = [line('#D23BE7', at(1, 2), at(1, 3)), line('#D23BE7', at(1, 3), at(2, 4), at(2, 5))];
    expect(read({ lines: parts, metadata: { solution: SOLVED_SIX } })).toEqual([
      'renban r1c2 r1c3',
      'renban r1c3 r2c4 r2c5',
    ]);
  });

  test('a thin line between two grey circles is no thermometer', () => {
    const overlays = [1, 3].map((column) => disc(at(1, column), 0.9, GREY, '#000000'));
    expect(read({ lines: [{ ...line(GREY, at(1, 1), at(1, 3)), thickness: 5 }], overlays })).toEqual([
      'between-line r1c1 r1c2 r1c3',
    ]);
  });

  test('a figure that the rules do not explain stays a drawing', () => {
    const metadata = { rules: 'Digits on a line sum to ten.' };
    expect(read({ lines: [line('#D23BE7', at(1, 1), at(1, 2))], metadata })).toEqual(['drawing r1c1 r1c2']);
  });

  test('a number outside means what the rules say, and otherwise nothing', () => {
    const overlays = [{ center: at(0, 2), width: 0.25, height: 0.25, text: '3' }];
    expect(read({ overlays })).toEqual(['drawing']);
    expect(read({ overlays, metadata: { rules: 'Sandwich sudoku.' } })).toEqual(['sandwich r0c2 = 3']);
    expect(read({ overlays, metadata: { rules: 'Skyscrapers.' } })).toEqual(['skyscraper r0c2 = 3']);
  });

  test('a rule without a drawing is taken from the text, unless denied or contradicted', () => {
    const said = (rules: string, solution?: string) => read({ metadata: { rules, solution } });
    expect(said('Anti-knight rules apply.')).toEqual(['anti-knight']);
    expect(said('Not all dots are given.')).toEqual([]);
    expect(said("A circle counts the odd digits that are a knight's move away from it.")).toEqual([]);
    expect(said('All Xs and Vs are given.', SOLVED_SIX)).toEqual([]);
  });

  test('a guess that contradicts the stored solution stays a drawing', () => {
    const overlays = [dot(1, 1), dot(1, 2), dot(2, 3)];
    const puzzle = readPuzzle(sudokuPadLink({ overlays, metadata: { solution: SOLVED_SIX } }));
    expect(briefs(puzzle)).toEqual(['drawing r2c3 r2c4', 'white-dot r1c1 r1c2', 'white-dot r1c2 r1c3']);
    expect(uncountedNotes(new Board(puzzle))).toEqual([
      '1 drawing is not in the count.',
      "2 clues were guessed from the link's drawing and rules text: White dot ×2.",
    ]);
  });

  test('when most of a figure contradict the solution, those that agree do so by chance', () => {
    const overlays = [dot(1, 1, '#000000'), dot(1, 2, '#000000'), dot(1, 3, '#000000')];
    expect(
      read({ overlays, metadata: { solution: SOLVED_SIX } }).filter((clue) => !clue.startsWith('drawing')),
    ).toEqual([]);
  });

  test('a ring of clue cells is not part of the grid', () => {
    const grid = Grid.of(4);
    const regions = grid.boxes.map((box) =>
      box.map((cell) => [grid.rowOf(cell) + 1, grid.columnOf(cell) + 1]),
    );
    const cells = Array.from({ length: 6 }, (_, row) =>
      Array.from({ length: 6 }, (_, column) => (column === 1 && row < 2 ? { value: 3 } : {})),
    );
    const puzzle = readPuzzle(sudokuPadLink({ cells, regions, cages: [{ value: 'rules: Skyscrapers.' }] }));
    expect([puzzle.size, puzzle.regions, briefs(puzzle)]).toEqual([
      4,
      undefined,
      ['given r1c1 = 3', 'skyscraper r0c1 = 3'],
    ]);
  });

  test('an unseen group without repeats is honoured', () => {
    const cages = [{ cells: [0, 1, 2, 3, 4, 5].map((step) => [step, step]), hidden: true, unique: true }];
    expect(read({ cages, lines: [line('#34BBE6', [0, 0], [6, 6])] })).toEqual(['diagonal-falling']);
  });

  test('text stays text, and a colour is a colour', () => {
    const overlays = [
      { center: at(1, 1), width: 1, height: 0.4, text: '<script>', color: '"><a', backgroundColor: 'url(x)' },
    ];
    const svg = writePuzzle(
      readPuzzle(sudokuPadLink({ overlays, metadata: { title: '</title><b>' } })),
      'svg',
    );
    expect(svg).toContain('&#60;script&#62;');
    expect(svg).not.toMatch(/<script|<a\b|<b>|url\(/);
  });
});

describe('reading as a tiling ruleset', () => {
  const star = (steps: number, radius: (step: number) => number, turn: number) => ({
    color: '#999999',
    wayPoints: Array.from({ length: steps + 1 }, (_, step) => [
      0.5 - radius(step) * Math.cos(step * turn),
      1.5 + radius(step) * Math.sin(step * turn),
    ]),
  });
  const text = (text: string) => ({
    overlays: [{ center: at(1, 2), width: 0.25, height: 0.25, text, fontSize: 40 }],
  });

  test.each([
    ['a character', text('★')],
    ['an emoji', text('⭐\uFE0F')],
    ['a closed line', { lines: [star(10, (step) => (step % 2 ? 0.15 : 0.38), Math.PI / 5)] }],
    ['a pentagram', { lines: [star(5, () => 0.38, (4 * Math.PI) / 5)] }],
    [
      'an SVG path',
      { lines: [{ fill: 'grey', d: 'M96 6l6 18h19l-15 12l6 18l-16-11l-16 11l6-18l-15-12h19z' }] },
    ],
  ])('a star may be %s', (_, fields) => {
    const underlays = [{ center: at(5, 5), width: 1, height: 1, backgroundColor: GREY }];
    expect(
      briefs(readPuzzle(sudokuPadLink({ ...fields, underlays }, 9), { ruleset: 'pentominoku' })),
    ).toEqual(['star r1c2']);
  });

  const KROPKIOMINO = [
    'size-circle r3c3',
    'size-square r4c4',
    'tile-black-dot r2c1 r2c2',
    'tile-white-dot r1c1 r1c2',
  ];

  test('markers may be hollow or shaded, and "all dots are given" speaks of the tiling', () => {
    const underlays = [disc(at(3, 3), 0.85, '#FFFFFF', '#000000'), { ...bulb(4, 4), rounded: false }];
    const metadata = { rules: 'White dots and black dots join some cells. All dots are given.' };
    expect(read({ underlays, overlays: [dot(1, 1), dot(2, 1, '#000000')], metadata }, 'kropkiomino')).toEqual(
      KROPKIOMINO,
    );
  });

  test('they may be the parity and Kropki clues of f-puzzles', () => {
    const link = fPuzzlesLink({
      odd: [{ cell: 'R3C3' }],
      even: [{ cell: 'R4C4' }],
      difference: [{ cells: ['R1C1', 'R1C2'] }],
      ratio: [{ cells: ['R2C1', 'R2C2'] }],
    });
    expect(briefs(readPuzzle(link, { ruleset: 'kropkiomino' }))).toEqual(KROPKIOMINO);
  });

  test('our own rules text names the preset when a tool has dropped the extra field', () => {
    const [start, payload] = writePuzzle({ ...LAYLA, rules: undefined }, 'penpa').split('&p=');
    const puzzle = readPuzzle(`${start}&p=${packLines(unpackLines(payload).slice(0, 19))}`);
    expect([puzzle.ruleset, briefs(puzzle)]).toEqual(['pentominoku', briefs(LAYLA)]);
  });

  test('the clues come from the drawing, not from the extra field', () => {
    const data = dataOf(writePuzzle(LAYLA, 'sudokupad'));
    expect(data.metadata.omino).toMatchObject({ ruleset: 'pentominoku' });
    const underlays = data.underlays.filter(({ center }) => `${center}` !== '8.5,0.5');
    expect(readPuzzle(JSON.stringify({ ...data, underlays })).clues).toEqual(LAYLA.clues.slice(0, -1));
  });
});

describe('f-puzzles', () => {
  test('entered digits are not givens, and cosmetics are rules only on SudokuPad', () => {
    const grid = dataOf(fPuzzlesLink({})).grid;
    grid[0].splice(0, 2, { value: 1, given: true }, { value: 2 });
    const link = fPuzzlesLink({ grid, cage: [{ cells: ['R2C1', 'R2C2'], value: '5' }] });
    expect(briefs(readPuzzle(link))).toEqual(['drawing r2c1 r2c2', 'given r1c1 = 1']);
    const onSudokuPad = link.replace(/.*load=/, 'https://sudokupad.app/fpuzzles');
    expect(briefs(readPuzzle(onSudokuPad))).toEqual(['given r1c1 = 1', 'killer-cage r2c1 r2c2 = 5']);
  });

  test('old links state parity and extremes in their cells', () => {
    const grid = dataOf(fPuzzlesLink({})).grid;
    grid[0].splice(0, 2, { parity: 'Odd' }, { extreme: 'Maximum' });
    expect(briefs(readPuzzle(fPuzzlesLink({ grid })))).toEqual(['maximum r1c2', 'odd r1c1']);
  });

  test('the answer may have commas, or be a grid full of entered digits', () => {
    const grid = SOLVED_SIX.match(/.{6}/g).map((row) => [...row].map((value) => ({ value })));
    for (const fields of [{ grid }, { solution: [...SOLVED_SIX].join() }])
      expect(readPuzzle(fPuzzlesLink(fields)).solution?.join('')).toBe(SOLVED_SIX);
  });

  test('an impossible sum leaves no solution, unless an answer shows that it means something else', () => {
    const killercage = [{ cells: ['R1C1', 'R1C2'], value: '22' }];
    const puzzle = readPuzzle(fPuzzlesLink({ killercage }));
    expect(countSolutions(puzzle)).toMatchObject({ solutions: 0, exact: true });
    expect(dataOf(writePuzzle(puzzle, 'f-puzzles'))).toMatchObject({ killercage });
    expect(readPuzzle(fPuzzlesLink({ killercage, solution: SOLVED_SIX })).clues[0].kind).toBe('foreign');
  });

  test('a twin is dropped, and a line of another colour on the same cells is kept', () => {
    const lines = [['R1C1', 'R1C2']];
    const twins = [
      { lines, outlineC: '#F067F0', fromConstraint: 'Renban' },
      { lines, outlineC: '#F067F0' },
    ];
    expect(
      briefs(
        readPuzzle(fPuzzlesLink({ renban: [{ lines }], line: [...twins, { lines, outlineC: '#00AA00' }] })),
      ),
    ).toEqual(['drawing r1c1 r1c2', 'renban r1c1 r1c2']);
  });

  test('an unknown rule or a faulty entry is kept, named and written back', () => {
    const kept = {
      prime: [{ cell: 'R1C1' }],
      magic: true,
      killercage: [{ cells: ['R1C1', 'R1C2'], value: 'a+b' }],
    };
    const puzzle = readPuzzle(fPuzzlesLink(kept));
    expect(uncountedNotes(new Board(puzzle)).join()).toContain('"prime", "magic", "killercage"');
    expect(dataOf(writePuzzle(puzzle, 'f-puzzles'))).toMatchObject(kept);
  });
});

describe('turning a drawing into a clue and back', () => {
  const board = new Board(
    puzzleOf(6, 'classic', [
      { kind: 'renban', cells: ['r1c1', 'r1c2', 'r1c3'], guessed: true },
      { kind: 'killer-cage', cells: ['r2c1', 'r2c2'], value: 7, guessed: true },
      { kind: 'thermometer', cells: ['r3c1', 'r3c2'] },
      { kind: 'anti-king', cells: [], guessed: true },
    ]),
  );
  const readings = (index: number) =>
    readingsOf(asDecoration(board.clues[index], board)!, board).map((clue) => brief(board.name(clue)));

  test('the likeliest reading of a clue’s drawing is the clue', () => {
    expect([0, 1, 2].map((index) => readings(index)[0])).toEqual(board.puzzle.clues.slice(0, 3).map(brief));
  });

  test('a line can be a thermometer from either end', () => {
    expect(readings(0)).toEqual(
      expect.arrayContaining(['thermometer r1c1 r1c2 r1c3', 'thermometer r1c3 r1c2 r1c1']),
    );
  });

  test('a guess can be confirmed, kept as a drawing, or removed if it draws nothing', () => {
    const after = (index: number, label: string) => {
      const choice = choicesFor([board.clues[index]], board).find((choice) => choice.label === label);
      return reviewGroups(new Board(withChoice(board, [index], choice!))).map(({ name }) => name);
    };
    expect(after(0, 'Confirm the guess')).toEqual(['Killer cage', 'Anti-king']);
    expect(after(1, 'Keep as a drawing only')).toEqual(['Renban', 'Anti-king', 'Cage']);
    expect(after(3, 'Remove')).toEqual(['Renban', 'Killer cage']);
  });
});

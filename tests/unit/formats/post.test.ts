import { describe, expect, test } from 'vitest';
import { count } from '../../../src/lib/counting/count.ts';
import { finish } from '../../../src/lib/counting/steps.ts';
import { unpackDeflate } from '../../../src/lib/formats/parsing/packing.ts';
import { writePost } from '../../../src/lib/formats/post.ts';
import { legendOf } from '../../../src/lib/formats/publishing/legend.ts';
import { exampleSvg } from '../../../src/lib/formats/publishing/pictures.ts';
import { solutionCode, usualCode } from '../../../src/lib/formats/publishing/solution-code.ts';
import { readPuzzle } from '../../../src/lib/formats/read.ts';
import { readSentences } from '../../../src/lib/formats/recognise/understood.ts';
import { publish, writePuzzle } from '../../../src/lib/formats/write.ts';
import { workedExample } from '../../../src/lib/guidance/worked-example.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { violations } from '../../../src/lib/rules/check.ts';
import { generatedTexts, rulesText } from '../../../src/lib/rules/text.ts';
import { example } from '../../support/boards.ts';
import { dataOf } from '../../support/links.ts';

const [KROPKI, LAYLA, YIN_YANG] = ['kropkiomino-6x6', 'pentominoku-for-layla', 'yin-yang-6x6'].map(example);
const solved = (puzzle) => [new Board(puzzle), count(new Board(puzzle)).first] as const;
const without = (puzzle, ...kinds) => ({
  ...puzzle,
  clues: puzzle.clues.filter(({ kind }) => !kinds.includes(kind)),
});
const classic = (...clues) => ({ format: 'omino/1', size: 6, ruleset: 'classic', clues });
const SQUARE = new Board(KROPKI).ruleset.tiling.markers[1].kind;
const DOT = { kind: 'white-dot', cells: ['r1c1', 'r1c2'] };

describe('the generated rules', () => {
  const textOf = (puzzle) => rulesText(new Board(puzzle));

  test('are headed, and say what is not given', () => {
    expect(textOf(LAYLA).match(/^[^:]+/gm)).toEqual(['Digits', 'Tiles', 'Shapes', 'Each tile', 'Star']);
    expect(textOf(LAYLA)).toContain('Not every such cell is necessarily starred.');
    expect(textOf(KROPKI)).toContain(
      'Across a border there is no white dot, even where the digits are consecutive.',
    );
    expect(textOf(KROPKI)).not.toContain('Not every');
    expect(textOf(classic(DOT))).toContain('Not every such pair');
    expect(textOf(classic(DOT, { kind: 'all-white-dots', cells: [] }))).not.toContain('Not every');
  });

  test('leave out a clue that the puzzle lacks, and keep what its absence says', () => {
    const black = new Board(KROPKI).ruleset.tiling.pairs[1].kind;
    const text = textOf(without(KROPKI, SQUARE, black));
    expect(text).not.toMatch(/square|black/i);
    expect(text).toContain('Every tile has exactly one circle.');
    expect(text).toContain('Across a border, no two neighbouring digits are in a ratio of 2 to 1.');
  });

  const RELEASED_TEXT = [
    'Place the digits 1 to 9 once each in every row, column and box.',
    'Divide the grid into tiles. The tiles are pentominoes of the shapes F, L, N, P, T, U, V, W, X, Y and Z. Every cell is in exactly one tile, except the shaded cell r5c5, which still takes a digit.',
    "Each shape may be used any number of times, or not at all. Rotations and reflections count as the same shape. The shapes' key numbers are: F = 6, L = 2, N = 3, P = 4, T = 5, U = 8, V = 7, W = 8, X = 9, Y = 1, Z = 9.",
    "Every tile holds its shape's key number exactly twice. Digits may repeat in a tile where the other rules allow it.",
    "The digit on a star is the key number of its tile's shape.",
  ].join('\n');

  test.each(['sudokupad', 'f-puzzles', 'penpa'])(
    'of an earlier version are known for ours in %s',
    (format) => {
      expect(readPuzzle(writePuzzle({ ...LAYLA, rules: RELEASED_TEXT }, format, { shapes: false }))).toEqual(
        LAYLA,
      );
    },
  );

  test.each([
    ['Layla', LAYLA],
    ['Layla as released', { ...LAYLA, rules: RELEASED_TEXT }],
    ['a Kropkiomino without squares', without(KROPKI, SQUARE)],
  ])('name the ruleset of %s if a tool has dropped our field', (_, puzzle) => {
    const data = dataOf(writePuzzle(puzzle, 'sudokupad'));
    delete data.metadata.omino;
    const { ruleset, clues, rules } = readPuzzle(JSON.stringify(data));
    expect([ruleset, clues.length, rules]).toEqual([puzzle.ruleset, puzzle.clues.length, undefined]);
  });

  test('are understood, sentence by sentence, beside a line of the setter', () => {
    const puzzle = { ...classic(DOT, { kind: 'anti-knight', cells: [] }), fog: { lit: [] }, imported: {} };
    for (const text of generatedTexts(new Board(puzzle))) {
      const read = readSentences(new Board({ ...puzzle, rules: `${text}\nPrimes are purple.` }));
      expect(read.filter(({ status }) => status !== 'understood').map(({ text }) => text)).toEqual([
        'Primes are purple.',
      ]);
    }
  });
});

describe('a solution code', () => {
  const digits = [...'1234341221434321'].map(Number);
  const board = new Board({ ...classic(), size: 4 });
  const tiles = [0, 0, 1, 1, 2, 0, 1, -1, 2, 2, 3, 3, 2, 3, 3, 3];
  const shading = [0, 1, 1, 1, 0, 0, 0, 1, 0, 1, 0, 1, 0, 1, 1, 1];
  const codeOf = (more, lines, layers = true) =>
    solutionCode(board, { digits, tiles: null, ...more }, { lines, layers });

  test('marks each border and each change of colour, whichever way round the colours are', () => {
    expect(codeOf({ tiles }, ['r1'])).toEqual({
      code: '12-34',
      description:
        'Row 1 from left to right, with a dash (-) at each border of the tiling. No spaces, and no mark at either end of it.',
    });
    expect(codeOf({ tiles }, ['R2', 'c1']).code).toBe('3-4-1-21-324');
    expect(codeOf({ tiles }, ['r2', 'c1'], false).code).toBe('34121324');
    expect(
      [shading, shading.map((shade) => 1 - shade)].map((shading) => codeOf({ shading }, ['r1']).code),
    ).toEqual(['1-234', '1-234']);
    expect(codeOf({ tiles, shading }, ['r2']).code).toBe('3-4-1-/2');
    expect(() => codeOf({}, ['r5'])).toThrow('rows r1 to r4');
  });

  test('is by default a line that has a border and no given', () => {
    const givens = ['r2c2', 'r3c3'].map((cell) => ({ kind: 'given', cells: [cell], value: 4 }));
    const tiled = new Board({ ...board.puzzle, ruleset: 'fillomino', clues: givens });
    expect(usualCode(tiled, { digits, tiles })).toEqual({ lines: ['r1'], layers: true });
  });
});

describe('a worked example', () => {
  const allDots = classic(DOT, { kind: 'all-white-dots', cells: [] });
  test.each([KROPKI, YIN_YANG, example('windmill'), allDots])(
    'is smaller, obeys the rules and shows each kind (%#)',
    (puzzle) => {
      const kindsOf = ({ clues }) =>
        [...new Set(clues.map(({ kind }) => kind))].filter((kind) => kind !== 'given').sort();
      for (const seed of [1, 2]) {
        const found = finish(workedExample(new Board(puzzle), { seed }));
        expect(found.puzzle.size).toBeLessThan(puzzle.size);
        expect(found.puzzle.stage).toBeUndefined();
        expect(violations(new Board(found.puzzle), found.solution)).toEqual([]);
        expect(kindsOf(found.puzzle)).toEqual(kindsOf(puzzle));
      }
    },
  );

  test('of Pentominoku is four tiles with their digits, names and some stars', () => {
    const found = finish(workedExample(new Board(LAYLA), { seed: 1 }));
    expect(violations(new Board(found.puzzle), found.solution)).toEqual([]);
    const texts = [...exampleSvg(found).matchAll(/>([^<]+)<\/text/g)].map(([, text]) => text).join('');
    expect([
      texts.match(/\d/g).length,
      new Set(texts.match(/[A-Z]/g)).size,
      found.puzzle.clues.length,
    ]).toEqual([20, 4, 2]);
  });

  test("has the puzzle's own size where a rule would change with it", () => {
    const puzzle = { ...classic({ kind: 'whispers', cells: ['r1c1', 'r1c2'] }), size: 9 };
    const found = finish(workedExample(new Board(puzzle), { seed: 1 })).puzzle;
    expect([found.size, found.clues[0].kind]).toEqual([9, 'whispers']);
  });

  test('is never the solution of the puzzle itself', () => {
    const board = new Board({ ...classic(), size: 4 });
    const avoid = finish(workedExample(board, { seed: 1 })).solution.digits;
    expect(finish(workedExample(board, { seed: 1, avoid })).solution.digits).not.toEqual(avoid);
  });
});

describe('a link', () => {
  test('has each shape and its key beside the grid, unless they are left out', () => {
    const captions = (options) =>
      dataOf(writePuzzle(LAYLA, 'sudokupad', options)).underlays.filter(({ text }) => /=/.test(text));
    expect(
      captions({})
        .map(({ text }) => text)
        .join(),
    ).toBe('F = 6,L = 2,N = 3,P = 4,T = 5,U = 8,V = 7,W = 8,X = 9,Y = 1,Z = 9');
    expect(captions({}).every(({ center }) => center[1] > 9)).toBe(true);
    expect(captions({ shapes: false })).toEqual([]);
    expect(readPuzzle(writePuzzle(LAYLA, 'penpa'))).toEqual(LAYLA);
    expect(legendOf(new Board(LAYLA), 9, 1)).toBe('too-large');
  });

  test('to Penpa+ checks the borders or the shading only if asked, and still opens as the puzzle', () => {
    const listsOf = (link) =>
      JSON.parse(unpackDeflate(link.split('&a=')[1], 'link')).map(({ length }) => length);
    const [{ grid }, solution] = solved(KROPKI);
    const borders = grid.edges.filter(([a, b]) => solution.tiles[a] !== solution.tiles[b]).length;
    expect(listsOf(publish(KROPKI, 'penpa', { solution }).link)).toEqual([0, 0, 0, 0, 36, 0]);
    const { link, losses } = publish(KROPKI, 'penpa', { solution, checkLayers: true });
    expect(listsOf(link)).toEqual([0, 0, borders, 0, 36, 0]);
    expect(losses.join()).not.toContain('digits only');
    expect(readPuzzle(link)).toEqual({ ...KROPKI, solution: solution.digits });

    const [, shaded] = solved(YIN_YANG);
    const lists = listsOf(publish(YIN_YANG, 'penpa', { solution: shaded, checkLayers: true }).link);
    expect([lists[0], lists[2]]).toEqual([shaded.shading.filter(Boolean).length, 0]);
  });
});

test("a post keeps a setter's text as text, and links only to sites that have its fog", () => {
  const rules = 'Dots: <script>alert(1)</script> & more\n\nA long line with no heading at all: really.';
  const { html, links } = writePost({ ...classic(DOT), rules, fog: { lit: [] } }, { pictureType: 'png' });
  expect(html.split('\n').slice(0, 4)).toEqual([
    '<p><b>Dots:</b> &#60;script&#62;alert(1)&#60;/script&#62; &#38; more</p>',
    '<p>A long line with no heading at all: really.</p>',
    '<p><b>The puzzle</b></p>',
    '<p>[Put puzzle.png here]</p>',
  ]);
  expect(Object.keys(links)).toEqual(['sudokupad']);
});

test('the example has the line colours of the puzzle, and no more lines for its invisible ones', () => {
  const renban = (row) => ({ kind: 'renban', cells: [`r${row}c1`, `r${row}c2`] });
  const hidden = [2, 3, 4].map((row) => ({ ...renban(row), invisible: true }));
  const puzzle = {
    ...classic({ ...renban(1), colour: '#FF9900' }, ...hidden),
    rules: 'Orange lines are renbans.',
  };
  const worked = finish(workedExample(new Board(puzzle), { seed: 1 }));
  expect(worked.puzzle.clues.length).toBeLessThanOrEqual(2);
  const { pictures } = writePost(puzzle, { example: worked, pictureType: 'svg' });
  expect(pictures.find(({ name }) => name === 'Example').svg).toContain('#FF9900');
});

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Random } from '$lib/engine/random.ts';
import { readPuzzleFile } from '$lib/formats/omino/file.ts';
import { countSolutions } from '$lib/index.ts';
import { conflicts } from '$lib/play/conflicts.ts';
import { finalCheck } from '$lib/play/final-check.ts';
import { handoutOf } from '$lib/play/handout.ts';
import { blankMarks, LINES } from '$lib/play/marks.ts';
import { caveats, mutedWords, outcomeWords } from '$lib/play/wording.ts';
import { NO_TILE } from '$lib/puzzle/puzzle.ts';
import { violations } from '$lib/rules/check.ts';
import { shareTile } from '$lib/rules/tiling/common/solved-tile.ts';
import { boardOf, randomSolution, RULE_KINDS, trueSample, withClues } from '../../support/clue-boards.ts';
import { puzzleOf, solutionOf, WILD_PUZZLES } from '../../support/tilings.ts';

/** The ways in which a player might write down a solution's tiles. */
const STYLES = {
  borders: ({ tiles }, grid) => ({
    edges: grid.edges.map(([a, b]) => (tiles[a] === tiles[b] ? 0 : LINES.border)),
  }),
  joins: (solution, grid) => ({
    edges: grid.edges.map(([a, b]) => (shareTile(solution, a, b) ? LINES.join : 0)),
  }),
  // As few colours as will do, so that tiles which do not touch share them.
  colours({ tiles }, grid) {
    const colours = grid.cells.map(() => 0);
    for (const tile of new Set(tiles)) {
      const cells = grid.cells.filter((cell) => tiles[cell] === tile);
      const taken = cells.flatMap((cell) => grid.neighbours[cell].map((other) => colours[other]));
      const colour = [2, 4, 8, 16, 32, 64, 128].find((colour) => !taken.includes(colour));
      if (tile !== NO_TILE) for (const cell of cells) colours[cell] = colour;
    }
    return { colours };
  },
  'borders, with what no tile covers in grey': (solution, grid) => ({
    ...STYLES.borders(solution, grid),
    colours: solution.tiles.map((tile) => (tile === NO_TILE ? 1 : 0)),
  }),
  'borders, over colours that mean something else': (solution, grid) => ({
    ...STYLES.borders(solution, grid),
    colours: solution.digits.map((digit) => (digit % 2 ? 2 : 4)),
  }),
};

const written = (solution, { board: { grid } }, style = 'borders') => ({
  ...blankMarks(grid),
  digits: solution.digits,
  ...(solution.tiles && STYLES[style](solution, grid)),
});

const messagesOf = (outcome) => outcome.faults.map(({ message }) => message);

describe.each(WILD_PUZZLES)('$id', ({ text, solution }) => {
  const handout = handoutOf(readPuzzleFile(text));

  test.each(Object.keys(STYLES))('is solved with %s', (style) => {
    expect(finalCheck(written(solution, handout, style), handout)).toMatchObject({ is: 'solved', solution });
  });

  test('is not solved by its digits alone', () => {
    const marks = { ...blankMarks(handout.board.grid), digits: solution.digits };
    expect(finalCheck(marks, handout)).toEqual({ is: 'untiled' });
  });

  test('after a slip, is called solved only for marks that show a true solution', () => {
    const random = new Random(7);
    const { board } = handout;
    let refused = 0;
    for (let run = 0; run < 12; run++) {
      const marks = written(solution, handout);
      const edge = random.below(marks.edges.length);
      const edges = marks.edges.with(edge, LINES.border - marks.edges[edge]);
      const outcome = finalCheck({ ...marks, edges }, handout);
      if (outcome.is !== 'solved') refused++;
      else {
        expect(violations(board, outcome.solution)).toEqual([]);
        const crossed = board.grid.edges.filter(
          ([a, b], at) => edges[at] && shareTile(outcome.solution, a, b),
        );
        expect(crossed).toEqual([]);
      }
    }
    expect(refused).toBeGreaterThan(0);
  });
});

describe('what the check says', () => {
  const DIGITS = '1234 3412 2143 4321';
  const SQUARES = solutionOf(DIGITS, 'aabb aabb ccdd ccdd');
  const tetrominoes = (clues = [], tiling = {}) =>
    handoutOf(
      puzzleOf(
        4,
        {
          name: 'Tetrominoes',
          boxes: false,
          tiling: { catalogue: { family: 'any', sizes: [4] }, rules: [{ rule: 'no-repeats' }], ...tiling },
        },
        clues,
      ),
    );

  test('names a misshapen area, and keeps quiet about what follows from it', () => {
    const handout = tetrominoes();
    const outcome = finalCheck(written(solutionOf(DIGITS, 'aaaa aaaa ccdd ccdd'), handout), handout);
    expect(messagesOf(outcome)).toEqual(['An area of 8 cells is not an allowed tile.']);
    expect(outcomeWords(outcome).detail).toBe('With the tiles read from your borders:');
  });

  test('names the rule that a well-shaped tile breaks', () => {
    const handout = tetrominoes();
    const outcome = finalCheck(
      written(solutionOf(DIGITS, 'aaab abbb ccdd ccdd'), handout, 'colours'),
      handout,
    );
    expect(outcome).toMatchObject({
      source: 'colours',
      faults: [{ cells: [0, 1, 2, 4] }, { cells: [3, 5, 6, 7] }],
    });
    expect(messagesOf(outcome)[0]).toContain('No digit repeats in a tile.');
  });

  test('points at a border inside a tile', () => {
    const handout = tetrominoes();
    const marks = written(SQUARES, handout);
    const outcome = finalCheck({ ...marks, edges: marks.edges.with(0, LINES.border) }, handout);
    expect(outcome).toMatchObject({ is: 'wrong', faults: [{ rule: 'stray-border', cells: [0, 1] }] });
  });

  test('needs no border drawn over a printed one', () => {
    const handout = tetrominoes([{ kind: 'given-tile', cells: ['r1c1', 'r1c2', 'r2c1', 'r2c2'] }]);
    const marks = written(SQUARES, handout);
    const edges = marks.edges.map((line, edge) => (handout.parted.has(edge) ? 0 : line));
    expect(edges).not.toEqual(marks.edges);
    expect(finalCheck({ ...marks, edges }, handout).is).toBe('solved');
  });

  test('lets colours tell a leftover area from a tile of the same shape', () => {
    const handout = tetrominoes([], { partial: true, rules: [{ rule: 'no-touching', same: 'size' }] });
    const solution = solutionOf(DIGITS, 'aa.. aa.. ..bb ..bb');
    expect(finalCheck(written(solution, handout), handout).is).toBe('wrong');
    expect(finalCheck(written(solution, handout, 'colours'), handout)).toMatchObject({
      is: 'solved',
      solution,
    });
  });

  describe('where cells may stay uncovered', () => {
    const handout = tetrominoes([], { partial: true });
    const solution = solutionOf(DIGITS, 'aa.. aa.. .... ....');

    test.each(Object.keys(STYLES))('an extra area of a forbidden shape is refused with %s', (style) => {
      expect(finalCheck(written(solution, handout, style), handout)).toMatchObject({ is: 'solved' });
      for (const [extra, cells] of [
        ['aa.. aa.. ...b ..bb', [11, 14, 15]],
        ['aa.. aa.. ..bb .bbb', [10, 11, 13, 14, 15]],
      ]) {
        const outcome = finalCheck(written(solutionOf(DIGITS, extra), handout, style), handout);
        expect(outcome.is).toBe('wrong');
        if (cells.length === 3 && style !== 'joins') expect(outcome.faults).toMatchObject([{ cells }]);
      }
    });

    test('uncovered cells may be boxed in one by one, or cut up under a colour of their own', () => {
      const boxed = written(solutionOf(DIGITS, 'aabc aade fghi jklm'), handout);
      expect(finalCheck(boxed, handout)).toMatchObject({ is: 'solved', solution });
      const cut = written(solutionOf(DIGITS, 'aa.. aa.. ...b ..bb'), handout);
      const colours = solution.tiles.map((tile) => (tile === NO_TILE ? 1 : 0));
      expect(finalCheck({ ...cut, colours }, handout)).toMatchObject({ is: 'solved', solution });
    });
  });

  test('counts the blanks, givens aside', () => {
    const handout = handoutOf(puzzleOf(4, 'classic', [{ kind: 'given', cells: ['r1c1'], value: 1 }]));
    const marks = written({ digits: SQUARES.digits.with(0, 0).with(5, 0), tiles: null }, handout);
    expect(outcomeWords(finalCheck(marks, handout)).detail).toBe('1 cell still needs a digit.');
    expect(finalCheck({ ...marks, digits: marks.digits.with(5, 4) }, handout).is).toBe('solved');
  });

  test('owns up to what it leaves out', () => {
    expect(caveats(handoutOf({ ...puzzleOf(4, 'kropkiomino'), stage: 'sketch' }).board)[0]).toContain(
      'sketch',
    );
    expect(caveats(tetrominoes().board)).toEqual([]);
  });
});

describe('conflicts', () => {
  const cellsIn = (clues, placed) => {
    const digits = Array.from({ length: 81 }, (_, cell) => placed[cell] ?? 0);
    return conflicts(digits, handoutOf(puzzleOf(9, 'classic', clues))).map(({ cells }) => cells);
  };
  const cage = { kind: 'killer-cage', cells: ['r1c3', 'r1c4', 'r2c4'], value: 20 };

  test('a repeat in a cage shows before the cage is full, and a wrong sum once it is', () => {
    expect(cellsIn([cage], { 2: 7, 12: 7 })).toEqual([[2, 12]]);
    expect(cellsIn([cage], { 2: 1, 12: 2 })).toEqual([]);
    expect(cellsIn([cage], { 2: 1, 3: 3, 12: 2 })).toEqual([[2, 3, 12]]);
  });

  test('a muted clue is not there', () => {
    expect(cellsIn([{ ...cage, muted: true }], { 2: 7, 12: 7 })).toEqual([]);
  });

  test.each(RULE_KINDS)('no part of a true solution conflicts with $id', (kind) => {
    const random = new Random(3);
    const empty = boardOf(6);
    const sample = kind.sample(random, empty);
    const solution =
      (sample && randomSolution(withClues(empty, [sample]), random)) ?? randomSolution(empty, random);
    const clue =
      sample && kind.check(sample, solution, empty) ? sample : trueSample(kind, solution, empty, random);
    const handout = handoutOf(withClues(empty, clue ? [clue] : []).puzzle);
    for (let tenths = 1; tenths <= 10; tenths++) {
      const digits = solution.digits.map((digit) => (random.below(10) < tenths ? digit : 0));
      expect(conflicts(digits, handout)).toEqual([]);
    }
  });
});

describe('a muted dot', () => {
  const puzzle = readPuzzleFile(readFileSync('examples/kropkiomino-6x6.json', 'utf8'));
  const solution = countSolutions(puzzle, { limit: 1 }).first;
  const dot = puzzle.clues.find(({ cells }) => cells.length === 2);
  const handout = handoutOf({
    ...puzzle,
    clues: puzzle.clues.map((clue) => (clue === dot ? { ...clue, muted: true } : clue)),
  });
  const blamed = (outcome) => messagesOf(outcome).map((message) => message.includes('muted clue'));

  test("is named, and given as the reason why the editor's solution fails", () => {
    expect(mutedWords(handout)).toEqual([expect.stringContaining(dot.cells.join(' and '))]);
    expect(mutedWords(handoutOf(puzzle))).toEqual([]);
    expect(blamed(finalCheck(written(solution, handout), handout))).toEqual([true]);
  });

  test('is not blamed for other faults', () => {
    const digits = solution.digits.with(0, solution.digits[1]);
    expect(blamed(finalCheck(written({ ...solution, digits }, handout), handout))).not.toContain(true);
  });
});

import { expect, onTestFinished, test, vi } from 'vitest';
import { count } from '../../../src/lib/counting/count.ts';
import { finish } from '../../../src/lib/counting/steps.ts';
import { readPuzzle } from '../../../src/lib/formats/read.ts';
import { isSingle } from '../../../src/lib/path/digits/singles.ts';
import { findPath } from '../../../src/lib/path/path.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { boardOf } from '../../support/clue-boards.ts';
import { example, layla } from '../../support/boards.ts';

const pathOf = (board, options = {}) => finish(findPath(board, options));
const classic = (line) => new Board(readPuzzle(line));
const digitsAfter = ({ start, steps }, board) => {
  const digits = [...start];
  for (const { cell, digit } of steps.flatMap(({ places = [] }) => places)) digits[board.cell(cell)] = digit;
  return digits.join('');
};

/** From the Wikipedia article on sudoku. */
const EASY = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
/** "Easter Monster", by JPF. */
const MONSTER = '1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1';

test('an easy classic takes only singles, and has the lowest grade', () => {
  const board = classic(EASY);
  const path = pathOf(board);
  expect(digitsAfter(path, board)).toBe(count(board).first.digits.join(''));
  expect(path.steps.every(isSingle)).toBe(true);
  expect(path).toMatchObject({ ending: 'solved', complete: true, difficulty: { grade: 1, whatIfs: 0 } });
});

test('Layla is solved by logic, in a path short enough to read', () => {
  const board = layla(13);
  const path = pathOf(board);
  const { digits, tiles } = count(board).first;
  expect(path.complete).toBe(true);
  expect(digitsAfter(path, board)).toBe(digits.join(''));
  const joins = path.steps
    .flatMap((step) => step.joins ?? [])
    .map((pair) => `${pair.map((name) => board.cell(name))}`);
  expect(joins.sort()).toEqual(
    board.grid.edges
      .filter(([a, b]) => tiles[a] === tiles[b])
      .map(String)
      .sort(),
  );
  expect(path.steps.length).toBeLessThanOrEqual(200);
  expect(path.difficulty.whatIfs).toBeLessThanOrEqual(25);
  expect(
    path.steps.filter(({ text }) => text.length > 400 || /\b(fact|option|pruner)s?\b/.test(text)),
  ).toEqual([]);
});

test('three stars in a corner say that r1c1 is 2 or 3', () => {
  const stars = [0, 1, 10].map((cell) => ({ kind: 'star', cells: [cell] }));
  const { steps, ending } = pathOf(boardOf(9, stars, { ruleset: 'pentominoku' }), { hardest: 'pattern' });
  const removed = steps
    .flatMap(({ removes = [] }) => removes)
    .flatMap(({ cell, digits }) => (cell === 'r1c1' ? digits : []));
  expect(removed.sort()).toEqual([1, 4, 5, 6, 7, 8, 9]);
  expect(ending).toBe('stalled');
});

test('where time runs out for logic it says so, searches, and still gives a grade', () => {
  const board = classic(MONSTER);
  const { first } = count(board);
  const path = pathOf(board, { timeoutMs: 0, proved: first });
  expect(path).toMatchObject({ ending: 'solved', complete: false, difficulty: { grade: 5 } });
  expect(path.steps.find(({ tier }) => tier === 'search').text).toContain('A search by computer proves');
  expect(digitsAfter(path, board)).toBe(first.digits.join(''));
});

test('the proof that search steps need is found before the time is up', () => {
  // Over half of the time is gone at once, and the rest with all grace some way into the what-ifs.
  let readings = 0;
  const clock = vi
    .spyOn(performance, 'now')
    .mockImplementation(() => (++readings < 3 ? 0 : readings < 3000 ? 600 : 1e6));
  onTestFinished(() => clock.mockRestore());
  const board = classic(MONSTER);
  const path = pathOf(board, { timeoutMs: 1000 });
  expect(path).toMatchObject({ ending: 'solved', complete: false });
  expect(digitsAfter(path, board)).toBe(count(board).first.digits.join(''));
});

test('an early proof of several solutions is remembered after the time is up', () => {
  let readings = 0;
  const clock = vi
    .spyOn(performance, 'now')
    .mockImplementation(() => (++readings < 3 ? 0 : readings < 200 ? 600 : 1e6));
  onTestFinished(() => clock.mockRestore());
  const path = pathOf(classic(`12${'.'.repeat(79)}`), { timeoutMs: 1000 });
  expect(readings).toBeGreaterThanOrEqual(200);
  expect(path.ending).toBe('stalled');
  expect(path.difficulty).toBeUndefined();
});

test('a contradiction that written digits already show is told at once', () => {
  const board = boardOf(4, [{ kind: 'thermometer', cells: [14, 9, 6, 2] }]);
  expect(pathOf(board).steps.map(({ text }) => text)).toEqual([
    'The thermometer from r4c3 to r1c3 means that r1c3 is 4, r2c3 is 3, r3c2 is 2 and r4c3 is 1.',
    'r3c3 has no digit left.',
  ]);
});

test('with several solutions it ends where logic ends, and has no grade', () => {
  const board = boardOf(4, [{ kind: 'killer-cage', cells: [0, 1], value: 3 }]);
  const path = pathOf(board);
  expect(path).toMatchObject({ ending: 'stalled', complete: false });
  expect(path.difficulty).toBeUndefined();
  expect(path.steps[0].text).toBe(
    'The killer cage of 3 at r1c1 can only be 1+2, so r1c1 and r1c2 are each 1 or 2.',
  );
});

test('knowing the solution changes no step of a path that logic completes', () => {
  const board = new Board(example('kropkiomino-6x6'));
  expect(pathOf(board, { proved: count(board).first })).toEqual(pathOf(board));
});

test('a digit that a step leaves alone in its cell is told once, by the step that places it', () => {
  const clues = [
    { kind: 'killer-cage', cells: [0, 1], value: 3 },
    { kind: 'given', cells: [12], value: 1 },
  ];
  const texts = pathOf(boardOf(4, clues)).steps.map(({ text }) => text);
  expect(texts.filter((text) => text.includes('r1c2 is 1'))).toHaveLength(1);
});

test('a tile dot is told in one step for all of its kind, and a size names the digit that gives it', () => {
  const texts = pathOf(new Board(example('kropkiomino-9x9'))).steps.map(({ text }) => text);
  expect(texts.filter((text) => text.includes('By the rule of the black tile dot'))).toHaveLength(1);
  const sized = texts.filter((text) => /^The tile on \w+ has at least/.test(text));
  expect(sized).not.toEqual([]);
  for (const text of sized) expect(text).toContain('its size is the digit in');
});

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { count } from '../../../src/lib/counting/count.ts';
import { finish } from '../../../src/lib/counting/steps.ts';
import { readPuzzle } from '../../../src/lib/formats/read.ts';
import { findPath } from '../../../src/lib/path/path.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { solvedTiles } from '../../../src/lib/rules/tiling/common/solved-tile.ts';
import { clueBadges } from '../../../src/lib/walkthrough/clue-badges.ts';
import { walkthroughOf } from '../../../src/lib/walkthrough/document.ts';
import { framesOf } from '../../../src/lib/walkthrough/frames.ts';
import { factsOfSteps } from '../../../src/lib/path/core/step.ts';
import { knownAtStart, replay, withFacts } from '../../../src/lib/walkthrough/known.ts';
import { landmarksOf } from '../../../src/lib/walkthrough/landmarks.ts';
import { withRepeatsNamed } from '../../../src/lib/walkthrough/repeats.ts';
import { frameScene } from '../../../src/lib/walkthrough/step-shapes.ts';
import { clueUses, why } from '../../../src/lib/walkthrough/why.ts';
import { logicWords } from '../../../src/lib/wording/path.ts';

const boardOf = (text, fields = {}) => new Board({ ...readPuzzle(text), ...fields });
const SMALL = '1... ..2. .3.. ...4';
const step = (fields, uses = {}) => ({
  ...{ tier: 'rule', technique: 'Single', text: '', effort: 1, onOffer: 5, ...fields },
  uses: { known: {}, clues: [], rules: [], cells: [], ...uses },
});
const given = (cell, value) => ({ kind: 'given', cells: [cell], value });
const blankWith = (ruleset, size, clues) => new Board({ format: 'omino/1', size, ruleset, clues });
const placing = (cell, digit) => ({ places: [{ cell, digit }] });

test.each(['kropkiomino-6x6', 'pentominoku-for-layla'])(
  'the replay of %s keeps the solution open at every step, and ends on it',
  (name) => {
    const board = boardOf(readFileSync(`examples/${name}.json`, 'utf8'));
    const solution = count(board).first;
    const { steps } = finish(findPath(board, { proved: solution }));
    const moments = replay(steps, board);
    for (const { candidates } of moments)
      expect(candidates.every((mask, cell) => mask & (1 << (solution.digits[cell] - 1)))).toBe(true);
    const tiles = solvedTiles(solution, board)
      .map(({ cells }) => `${cells}`)
      .sort();
    for (const end of [moments.at(-1), withFacts(knownAtStart(board), factsOfSteps(steps), board)]) {
      expect(end.digits).toEqual([...solution.digits]);
      expect(end.tiles.map(String).sort()).toEqual(tiles);
    }
    expect(board.grid.edges.filter((_, edge) => why({ edge }, moments, board.grid).step === 'open')).toEqual(
      [],
    );
  },
  240_000,
);

describe('on a small grid', () => {
  const board = boardOf(SMALL);
  const steps = [
    step(
      { removes: [{ cell: 'r1c2', digits: [4] }] },
      { known: { removes: [{ cell: 'r1c2', digits: [3] }] } },
    ),
    step({ tier: 'pattern', ...placing('r1c2', 2) }, { known: placing('r2c3', 2) }),
    step({ tier: 'search', ...placing('r2c1', 3) }, { clues: board.puzzle.clues }),
  ];
  const moments = replay(steps, board);

  test.each([
    ['r1c1', undefined, 'r1c1 is 1', 'start'],
    ['r1c2', 1, 'r1c2 is not 1', 'start'],
    ['r1c2', 4, 'r1c2 is not 4', 0],
    ['r1c2', 2, 'r1c2 is 2', 1],
    ['r4c2', 2, 'r4c2 is not 2', 1],
    ['r4c2', undefined, 'r4c2 stays open', 'open'],
  ])('"Why?" of %s, candidate %s, is "%s"', (cell, digit, words, step) => {
    expect(why({ cell: board.cell(cell), digit }, moments, board.grid)).toEqual({ words, step });
  });

  test('a given is used by what it sees, and never by a search', () => {
    expect(clueUses(steps, board).map(({ clue, step }) => [clue.value, step])).toEqual([
      [3, 0],
      [2, 1],
      [1, undefined],
      [4, undefined],
    ]);
  });

  test('the break-in comes by the first digit, and logic stalls at the first search', () => {
    expect(landmarksOf({ steps }).breakIn).toBe(1);
    expect(logicWords({ steps, complete: false })).toBe('logic stalls after 1 digit');
  });

  test("each chain starts from what is known, without the other's assumption", () => {
    const chains = [2, 4].map((digit) => [step(placing('r1c2', digit)), step({})]);
    const frames = framesOf(step({ chains }), moments[0], board);
    expect(frames.map(({ known }) => known.digits[1])).toEqual([0, 0, 2, 0, 4]);
    expect(frames.map(({ contradicts }) => Boolean(contradicts))).toEqual([false, false, true, false, true]);
  });
});

test("a walkthrough has every step, keeps the setter's text as text, and leaves out the notes", () => {
  const board = boardOf(SMALL, { title: '<img src=x>', author: '<img>', rules: '<img>', notes: 'Private' });
  const path = finish(findPath(board));
  const page = walkthroughOf(path, board);
  for (const { text } of path.steps) expect(page).toContain(text);
  expect(page).toContain('<svg');
  expect(page).not.toMatch(/<img|Private/);
});

test('a walkthrough draws the shapes that its steps name, and ends a contradiction as one', () => {
  const page = walkthroughOf({ steps: [], ending: 'contradiction' }, blankWith('pentominoku', 9, []));
  expect(page).toContain('<title>The shapes of Pentominoku</title>');
  expect(page).toContain('There is no solution');
});

test.each([
  [['r1c1', 'r1c5'], 'row 1 may hold it only once'],
  [['r4c4', 'r5c5'], 'box 5 may hold it only once'],
  [['r3c3', 'r4c5'], 'the rules make them differ'],
])('a given that repeats in %j is named and marked', (cells, reason) => {
  const board = blankWith('classic', 9, [
    ...cells.map((cell) => given(cell, 7)),
    { kind: 'anti-knight', cells: [] },
  ]);
  expect(withRepeatsNamed(finish(findPath(board)), board).steps).toMatchObject([
    { text: `${cells.join(' and ')} are both given as 7, but ${reason}.`, uses: { cells } },
  ]);
});

test('a contradiction without a repeat keeps its own words', () => {
  const thermometer = { kind: 'thermometer', cells: ['r1c1', 'r1c2'] };
  const board = blankWith('classic', 4, [given('r1c2', 1), thermometer]);
  const path = finish(findPath(board));
  expect(path.ending).toBe('contradiction');
  expect(withRepeatsNamed(path, board)).toBe(path);
});

test('at 16×16 few candidates are large, and striking one moves none', () => {
  const board = blankWith('classic', 16, []);
  const all = Array.from({ length: 16 }, (_, index) => index + 1);
  const written = (left, struck) => {
    const removes = [{ cell: 'r1c1', digits: all.filter((digit) => !left.includes(digit)) }];
    const known = withFacts(knownAtStart(board), { removes }, board);
    return frameScene({ known, marking: { removes: [{ cell: 'r1c1', digits: struck }] } }, board)
      .filter(({ type }) => type === 'text')
      .map(({ text, centre, size }) => ({ digit: Number(text), ...centre, size }))
      .sort((a, b) => a.digit - b.digit);
  };
  expect(written([2, 11, 16], []).map(({ size }) => size > 0.3)).toEqual([true, true, true]);
  for (const count of all.slice(1)) {
    const left = all.slice(-count);
    const marks = written(left, [16]);
    expect(marks).toEqual(written(left, []));
    expect(new Set(marks.map(({ x, y }) => `${x} ${y}`)).size).toBe(count);
    for (const { x, y, size } of marks) expect(Math.max(x, y) + size / 2).toBeLessThan(1);
  }
});

test('the step numbers of clues that start in one cell do not cover each other', () => {
  const clues = ['killer-cage', 'thermometer'].map((kind) => ({ kind, cells: ['r1c1', 'r1c2'] }));
  const board = blankWith('classic', 4, clues);
  const uses = board.clues.map((clue, step) => ({ clue, step }));
  const [upper, lower] = clueBadges(uses, board).filter(({ type }) => type === 'disc');
  expect(lower.centre.y - upper.centre.y).toBeCloseTo(upper.height);
});

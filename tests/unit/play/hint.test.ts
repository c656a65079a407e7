import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { count } from '../../../src/lib/counting/count.ts';
import { finish } from '../../../src/lib/counting/steps.ts';
import { readPuzzle } from '../../../src/lib/formats/read.ts';
import { finalCheck } from '../../../src/lib/play/final-check.ts';
import { handoutOf } from '../../../src/lib/play/handout.ts';
import { findHint, withStep } from '../../../src/lib/play/hint.ts';
import { blankMarks, LINES } from '../../../src/lib/play/marks.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { shareTile } from '../../../src/lib/rules/tiling/common/solved-tile.ts';

const tiled = new Board(readPuzzle(readFileSync('examples/kropkiomino-6x6.json', 'utf8')));
const hintOf = (board, marks) => finish(findHint(board, { marks: { ...blankMarks(board.grid), ...marks } }));

test('hints alone lead to a solved grid', () => {
  let marks = blankMarks(tiled.grid);
  for (let hint = hintOf(tiled, marks); hint.is === 'steps'; hint = hintOf(tiled, marks)) {
    const next = withStep(marks, hint.steps.at(-1), tiled);
    expect(next).not.toEqual(marks);
    marks = next;
  }
  expect(finalCheck(marks, handoutOf(tiled.puzzle)).is).toBe('solved');
}, 240_000);

test('a tiling shown by borders alone needs no hint for its joins, and a wrong line is named', () => {
  const solution = count(tiled).first;
  const edges = tiled.grid.edges.map(([a, b]) => (shareTile(solution, a, b) ? 0 : LINES.border));
  expect(hintOf(tiled, { digits: solution.digits, edges })).toEqual({ is: 'finished' });
  const inner = edges.indexOf(0);
  expect(hintOf(tiled, { edges: edges.with(inner, LINES.border) })).toEqual({
    is: 'mistake',
    cells: tiled.grid.edges[inner],
  });
});

test('a mistake that breaks no rule yet is not reasoned from', () => {
  const digits = (...first) => [...first, ...Array(16 - first.length).fill(0)];
  const [unique, empty, broken] = ['1... ..2. .3.. ...4', '.... .... .... ....', '11.. .... .... ....'].map(
    (text) => new Board(readPuzzle(text)),
  );
  expect(hintOf(unique, { digits: digits(0, 4) })).toEqual({ is: 'mistake', cells: [1] });
  expect(hintOf(empty, { digits: digits(1, 2, 3) })).toEqual({
    is: 'steps',
    steps: expect.any(Array),
  });
  expect(hintOf(empty, { digits: digits(1, 2, 0, 0, 0, 0, 3) })).toEqual({ is: 'mistake', cells: [] });
  expect(hintOf(empty, {})).toEqual({ is: 'stalled' });
  expect(hintOf(broken, {})).toEqual({ is: 'unsolvable' });
});

test('with several solutions, lines that none of them has are a mistake', () => {
  const ruleset = {
    name: 'Tetrominoes',
    boxes: false,
    tiling: { catalogue: { family: 'any', sizes: [4] }, rules: [] },
  };
  const board = new Board({ format: 'omino/1', size: 4, ruleset, clues: [] });
  const edges = board.grid.edges.map(([first]) => (first === 0 ? LINES.border : 0));
  expect(hintOf(board, { edges })).toEqual({ is: 'mistake', cells: [] });
});

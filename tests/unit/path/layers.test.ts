import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { count } from '$lib/counting/count.ts';
import { finish } from '$lib/counting/steps.ts';
import { readPuzzle } from '$lib/formats/read.ts';
import { reportPath } from '$lib/path-report.ts';
import { factsOfSteps } from '$lib/path/core/step.ts';
import { findPath } from '$lib/path/path.ts';
import { finalCheck } from '$lib/play/final-check.ts';
import { handoutOf } from '$lib/play/handout.ts';
import { findHint, withStep } from '$lib/play/hint.ts';
import { blankMarks } from '$lib/play/marks.ts';
import { Board } from '$lib/rules/board.ts';
import { walkthroughOf } from '$lib/walkthrough/document.ts';
import { replay } from '$lib/walkthrough/known.ts';
import { why } from '$lib/walkthrough/why.ts';
import { boardOf, givensOf, withClues } from '../../support/clue-boards.ts';
import { latinSquare, shadedRuleset } from '../../support/shadings.ts';

const published = (name) => new Board(readPuzzle(readFileSync(`tests/fixtures/hidden/${name}.json`, 'utf8')));
const stepsOf = (board, hardest = 'pattern') => finish(findPath(board, { hardest })).steps;
const textsOf = (board) => stepsOf(board).map(({ text }) => text);
const named = (size, ruleset, clues) => new Board({ format: 'omino/1', size, ruleset, clues });
const on = (kind, cells = '') => ({ kind, cells: cells.split(' ').filter(Boolean) });
const kindOf = (name, place, formula, rest) => ({
  kind: 'own',
  name,
  sentence: 'A rule.',
  place,
  formula,
  ...rest,
});

const YIN_YANG = { shaded: ['connected', 'no-2x2'], unshaded: ['connected', 'no-2x2'] };
const tetrominoes = (kind) => ({
  name: 'Tiled',
  boxes: false,
  tiling: { catalogue: { family: 'any', sizes: [4] }, rules: [] },
  kinds: [kind],
});

test.each(['paths-through-the-mist', 'double-the-mines'])(
  '%s is solved by logic, hidden layer and all',
  (name) => {
    const board = published(name);
    const { path, report } = reportPath(board, Infinity);
    const { digits, tiles, shading } = count(board).first;
    const end = replay(report.steps, board).at(-1);
    expect(path.complete).toBe(true);
    expect(end.digits).toEqual(digits);
    if (shading) expect(end.shades).toEqual(shading.map((value) => (value ? 'shaded' : 'unshaded')));
    else
      expect(end.edges).toEqual(
        board.grid.edges.map(([a, b]) => (tiles[a] === tiles[b] ? 'join' : 'border')),
      );
  },
);

test('a rule for every block is read one block at a time', () => {
  const rule = kindOf('No 2×2', 'every-block', '!all(cells, c => sameTile(c, first(cells)))');
  const board = named(4, tetrominoes(rule), [
    on('own'),
    on('same-tile', 'r2c3 r3c3'),
    on('same-tile', 'r3c2 r3c3'),
  ]);
  const step = stepsOf(board, 'rule').find(({ technique }) => technique === 'No 2×2');
  expect(step.text).toContain('the rule “No 2×2”, in the 2×2 block at r2c2, means that');
  expect(step.uses.cells).toEqual(['r2c2', 'r2c3', 'r3c2', 'r3c3']);
  expect(step.borders).toEqual([
    ['r2c2', 'r2c3'],
    ['r2c2', 'r3c2'],
  ]);
});

test('"all given" speaks of one blank place, and a rule keeps its parts that are not pairs', () => {
  const ruleset = (kind) => ({ name: 'Plain', boxes: true, kinds: [kind] });
  const low = kindOf('Low circle', 'cell', 'cell < 2', { allGiven: true });
  expect(textsOf(named(4, ruleset(low), [on('all-own'), on('own', 'r1c1')])).join(' ')).toMatch(
    /The lack of a low circle at r\dc\d means that/,
  );
  const mixed = kindOf(
    'Mixed',
    'grid',
    'cellAt(1, 1) < cellAt(4, 4) && sum(take(rowOf(cellAt(2, 1)), 3)) == 6',
  );
  const { places, removes } = factsOfSteps(stepsOf(named(4, ruleset(mixed), [on('own')])));
  expect(places).toContainEqual({ cell: 'r2c4', digit: 4 });
  expect(removes.some(({ cell, digits }) => cell === 'r1c1' && digits.includes(4))).toBe(true);
});

test('a clue puts distant cells in one tile, and the tile has to get there', () => {
  const ends = kindOf('Tie', 'line', 'sameTile(first(cells), last(cells))');
  const board = named(4, tetrominoes(ends), [on('own', 'r1c1 r1c2 r1c3 r1c4')]);
  const steps = stepsOf(board);
  expect(replay(steps, board).at(-1).tiles).toContainEqual([0, 1, 2, 3]);
});

test.each([
  [
    { shaded: ['no-2x2'] },
    'r1c1 r1c2 r2c1',
    '',
    'The 2×2 block at r1c1 has three shaded cells, so r2c2 is unshaded.',
  ],
  [
    { shaded: ['never-adjacent'] },
    'r1c1',
    'r2c1',
    'No shaded cell may lie beside the one in r1c1, so r1c2 is unshaded.',
  ],
  [
    { shaded: ['connected'] },
    'r1c1 r5c5',
    'r2c1',
    'The shaded cell in r1c1 must connect with r5c5, and the only way out is r1c2, so r1c2 is shaded.',
  ],
  [
    { shaded: ['connected'] },
    'r5c5',
    'r2c1 r1c2',
    'The area at r1c1 is cut off from the shaded cell in r5c5, so r1c1 is unshaded.',
  ],
  [
    { shaded: ['to-edge'] },
    'r3c3',
    'r2c3 r3c2 r3c4',
    'The shaded cell in r3c3 must connect with the edge of the grid, and the only way out is r4c3, so r4c3 is shaded.',
  ],
  [
    YIN_YANG,
    'r2c2 r3c3',
    'r2c3',
    'A chequerboard in the 2×2 block at r2c2 would cut one colour off, so r3c2 is shaded.',
  ],
  [
    YIN_YANG,
    'r1c1 r1c4',
    'r5c3',
    'Each colour has one unbroken stretch of the border. As r1c1 and r1c4 are shaded, and r5c3 is unshaded, r1c2 and r1c3 are shaded.',
  ],
])('%j with %s shaded and %s not', (shading, shaded, unshaded, text) => {
  const clues = Object.entries({ shaded, unshaded }).flatMap(([kind, cells]) =>
    on(kind, cells).cells.map((cell) => on(kind, cell)),
  );
  expect(textsOf(named(5, shadedRuleset(shading), clues))).toContain(text);
});

/** Its digits are given, and neighbours differ in colour just where a line says so. Nothing tells the colours apart. */
function colourBlind(shading) {
  const kind = kindOf('Change', 'edge', '!sameColour(a, b)', { allGiven: true });
  const empty = boardOf(3, givensOf(latinSquare(3), [...shading.keys()]), {
    ruleset: shadedRuleset(YIN_YANG, { kinds: [kind] }),
  });
  const changes = empty.grid.edges.filter(([a, b]) => shading[a] !== shading[b]);
  return withClues(empty, [
    { kind: 'all-own', cells: [] },
    ...changes.map((cells) => ({ kind: 'own', cells })),
  ]);
}

const HOOK = [1, 1, 1, 1, 0, 1, 0, 0, 1];
const SHADINGS = [HOOK, [0, 0, 1, 1, 0, 1, 1, 1, 1], [1, 0, 1, 1, 0, 1, 1, 1, 1]];

test.each(SHADINGS.map((shading) => [shading]))(
  'the colours of %j are named once, and as the count writes them',
  (shading) => {
    const board = colourBlind(shading);
    const path = finish(findPath(board));
    const moments = replay(path.steps, board);
    expect(path.steps[0].text).toMatch(
      /^Nothing tells the two colours apart, so we are free to say that r\dc\d is (un)?shaded\.$/,
    );
    expect(moments.at(-1).shades.map((shade) => Number(shade === 'shaded'))).toEqual(
      count(board).first.shading,
    );
    expect(why({ cell: 4, colour: true }, moments, board.grid)).toEqual({
      words: 'r2c2 is unshaded',
      step: path.steps.findIndex(({ unshaded }) => unshaded?.includes('r2c2')),
    });
    expect(walkthroughOf(path, board)).toContain('an unshaded one has a small ring');
  },
);

test('hints keep to the colours as the player has named them, and name a wrong one', () => {
  const board = colourBlind(HOOK);
  const hintOf = (marks) => finish(findHint(board, { marks }));
  const blank = blankMarks(board.grid);
  for (const centre of [0, 1, 2]) {
    let marks = { ...blank, shades: blank.shades.with(4, centre) };
    for (let hint = hintOf(marks); hint.is === 'steps'; hint = hintOf(marks)) {
      const next = withStep(marks, hint.steps.at(-1), board);
      expect(next).not.toEqual(marks);
      marks = next;
    }
    expect(marks.shades[4]).toBe(centre || marks.shades[4]);
    expect(finalCheck(marks, handoutOf(board.puzzle)).is).toBe('solved');
  }
  expect(hintOf({ ...blank, shades: [1, 1, 2, 0, 2, 0, 0, 0, 0] })).toEqual({ is: 'mistake', cells: [2] });
  expect(hintOf({ ...blank, shades: HOOK.map((value) => 2 * value) })).toEqual({ is: 'finished' });
});

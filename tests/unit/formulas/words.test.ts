// The interpreter and the compiler share the definitions and the grid's geometry, so those are held to worked examples.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FORMULAS_PATH, formulasPage } from '../../../scripts/formulas-reference.ts';
import { nameOf } from '$lib/formula/expression.ts';
import { readPuzzle } from '$lib/formats/read.ts';
import { count } from '$lib/counting/count.ts';
import { Board } from '$lib/rules/board.ts';
import { formulaFault } from '$lib/rules/formulas/faults.ts';
import { AREAS } from '$lib/rules/formulas/words/areas.ts';
import { CLUES } from '$lib/rules/formulas/words/clues.ts';
import { GRID } from '$lib/rules/formulas/words/grid.ts';
import { LISTS } from '$lib/rules/formulas/words/lists.ts';
import { NUMBERS } from '$lib/rules/formulas/words/numbers.ts';
import { SHADING } from '$lib/rules/formulas/words/shading.ts';
import { TILES } from '$lib/rules/formulas/words/tiles.ts';
import { TOTALS } from '$lib/rules/formulas/words/totals.ts';
import { boardOf } from '../../support/clue-boards.ts';

const grid = (text) => [...text.replaceAll(' ', '')].map(Number);
const SOLUTION = {
  digits: grid('1234 3412 2143 4321'),
  tiles: grid('0001 2011 2331 2233'),
  shading: grid('1101 0101 0000 1000'),
};
const RULESET = {
  name: 'Tiled',
  boxes: true,
  tiling: { catalogue: { family: 'any', sizes: [4] }, rules: [] },
  shading: {},
};
/** The clue that is asked is the first. It runs along row 1, and so has the digits 1, 2, 3, 4. */
const CLUES_PLACED = [
  { kind: 'own', cells: [0, 1, 2, 3] },
  { kind: 'own', cells: [13, 12], muted: true },
  { kind: 'odd', cells: [4] },
];

const EXAMPLES = [
  '7 / 2 == 3 && -7 / 2 == -4 && -7 % 3 == 2 && 7 % -3 == -2 && 7 / 0 == 0 && 7 % 0 == 0',
  '2 + 3 * 4 == 14 && 10 - 3 - 2 == 5 && !(true && false) && (false && false || true)',
  '(false ? 1 : true ? 2 : 3) == 2 && (let n = 2; let m = n * n; m) == 4 // a comment',
  'abs(1 - 4) == 3 && min(2, 5) == 2 && max(2, 5) == 5 && odd(-3) && even(0) && count(range(0, 12), prime) == 5',
  'number(cells) == 1234 && sum(cells) == 10 && product(cells) == 24 && sum(cells, c => c * c) == 30',
  'min(cells) == 1 && max(cells) == 4 && min(cells, c => 9 - c) == 5 && max(drop(cells, 9)) == 0',
  'all(cells, c => c < 5) && any(cells, even) && contains(cells, 3) && !contains(cells, 5) && count(cells, odd) == 2',
  'distinct(cells) && !distinct([1, 2, 1]) && countDistinct([1, 2, 1]) == 2 && allEqual([2, 2]) && !allEqual(cells)',
  'increasing(cells) && !increasing([1, 1]) && consecutive([3, 1, 2]) && !consecutive([1, 3]) && !consecutive([1, 1, 3])',
  'matches(cells, [1, -1, 3, 4]) && !matches(cells, [1, 2, 3]) && !matches(cells, [1, 2, 4, -1])',
  'number(filter(cells, shaded)) == 124 && number(filter(cells, unshaded)) == 3 && !shaded(cellAt(0, 0)) && !unshaded(cellAt(0, 0))',
  'let c = cellAt(1, 1); sameColour(c, last(cells)) && !sameGroup(c, last(cells)) && sameGroup(c, cellAt(2, 2)) && !sameColour(c, cellAt(2, 1))',
  'let c = cellAt(1, 3); number(group(first(cells))) == 124 && number(colourSight(c, ray(c, 1, 0))) == 142 && count(colourSight(c, ray(c, 0, 1))) == 0',
  'fold(cells, 5, (n, c) => n * 2 + c) == 106',
  'number(map(cells, c => c + 1)) == 2345 && number(filter(cells, even)) == 24 && number(until(cells, c => c == 3)) == 12',
  'first(cells) == 1 && last(cells) == 4 && at(cells, 2) == 2 && at(cells, 0) == 0 && !exists(at(cells, 5))',
  'number(take(cells, 3)) == 123 && number(drop(cells, 3)) == 4 && number(reverse(cells)) == 4321 && number(inner(cells)) == 23',
  'number(flatten(pairs(cells))) == 122334 && number(flatten(allPairs(take(cells, 3)))) == 121323',
  'number(flatten(windows(cells, 3))) == 123234 && sum(prefixes(cells), number) == 1370 && sum(suffixes(cells), number) == 1506',
  'number(map(runs(cells, sameTile), sum)) == 64 && number(map(stretches([1, 3, 2, 2, 5], odd), sum)) == 45',
  'number(between(cells, 4, 1)) == 23 && count(between(cells, 2, 3)) == 0 && number(between(at(rows, 2), 3, 1)) == 4',
  'size == 4 && count(grid) == 16 && number(last(rows)) == 4321 && number(first(columns)) == 1324 && number(at(boxes, 2)) == 3412',
  'count(houses) == 12 && count(blocks) == 9 && count(edges) == 24 && digit(cellAt(2, 1)) == 3 && digit(cellAt(5, 1)) == 0',
  'let c = cellAt(3, 2); row(c) == 3 && column(c) == 2 && box(c) == 3 && number(rowOf(c)) == 2143 && number(columnOf(c)) == 2413',
  'let c = cellAt(3, 2); number(boxOf(c)) == 2143 && step(c, -1, 2) == 2 && number(ray(c, -1, 1)) == 14 && !onRim(c) && onRim(first(cells))',
  'let c = cellAt(3, 2); number(flatten(cross(c))) == 424332 && number(flatten(diagonals(c))) == 14243',
  'let c = cellAt(3, 2); number(neighbours(c)) == 4243 && number(around(c)) == 34124432 && number(leaps(c, 2, 1)) == 1321',
  'sameCell(cellAt(1, 1), first(cells)) && !sameCell(cellAt(2, 3), first(cells)) && sameCell(opposite(cellAt(1, 1), first(boxes)), cellAt(2, 2))',
  'let own = tile(cellAt(2, 2)); number(own) == 1234 && width(own) == 3 && height(own) == 2 && includes(own, first(cells))',
  'connected(cells) && !connected(filter(cells, even)) && number(reach(cellAt(1, 4), filter(grid, even))) == 42',
  'number(marked) == 123443 && number(last(clues)) == 34 && number(markedWith("odd")) == 3 && count(cluesOf("own")) == 2 && has(cellAt(2, 1), "odd")',
  'number(map(tiles, first)) == 1431 && inTile(first(cells)) && countTiles(at(rows, 3)) == 3 && borders(at(rows, 2)) == 2',
  'tileSum(cellAt(2, 1)) == 12 && tileSum(cellAt(1, 4)) == 10 && tileSum(cellAt(5, 1)) == 0',
  'number(sight(first(cells), ray(first(cells), 0, 1))) == 23 && isShape(first(cells), "X./XX/X.") && !isShape(first(cells), "XXXX")',
];

function holds(formula) {
  const kinds = [{ kind: 'own', name: 'Own', sentence: 'Own.', place: 'line', formula }];
  const board = boardOf(4, CLUES_PLACED, { ruleset: { ...RULESET, kinds } });
  return board.kindOf({ kind: 'own' }).check(board.clues[0], SOLUTION, board);
}

test.each(EXAMPLES)('%s', (formula) =>
  expect([holds(formula), holds(`!(${formula}\n)`)]).toEqual([true, false]),
);

test('every word has an example', () => {
  const names = [NUMBERS, TOTALS, LISTS, GRID, AREAS, CLUES, TILES, SHADING].flatMap(({ words }) =>
    words.map(nameOf),
  );
  expect(names.filter((name) => !new RegExp(`\\b${name}\\b`).test(EXAMPLES.join()))).toEqual([]);
});

const PAGE = readFileSync(FORMULAS_PATH, 'utf8');

test('the manual’s reference is up to date', async () => expect(PAGE).toBe(await formulasPage(PAGE)));

test('the manual’s examples are sound formulas', () => {
  const rows = [...PAGE.matchAll(/^\|[^|]+\| `([a-z-]+)`(?:, `([a-z-]+)`)? +\| `(.+)` +\|$/gm)];
  expect(rows.length).toBeGreaterThan(20);
  for (const [, place, printed, text] of rows) {
    const kind = {
      kind: 'own',
      name: 'Own',
      sentence: 'Own.',
      place,
      printed,
      formula: text.replaceAll('\\|', '|'),
    };
    expect(formulaFault(kind, { ...RULESET, shading: {} }, 4), text).toBeUndefined();
  }
});

test('the manual’s puzzle file has one solution', () => {
  const [, file] = /```json\n([^`]+)```/.exec(PAGE);
  expect(count(new Board(readPuzzle(file)))).toMatchObject({ solutions: 1, exact: true });
});

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { count } from '$lib/counting/count.ts';
import { pack, unpack } from '$lib/counting/packed.ts';
import { finish } from '$lib/counting/steps.ts';
import { parsePuzzle, readPuzzleFile } from '$lib/formats/omino/file.ts';
import { generate } from '$lib/guidance/generate.ts';
import { Board } from '$lib/rules/board.ts';
import { violations } from '$lib/rules/check.ts';
import { formulaFault } from '$lib/rules/formulas/faults.ts';
import { PRESETS } from '$lib/rules/presets.ts';
import { blankPuzzle } from '$lib/rules/stages.ts';
import { rulesText } from '$lib/rules/text.ts';
import { describeCount, isUnique } from '$lib/wording/verdict.ts';
import { example } from '../../support/boards.ts';
import { boardOf, engineSolutions, givensOf, withClues } from '../../support/clue-boards.ts';

const SHADING_PRESETS = PRESETS.filter(({ ruleset }) => ruleset(9).shading).map(({ id }) => id);
const DIGITS = [...'1234341221434321'].map(Number);
const shadingOf = (picture) => [...picture.replaceAll(' ', '')].map((sign) => Number(sign === '#'));

test.each(SHADING_PRESETS)('%s has an example, and a generated puzzle is unique', (preset) => {
  expect(example(`${preset}-6x6`).ruleset).toBe(preset);
  expect(isUnique(count(new Board(finish(generate(blankPuzzle(preset, 4), 1))), { limit: 2 }))).toBe(true);
});

test.each([
  ['yin-yang', '#### #..# #.## #...', []],
  ['yin-yang', '#### #..# #..# ##.#', ['unshaded-no-2x2']],
  ['yin-yang', '#### #..# ##.# #.##', ['unshaded-connected']],
  ['cave', '#..# .... ##.. ##.#', []],
  ['cave', '#... .#.. .... ....', ['shaded-to-edge']],
  ['cave', '.#.. #... .... ....', ['unshaded-connected']],
  ['japanese-sums', '#.#. .#.# #.#. .#.#', []],
])('%s: the shading %s breaks %j', (ruleset, picture, rules) => {
  const found = violations(boardOf(4, [], { ruleset }), {
    digits: DIGITS,
    tiles: null,
    shading: shadingOf(picture),
  });
  expect(found.map(({ rule }) => rule)).toEqual(rules);
});

test('a solution without its shading is refused, not read as all unshaded', () => {
  const [fault] = violations(boardOf(4, [], { ruleset: 'cave' }), { digits: DIGITS, tiles: null });
  expect(fault.message).toBe('A cell is neither shaded nor unshaded.');
});

test('Japanese sums list every run in order, a ? stands for any, and 0 for none', () => {
  const rowsLeft = (text) => {
    const clue = { kind: 'japanese-sums', cells: [0, 1, 2, 3], from: 'r1c0', text };
    const others = [...Array(12).keys()].map((at) => ({ kind: 'unshaded', cells: [4 + at] }));
    const board = boardOf(4, [clue, ...others, ...givensOf(DIGITS, [...DIGITS.keys()])], {
      ruleset: 'japanese-sums',
    });
    return engineSolutions(board)
      .map(({ shading }) => shading.slice(0, 4).join(''))
      .sort();
  };
  expect(['3', '3 4', '4 3', '1 ?', '0'].map(rowsLeft)).toEqual([
    ['0010', '1100'],
    ['1101'],
    [],
    ['1001', '1010', '1011'],
    ['0000'],
  ]);
});

test('Nurikabe’s islands are its tiles, in the rules text, the count and the packed form', () => {
  const board = new Board(parsePuzzle(example('nurikabe-6x6')));
  expect(rulesText(board)).toContain('The tiles are the connected groups of unshaded cells.');
  const counted = count(board);
  const { tiles, shading } = counted.first;
  expect(counted).toMatchObject({ tilings: 1, shadings: 1 });
  expect(shading).toEqual(tiles.map((tile) => Number(tile < 0)));
  expect(unpack(pack(counted.first), board)).toEqual(counted.first);
});

test('tiles that are a colour’s groups are counted in words only where their figure is another', () => {
  const digits = givensOf(DIGITS, [...DIGITS.keys()]);
  const counted = count(boardOf(4, digits, { ruleset: 'nurikabe', stage: 'sketch' }));
  expect(counted.tilings).toBe(counted.shadings);
  expect(describeCount(counted)).toMatch(new RegExp(`: 1 digit grid, ${counted.shadings} shadings$`));

  const wordsFor = (shading) => {
    const tiling = { catalogue: { family: 'any', sizes: [8] }, rules: [] };
    const ruleset = { name: 'Halves', boxes: true, tiling, shading };
    return describeCount(count(boardOf(4, digits, { ruleset })));
  };
  // A 4×4 grid has 70 ways to be cut into two connected halves.
  expect(wordsFor({ tiles: 'both' })).toBe('exactly 70 solutions: digits unique, 70 shadings');
  expect(wordsFor({ tiles: 'both', shaded: ['to-edge'] })).toBe(
    'exactly 140 solutions: digits unique, 70 tilings, 140 shadings',
  );
});

test('without a shading, a solution and a count are as they were before there was one', () => {
  const board = boardOf(4, givensOf(DIGITS, [...DIGITS.keys()]));
  const { shadings, ...counted } = count(board);
  expect([counted.first, shadings]).toStrictEqual([{ digits: DIGITS, tiles: null }, null]);
  expect(describeCount({ ...counted, solutions: 2 })).toBe('exactly 2 solutions');
});

const TILING = { catalogue: { family: 'any' }, rules: [] };

test.each([
  [{ shading: { shaded: ['linked'] } }, /shading\.shaded.*"connected"/],
  [{ shading: { black: [] } }, /black/],
  [{ shading: { shaded: ['no-2x2', 'no-2x2'] } }, 'have the rule "no-2x2" twice'],
  [{ shading: { unshaded: ['connected', 'never-adjacent'] } }, 'all connected and also never side by side'],
  [{ shading: { tiles: 'shaded' } }, 'needs a tiling'],
  [{ shading: { tiles: 'shaded' }, tiling: TILING }, 'must be partial'],
  [{ shading: { tiles: 'both' }, tiling: { ...TILING, partial: true } }, 'must cover every cell'],
  [{ shading: { tiles: 'both' }, tiling: { ...TILING, holes: ['r1c1'] } }, 'no cell can be left out'],
  [
    { shading: {}, kinds: [{ kind: 'shaded', name: 'S', sentence: 'S.', place: 'cell', formula: 'true' }] },
    'another id',
  ],
  [
    { kinds: [{ kind: 'mine', name: 'M', sentence: 'M.', place: 'cell', formula: 'shaded(cell)' }] },
    'has no shading',
  ],
])('a file with %j is refused', (parts, message) => {
  const ruleset = { name: 'Faulty', boxes: true, ...parts };
  expect(() => parsePuzzle({ format: 'omino/1', size: 4, ruleset, clues: [] })).toThrow(message);
});

test('the manual’s puzzle has one solution, and its formulas are sound', () => {
  const page = readFileSync('docs/shading.md', 'utf8');
  const board = new Board(readPuzzleFile(/```json\n([^`]+)```/.exec(page)[1]));
  expect(isUnique(count(board))).toBe(true);
  const rows = [...page.matchAll(/^\|[^|]+\| `(cell|line|every-edge)` +\| `(.+)` +\|$/gm)];
  expect(rows).toHaveLength(5);
  for (const [, place, formula] of rows)
    expect(
      formulaFault({ kind: 'own', name: 'Own', sentence: 'Own.', place, formula }, board.ruleset, 4),
    ).toBeUndefined();
});

const FOLDER = 'tests/fixtures/hidden';
const PUBLISHED = readdirSync(FOLDER)
  .map((name) => readFileSync(`${FOLDER}/${name}`, 'utf8'))
  .filter((text) => /"shading"|"japanese-sums"/.test(text))
  .map(readPuzzleFile);

test('every published shading has its credit', () => {
  expect(PUBLISHED).toHaveLength(15);
  for (const { author, notes } of PUBLISHED)
    expect([author, notes]).toEqual([expect.any(String), expect.stringContaining('https://')]);
});

test.each(PUBLISHED)('the stored digits of $title have just one shading', (puzzle) => {
  const board = new Board(puzzle);
  const counted = count(withClues(board, givensOf(puzzle.solution, board.grid.cells)), { limit: 2 });
  expect(counted).toMatchObject({ solutions: 1, exact: true });
});

import { describe, expect, test } from 'vitest';
import { parsePuzzle, readPuzzleFile } from '../../../src/lib/formats/omino/file.ts';
import type { Clue, Puzzle } from '../../../src/lib/puzzle/puzzle.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { PRESETS, resolveRuleset } from '../../../src/lib/rules/presets.ts';
import { rulesText } from '../../../src/lib/rules/text.ts';
import { rulesetFaults } from '../../../src/lib/rules/ruleset-faults.ts';
import { backToSketch, finishSketch, hasSketchStage } from '../../../src/lib/rules/stages.ts';
import { brokenRules, puzzleOf, solutionOf, WILD_PUZZLES } from '../../support/tilings.ts';

const clue = (kind: string, ...cells: string[]): Clue => ({ kind, cells });
const muted = (each: Clue): Clue => ({ ...each, muted: true });
const spelled = (clues: readonly Clue[]): string[] =>
  clues.map(({ kind, cells }) => `${kind} ${cells}`).sort();

describe('Kropkiomino', () => {
  const DIGITS = '1234 4321 3142 2413';
  const TILES = 'aaab cbbb ccdd eeee';
  const solution = solutionOf(DIGITS, TILES);
  const circle = clue('size-circle', 'r1c3');
  const square = clue('size-square', 'r1c4');
  const white = clue('tile-white-dot', 'r1c1', 'r1c2');
  const black = clue('tile-black-dot', 'r2c3', 'r3c3');
  const CLUES = [
    circle,
    square,
    clue('size-square', 'r3c1'),
    clue('size-circle', 'r3c4'),
    clue('size-square', 'r4c2'),
    white,
    clue('tile-white-dot', 'r1c2', 'r1c3'),
    clue('tile-white-dot', 'r2c1', 'r3c1'),
    clue('tile-white-dot', 'r2c2', 'r2c3'),
    clue('tile-white-dot', 'r2c3', 'r2c4'),
    black,
    clue('tile-black-dot', 'r2c4', 'r3c4'),
  ];
  const final = (drop?: Clue, ...add: Clue[]): Puzzle =>
    puzzleOf(4, 'kropkiomino', [...CLUES.filter((each) => each !== drop), ...add]);
  const sketch = (...clues: Clue[]): Puzzle => backToSketch(puzzleOf(4, 'kropkiomino', clues));

  test('accepts a solution in both stages', () => {
    expect(brokenRules(final(), solution)).toEqual([]);
    expect(brokenRules(sketch(), solution)).toEqual([]);
  });

  test.each([
    ['a repeated shape', DIGITS, 'aaaa bbbb cccc dddd', 'shape-uses'],
    ['a mirrored shape', DIGITS, 'aabb accb accb dddd', 'shape-uses'],
    ['a repeated digit', '1234 3412 4321 2143', TILES, 'no-repeats'],
    ['an uncovered cell', DIGITS, 'aaab cbbb cc.. eeee', 'coverage'],
    ['a tile that could take no marker', '1234 4321 2143 3412', TILES, 'marker-count'],
    ['a tile in two pieces', DIGITS, 'aaab cbbb ccdd efef', 'connected'],
  ])('rejects %s', (_, digits, tiles, rule) => {
    const broken = brokenRules(sketch(), solutionOf(digits, tiles));
    expect(broken).toEqual(rule === 'connected' ? [rule, 'marker-count'] : [rule]);
  });

  test.each([
    ['a white dot on a border', final(undefined, clue('tile-white-dot', 'r1c3', 'r1c4')), 'tile-white-dot'],
    ['a black dot inside a tile', final(undefined, clue('tile-black-dot', 'r3c3', 'r3c4')), 'tile-black-dot'],
    ['a missing white dot', final(white), 'all-given'],
    ['a missing black dot', final(black), 'all-given'],
    ['a tile with no marker', final(circle), 'marker-count'],
    ['a marker whose digit is not the size', final(circle, clue('size-circle', 'r1c2')), 'size-circle'],
    ['a circle on an indivisible sum', final(square, clue('size-circle', 'r1c4')), 'sum'],
    ['a square on a divisible sum', final(circle, clue('size-square', 'r1c3')), 'sum'],
    ['"no dot" where a dot is due', sketch(clue('no-dot', ...white.cells)), 'no-dot'],
    ['"no marker" on the only cell for one', sketch(clue('no-marker', 'r1c3')), 'marker-count'],
  ])('rejects %s', (_, puzzle, rule) => {
    expect(brokenRules(puzzle, solution)).toEqual([rule]);
  });

  test('rejects two markers in a tile, even in one cell', () => {
    expect(brokenRules(final(undefined, clue('size-circle', 'r1c1')), solution)).toContain('marker-count');
    expect(brokenRules(final(undefined, clue('size-square', 'r1c3')), solution)).toContain('marker-count');
  });

  test.each([
    ['dot', final(white, muted(white))],
    ['dot of the wrong colour', final(white, muted({ ...white, kind: black.kind }))],
    ['"no dot"', final(black, muted(clue('no-dot', ...black.cells)))],
    ['marker of the wrong kind', final(circle, muted(clue('size-square', 'r1c3')))],
    ['"no marker"', final(circle, muted(clue('no-marker', 'r1c3')))],
  ])('leaves the place of a muted %s undecided', (_, puzzle) => {
    expect(brokenRules(puzzle, solution)).toEqual([]);
  });

  test('a muted marker frees only its own cell', () => {
    expect(brokenRules(final(circle, muted(clue('size-circle', 'r1c1'))), solution)).toEqual([
      'marker-count',
    ]);
  });

  test('finishing adds what is missing, and drops the working', () => {
    const given = { ...clue('given', 'r1c1'), value: 1 };
    const working = [
      clue('no-dot', 'r4c1', 'r4c2'),
      clue('no-marker', 'r1c1'),
      muted(clue('size-square', 'r1c3')),
    ];
    const finished = finishSketch(sketch(given, white, square, ...working), solution);
    expect(finished.stage).toBeUndefined();
    expect(spelled(finished.clues)).toEqual(spelled([given, ...CLUES]));
    expect(() => finishSketch(sketch(clue('size-circle', 'r1c1')), solution)).toThrow('not a solution');
  });

  test('finishing keeps a muted "no dot" that an ordinary switch needs', () => {
    const edges = new Board(sketch()).grid.edges.map((cells) => ({ kind: 'no-dot', cells }));
    const excuses = edges.map((each) => muted(new Board(sketch()).name(each)));
    expect(brokenRules(finishSketch(sketch(clue('all-xv'), ...excuses), solution), solution)).toEqual([]);
  });

  test('the final rules imply "nothing here" at every blank', () => {
    const implied = (puzzle: Puzzle, kind: string) =>
      new Board(puzzle).kindOf({ kind }).implied?.(new Board(puzzle));
    expect(implied(final(), 'no-dot')).toHaveLength(24 - 7);
    expect(implied(final(), 'no-marker')).toHaveLength(16 - 5);
    expect(implied(sketch(), 'no-dot')).toEqual([]);
  });

  test('the rules text explains dots and markers before any is placed', () => {
    const text = rulesText(new Board(sketch(clue('no-dot', 'r1c1', 'r1c2'))));
    expect(text).toContain('1 to 4 once each in every row and column.');
    expect(text).toContain('No two tiles have the same shape.');
    expect(text).toContain('Every tile has exactly one circle or square.');
    expect(text).toContain('All possible black dots are given.');
    expect(text).not.toContain('crossed');
  });
});

describe('Pentominoku', () => {
  const [{ text, solution }] = WILD_PUZZLES;
  const layla = readPuzzleFile(text);
  const bare = { ...layla, clues: [] };
  const retiled = (changes: Record<number, number>) => ({
    ...solution,
    tiles: Object.assign([...solution.tiles!], changes),
  });

  test('a star must hold the key digit, and a key digit needs no star', () => {
    expect(brokenRules({ ...layla, clues: [clue('star', 'r1c2')] }, solution)).toEqual(['star']);
    expect(brokenRules(bare, solution)).toEqual([]);
  });

  test('a tile must hold its key digit twice', () => {
    const digits = solution.digits.map((digit) => (digit === 1 ? 2 : digit === 2 ? 1 : digit));
    expect(brokenRules(bare, { ...solution, digits })).toEqual(['occurs']);
  });

  test('tiles are pentominoes other than I, and cover all but the centre', () => {
    expect(brokenRules(bare, retiled({ 4: 0, 12: 1 }))).toContain('catalogue');
    expect(brokenRules(bare, retiled({ 40: 99 }))).toContain('holes');
    expect(brokenRules(bare, retiled({ 0: -1 }))).toContain('coverage');
  });

  test('a star cannot stand on the hole', () => {
    expect(() => parsePuzzle({ ...layla, clues: [clue('star', 'r5c5')] })).toThrow('r5c5 is shaded');
  });
});

describe('presets', () => {
  test.each(PRESETS)('$id is sound at every size, and can be spelled out in a file', ({ sizes, ruleset }) => {
    for (const size of sizes) {
      expect(rulesetFaults(ruleset(size), size)).toEqual([]);
      expect(parsePuzzle(puzzleOf(size, ruleset(size))).ruleset).toEqual(ruleset(size));
    }
  });

  test('an unsupported size is named', () => {
    expect(() => resolveRuleset('pentominoku', 6)).toThrow('needs size 9, not 6');
    expect(() => resolveRuleset('kropkiomino', 10)).toThrow('from 4 to 9, not 10');
  });

  test('only rulesets that miss clues have a sketch stage', () => {
    const staged = PRESETS.filter(({ ruleset }) => hasSketchStage(ruleset(9))).map(({ id }) => id);
    expect(staged).toEqual(['kropkiomino', 'fillomino', 'shikaku', 'spiral-galaxies', 'nurikabe']);
  });
});

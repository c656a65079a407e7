import { describe, expect, test } from 'vitest';
import { count } from '$lib/counting/count.ts';
import { Random } from '$lib/engine/random.ts';
import { readPuzzle } from '$lib/formats/read.ts';
import { tokenise } from '$lib/formula/tokens.ts';
import { InputError } from '$lib/puzzle/input-error.ts';
import { Board } from '$lib/rules/board.ts';
import { formulaFault } from '$lib/rules/formulas/faults.ts';
import { chaosConstruction } from '$lib/rules/presets-tiling.ts';
import { randomFormulaKind } from '../../support/random-formula.ts';

const PLAIN = { name: 'Plain', boxes: true };
const TILED = { ...PLAIN, tiling: { catalogue: { family: 'any', sizes: [4] }, rules: [] } };
const kindOf = (formula, more = {}) => ({
  kind: 'own',
  name: 'Own',
  sentence: 'Own.',
  place: 'line',
  formula,
  ...more,
});
const fileOf = (kinds, clues = []) =>
  JSON.stringify({ format: 'omino/1', size: 9, ruleset: { ...PLAIN, kinds }, clues });

test.each([
  ['', '', 'The formula is empty.'],
  ['sum(cells) = 10', '=', 'Write == to compare two things.'],
  ['sum(cells) > 3 and true', 'and', 'Write && for "and".'],
  ['not odd(3)', 'not', 'Write ! for "not".'],
  ['cells.length == 3', '.', 'Nothing is written with a dot. Put the word first, as in count(cells).'],
  ['cells[0] == 3', '[', 'Write at(list, 1) for a member of a list.'],
  ['1 < first(cells) < 5', '<', 'Comparisons do not chain. Write a < b && b < c.'],
  ['sum(cells == 10', '(', 'This ( is never closed.'],
  ['sum(cells)) == 10', ')', 'This ) closes nothing.'],
  ['sum(cells) ==', '==', 'The formula ends where it needs a value.'],
  ['sum(cells) > 2.5', '2.5', 'Formulas have whole numbers only.'],
  ['sum(cells) > 10000000000', '10000000000', 'A number is at most 1,000,000,000.'],
  ['smu(cells) == 10', 'smu', 'There is no word "smu". Did you mean "sum"?'],
  ['r1c2 == 3', 'r1c2', 'Write cellAt(1, 2) for that cell.'],
  ['constructor(cells)', 'constructor', 'There is no word "constructor".'],
  ['sum(cells)', 'sum(cells)', 'A formula must be true or false, but this is a number.'],
  ['cells > 3', 'cells', '> needs a number, but this is a list of cells.'],
  [
    'all(cells, c => c + 1)',
    'c + 1',
    '"all" needs a function that gives true or false, but this is a number.',
  ],
  [
    'all(cells, (a, b) => a < b)',
    '(a, b) => a < b',
    'This function is given a cell, so it must take one name.',
  ],
  ['all(cells, 4)', '4', '"all" needs a function, such as x => … here.'],
  ['all(cells)', 'all(cells)', '"all" is written all(list, test).'],
  ['count > 3', 'count', '"count" needs brackets, as in count(list).'],
  ['size(cells) > 3', 'size(cells)', '"size" is a value, and takes no brackets.'],
  ['cell > 3', 'cell', '"cell" is known only for a clue in one cell, or a rule for every cell.'],
  ['sum(cells) == value', 'value', '"value" is known only for a kind with a printed number.'],
  ['borders(cells) == 1', 'borders', '"borders" cannot be used, as this ruleset has no tiles.'],
  [
    'any(cells, c => has(c, "thermo"))',
    '"thermo"',
    'There is no clue kind "thermo". This ruleset’s own are: own.',
  ],
])('%s is refused at %s', (formula, place, message) => {
  const fault = formulaFault(kindOf(formula), PLAIN, 9);
  expect([formula.slice(fault.from, fault.to), fault.message]).toEqual([place, message]);
});

test('a formula as a phone or a word processor writes it reads like a typed one', () => {
  const texts = (formula) => tokenise(formula).map(({ text }) => text);
  expect(texts('a\u00a0≤ 2 × b − 1 && has(a, “own”)\r\n')).toEqual(texts('a <= 2 * b - 1 && has(a, "own")'));
});

describe('the limits', () => {
  const messageOf = (formula, more, ruleset = PLAIN) =>
    formulaFault(kindOf(formula, more), ruleset, 9)?.message;

  test('of length and nesting are stated', () => {
    expect(messageOf(`true${' && true'.repeat(250)}`)).toBe(
      'A formula has at most 2000 characters, and this one has 2004.',
    );
    expect(messageOf(`true${' && true'.repeat(249)}`)).toBeUndefined();
    expect(messageOf(`0${'+1'.repeat(990)} > 0`)).toBeUndefined();
    expect(messageOf(`${'('.repeat(30)}true${')'.repeat(30)}`)).toBe('A formula nests at most 30 deep.');
    expect(messageOf(`${'!'.repeat(1900)}true`)).toBe('A formula nests at most 30 deep.');
    expect(messageOf(`${'let n = 1; '.repeat(60)}n == 1`)).toBeUndefined();
  });

  test.each([
    [
      'all(grid, a => all(grid, b => all(grid, c => all(grid, d => a + b != c + d + 99))))',
      /more than [\d,]+ steps/,
    ],
    ['product(grid) > 5', /numbers beyond/],
    ['any(range(1, 5000), n => sum(cells) == n)', /range of more than 1000/],
    ['fold(allPairs(grid), 0, (n, p) => (n + first(p)) % 7) == 0', /builds each result on the last/],
    ['prime(number(first(rows)))', /possible values/],
    ['count(fold(grid, 0, (n, c) => n) == 0 ? suffixes(flatten(allPairs(grid))) : [grid]) > 0', /steps/],
  ])('of cost refuse %s', (formula, reason) => expect(messageOf(formula)).toMatch(reason));

  test('a file with a costly clue opens, and its count names the kind and the clue', () => {
    const cells = Array.from({ length: 18 }, (_, at) => `r${1 + (at >> 1)}c${1 + (at & 1)}`);
    const puzzle = readPuzzle(fileOf([kindOf('product(cells) > 5')], [{ kind: 'own', cells }]));
    expect(() => count(new Board(puzzle))).toThrow(
      /^The formula of "Own" is too costly at r1c1: it can reach numbers beyond/,
    );
  });
});

test.each([
  [[kindOf('sum(cell) > 1')], /The formula of "Own", at character 5: "cell" is known only/],
  [[kindOf('true', { kind: 'renban' })], /both have the kind "renban"/],
  [[kindOf('true', { kind: 'xv', place: 'edge', allGiven: true })], /both have the kind "all-xv"/],
  [[kindOf('true'), kindOf('false')], /both have the kind "own"/],
  [[kindOf('true', { allGiven: true })], /"All are given" is only for/],
  [[kindOf('true', { look: { figure: 'cage' } })], /Its figure must be line, /],
  [[kindOf('true', { place: 'grid', printed: 'number' })], /no printed value/],
  [[kindOf('true', { place: 'every-tile' })], /this ruleset has no tiles/],
])('a file is refused with the cause: %j', (kinds, cause) =>
  expect(() => readPuzzle(fileOf(kinds))).toThrow(cause),
);

test('a mangled formula is either sound or has a fault of our own, inside its text', () => {
  const random = new Random(Number(process.env.CLUE_SEED ?? 0));
  const scraps = [
    ...'()[],;?:!"=>&|.-{}`$\\\0😀',
    '=>',
    'let',
    '__proto__',
    'toString',
    '1e9',
    'map',
    'tiles',
    '#',
    '0',
    '//',
  ];
  let [sound, faulty] = [0, 0];
  for (let round = 0; round < 1200; round++) {
    const ruleset = random.pick([PLAIN, TILED]);
    const kind = randomFormulaKind(random, TILED);
    const tokens = tokenise(kind.formula).map(({ from, to }) => kind.formula.slice(from, to));
    for (let changes = 1 + random.below(2); changes > 0; changes--) {
      const scrap = random.pick([[], [random.pick(scraps)], [random.pick(tokens)], [random.pick(tokens)]]);
      tokens.splice(random.below(tokens.length), random.below(2), ...scrap);
    }
    const formula = tokens.join(random.below(8) ? ' ' : '');
    const fault = formulaFault({ ...kind, formula }, ruleset, 4);
    if (!fault) {
      sound++;
      continue;
    }
    faulty++;
    expect(fault.message, formula).toMatch(/^\S.*[.?]$/);
    expect(fault.message, formula).not.toMatch(/undefined|NaN|\[object|"#\d"|\b[TU]\[/);
    expect([fault.from >= 0, fault.from <= fault.to, fault.to <= formula.length], formula).toEqual([
      true,
      true,
      true,
    ]);
    if (!/too costly/.test(fault.message)) {
      const file = JSON.stringify({
        format: 'omino/1',
        size: 4,
        ruleset: { ...ruleset, kinds: [{ ...kind, formula }] },
        clues: [],
      });
      expect(() => readPuzzle(file), formula).toThrow(InputError);
    }
  }
  expect([sound > 50, faulty > 600]).toEqual([true, true]);
});

test('the tiles that touch a tile of nine cells are not too costly to count', () => {
  const formula = 'cell == countTiles(flatten(map(tile(cell), neighbours))) - 1';
  const kind = { kind: 'own', name: 'Own', sentence: 'Own.', place: 'cell', formula };
  expect(formulaFault(kind, chaosConstruction(9), 9)).toBeUndefined();
});

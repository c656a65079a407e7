import { describe, expect, test } from 'vitest';
import { Random } from '$lib/engine/random.ts';
import { parsePuzzle } from '$lib/formats/omino/file.ts';
import { isRulePlace } from '$lib/puzzle/formula-kind.ts';
import { Grid } from '$lib/puzzle/grid.ts';
import { Board } from '$lib/rules/board.ts';
import { addKind } from '$lib/rules/composing/add-kind.ts';
import { formulaFault } from '$lib/rules/formulas/faults.ts';
import { READY_MADE, readyMadeOf } from '$lib/rules/ready-made/index.ts';
import { boardOf, withClues } from '../../support/clue-boards.ts';
import { PLAIN_RULES } from '../../support/plain-rules.ts';
import { puzzleOf } from '../../support/tilings.ts';

/** Set READY_MADE_ROUNDS to try that many times more grids. */
const ROUNDS = Number(process.env.READY_MADE_ROUNDS ?? 1);
/** Its largest tile fills the grid, as a random one may. */
const TILED = {
  name: 'Tiled',
  boxes: true,
  tiling: { partial: true, catalogue: { family: 'rectangles', sizes: [1, 16, 36] }, rules: [] },
  shading: {},
};

const fieldsOf = (rule, settings, size) =>
  rule.form(settings, size).filter((item) => typeof item !== 'string');
const inputsOf = (field) =>
  field.type === 'choice'
    ? Object.keys(field.options)
    : [field.least, Math.min(field.least + 2, field.most), field.most];

/** The initial settings, and each other input to each field, in turn from the initial settings and from random ones. */
function settingsOf(rule, size, random) {
  const stirred = () => {
    let settings = rule.initial;
    for (let left = 8; left > 0; left--) {
      const field = random.pick(fieldsOf(rule, settings, size));
      settings = field.set(
        field.type === 'choice'
          ? random.pick(inputsOf(field))
          : field.least + random.below(Math.min(6, field.most - field.least + 1)),
      );
    }
    return settings;
  };
  const varied = (settings) =>
    fieldsOf(rule, settings, size).flatMap((field) =>
      inputsOf(field)
        .slice(0, field.label === 'Colour' ? 2 : Infinity)
        .map((input) => field.set(input)),
    );
  return [
    rule.initial,
    ...(varied(rule.initial).length ? [...varied(rule.initial), ...varied(stirred())] : []),
  ];
}

/** A Latin square, and tiles that are now small and now large, with now and then a cell in none. */
function randomGrid(size, random) {
  const grid = Grid.of(size);
  const [rows, columns, names] = [0, 1, 2].map(() => random.shuffled(grid.rows[0]));
  const digits = grid.cells.map(
    (cell) => names[(rows[grid.rowOf(cell)] + columns[grid.columnOf(cell)]) % size] + 1,
  );
  const bare = random.pick([0, 0, 0.15]);
  let tiles = grid.cells.map((cell) => (random.next() < bare ? -1 : cell));
  const joining = random.pick([0.1, 0.3, 0.4, 0.5, 0.8]);
  for (const [a, b] of grid.edges) {
    const [from, to] = [tiles[a], tiles[b]];
    if (from >= 0 && to >= 0 && random.next() < joining)
      tiles = tiles.map((tile) => (tile === from ? to : tile));
  }
  return { digits, tiles };
}

/** Now sparse and now dense, or by the digits, so that every house has the same number of shaded cells. */
function withShading(solution, random) {
  const share = random.pick([0.05, 0.3, 0.5, 0.7, 0.95, undefined]);
  const isShaded = (digit) => (share ? random.next() < share : digit <= 2);
  return { ...solution, shading: solution.digits.map((digit) => Number(isShaded(digit))) };
}

/** A clue as the plain rules take it. */
function plainClue(clue, board, { digits, tiles, shading }) {
  const { grid, size, regions } = board;
  const all = grid.cells.map((cell) => ({
    r: grid.rowOf(cell),
    c: grid.columnOf(cell),
    box: regions.findIndex((region) => region.includes(cell)),
    digit: digits[cell],
    tile: tiles[cell],
    shade: shading?.[cell] ? 'shaded' : 'unshaded',
  }));
  const listed = ({ cells }) =>
    board.kindOf(clue).order === 'free' ? cells.toSorted((a, b) => a - b) : cells;
  const places = [...new Map(board.clues.map((each) => [`${listed(each)}`, listed(each)])).values()];
  return {
    ...clue,
    size,
    grid: all,
    cell: all[clue.cells[0]],
    cells: listed(clue).map((cell) => all[cell]),
    arrows: clue.lines?.map(([from, to]) => [all[to].r - all[from].r, all[to].c - all[from].c]),
    all: places.map((cells) => cells.map((cell) => all[cell])),
    marked: places.flat().map((cell) => all[cell]),
  };
}

/** Whether the formula and the plain rule hold, having insisted that they agree. */
function agreed(rule, definition, clue, board, solution) {
  const { settings } = definition.readyMade;
  const holds = board.kindOf(clue).check(clue, solution, board);
  if (holds !== PLAIN_RULES[rule.id](settings, plainClue(clue, board, solution)))
    expect.fail(
      `The formula says ${holds}: ${JSON.stringify({ settings, clue, clues: board.clues, solution })}`,
    );
  return holds;
}

describe.each(READY_MADE)('$title', (rule) => {
  test('means what its plain statement does, whatever is chosen', () => {
    const random = new Random(1);
    const outcomes = new Set();
    const isRule = isRulePlace(rule.define(rule.initial, 4).place);
    for (const size of isRule ? [4] : [4, 6]) {
      const all = settingsOf(rule, size, random);
      for (const settings of all) {
        const definition = rule.define(settings, size);
        const empty = boardOf(size, [], { ruleset: { ...TILED, kinds: [definition] } });
        const kind = empty.kinds.get(rule.id);
        for (let left = ROUNDS * Math.max(6, 100 / all.length); left > 0; left--) {
          const plain = randomGrid(size, random);
          const solution = rule.needs.includes('shading') ? withShading(plain, random) : plain;
          const clues = Array.from({ length: isRule ? 1 : random.pick([2, 2, 6]) }, () =>
            kind.sample(random, empty),
          );
          const board = withClues(
            empty,
            clues.map((clue) =>
              clue.text ? { ...clue, text: random.pick([clue.text, '? ?', '? 2 ?']) } : clue,
            ),
          );
          for (const clue of board.clues) outcomes.add(agreed(rule, definition, clue, board, solution));
        }
      }
    }
    // A magic square is too seldom true by chance, and has cases of its own below.
    expect([...outcomes]).toContain(false);
    if (rule.id !== 'magic-square') expect([...outcomes]).toContain(true);
  });

  test('gives a kind that a file can hold, in plain words, whatever is chosen', () => {
    for (const settings of settingsOf(rule, 9, new Random(2))) {
      const labels = fieldsOf(rule, settings, 9).map(({ label }) => label);
      expect(new Set(labels).size).toBe(labels.length);
      const definition = rule.define(settings, 9);
      expect(definition.sentence).toMatch(/^[A-Z](?!.*(undefined|#|…| {2}|,,|\.\.)).*\.$/);
      const { puzzle } = addKind(puzzleOf(9, rule.needs.length ? TILED : 'classic'), definition);
      expect(parsePuzzle(JSON.parse(JSON.stringify(puzzle)))).toEqual(puzzle);
    }
  });

  test('is not too costly in a Chaos Construction', () => {
    const { ruleset } = new Board(puzzleOf(6, 'chaos-construction'));
    expect(formulaFault(rule.define(rule.initial, 6), { ...ruleset, shading: {} }, 6)).toBeUndefined();
  });
});

function holdsOn(id, settings, size, rows, cells) {
  const rule = readyMadeOf(id);
  const definition = rule.define(settings, size);
  const board = boardOf(size, [{ kind: id, cells }], { ruleset: { ...TILED, kinds: [definition] } });
  const digits = [...rows.replaceAll(' ', '').padEnd(size * size, '1')].map(Number);
  return agreed(rule, definition, board.clues[0], board, { digits, tiles: digits.map(() => -1) });
}

test('a magic square needs its diagonals too, and must be square', () => {
  const box = [0, 1, 2, 9, 10, 11, 18, 19, 20];
  expect(holdsOn('magic-square', {}, 9, '276111111 951111111 438', box)).toBe(true);
  expect(holdsOn('magic-square', {}, 9, '951111111 276111111 438', box)).toBe(false);
  expect(holdsOn('magic-square', {}, 9, '', box)).toBe(false);
  expect(holdsOn('magic-square', { repeats: 'allowed' }, 9, '', box)).toBe(true);
  expect(holdsOn('magic-square', { repeats: 'allowed' }, 9, '', box.slice(0, 6))).toBe(false);
});

test('2×2 entropy takes the thirds of the digits', () => {
  const rows = '135246 513624 351462 246135 624513 462351';
  expect(holdsOn('block-entropy', {}, 6, '135135 351351 513513 135135 351351 513513', [])).toBe(true);
  expect(holdsOn('block-entropy', {}, 6, rows.replace('513', '213'), [])).toBe(false);
  expect(readyMadeOf('block-entropy').define({}, 9).sentence).toContain('{1, 2, 3}, {4, 5, 6} and {7, 8, 9}');
});

test('ids are unique, and unknown settings fall back to the initial ones', () => {
  expect(new Set(READY_MADE.map(({ id }) => id)).size).toBe(READY_MADE.length);
  for (const rule of READY_MADE) {
    const mangled = Object.fromEntries(Object.keys(rule.initial).map((key) => [key, 'constructor']));
    expect(rule.define({ ...mangled, stray: 1 }, 9)).toEqual(rule.define(rule.initial, 9));
  }
});

import { expect, test } from 'vitest';
import { finish } from '$lib/counting/steps.ts';
import { Random } from '$lib/engine/random.ts';
import { factsOfSteps, NAMING } from '$lib/path/core/step.ts';
import { findPath } from '$lib/path/path.ts';
import { TILED_COLOURS } from '$lib/puzzle/shading.ts';
import { Board } from '$lib/rules/board.ts';
import { violations } from '$lib/rules/check.ts';
import { CAVE, JAPANESE_SUMS, NURIKABE, YIN_YANG } from '$lib/rules/presets-shading.ts';
import { rulesetFaults } from '$lib/rules/ruleset-faults.ts';
import { bruteForce } from '../../support/brute-force.ts';
import { boardOf, engineSolutions, givensOf, trueSample, withClues } from '../../support/clue-boards.ts';
import { randomFormulaKind } from '../../support/random-formula.ts';
import {
  coloursOf,
  everyWriting,
  isColourBlind,
  latinSquare,
  randomShading,
  shadedRuleset,
} from '../../support/shadings.ts';
import { byBruteForce, expectSeen, expectSound, randomBoard, SEED } from '../../support/sound-path.ts';
import { claimsIn, searchedCounterexample, testsOf } from '../../support/step-check.ts';

const tiled = (tiling) => ({ name: 'Tiled', boxes: false, tiling: { rules: [], ...tiling } });
const techniquesIn = (steps) => [...steps, ...claimsIn(steps)].map(({ technique }) => technique);

/** A board with a few givens, and all its solutions, swaps too. */
function based(size, ruleset, givens, solve = ruleset.shading ? everyWriting : bruteForce) {
  const board = boardOf(size, givensOf(latinSquare(size), givens), { ruleset });
  let grids;
  return { board, grids: () => (grids ??= solve(board)) };
}

/** Each step follows from what it cites, and the path ends as the solutions say it may. */
function expectTrue(board, grids, seed) {
  const steps = expectSound(board, byBruteForce(board, grids), seed, 'what-if');
  const note = `seed ${seed}: ${JSON.stringify(board.puzzle)}`;
  const solutions = grids.filter((grid) => !violations(board, grid).length);
  const facts = testsOf(factsOfSteps(steps), board);
  const kept = solutions.filter((grid) => facts.every((holds) => holds(grid)));
  const namings = steps.filter(({ technique }) => technique === NAMING).length;
  expect(namings, note).toBeLessThanOrEqual(board.ruleset.shading && isColourBlind(board) ? 1 : 0);
  expect(kept.length * (1 + namings), note).toBe(solutions.length);

  // With a whole grid known, it must see whether that breaks a clue.
  const { digits, tiles, shading } = new Random(seed).pick(grids);
  const { cells, edges } = board.grid;
  const named = (list) => list.map((each) => (each.map ? named(each) : board.grid.nameOf(each)));
  const isJoin = ([a, b]) => tiles[a] >= 0 && tiles[a] === tiles[b];
  const known = {
    places: cells.map((cell) => ({ cell: board.grid.nameOf(cell), digit: digits[cell] })),
    ...(tiles && {
      joins: named(edges.filter(isJoin)),
      borders: named(edges.filter((edge) => !isJoin(edge))),
      covers: named(cells.filter((cell) => tiles[cell] >= 0)),
      uncovers: named(cells.filter((cell) => tiles[cell] < 0)),
    }),
    ...(shading && {
      shaded: named(cells.filter((cell) => shading[cell])),
      unshaded: named(cells.filter((cell) => !shading[cell])),
    }),
  };
  expect(finish(findPath(board, { known, hardest: 'rule' })).ending, note).toBe(
    violations(board, { digits, tiles, shading }).length ? 'contradiction' : 'solved',
  );
  return steps;
}

/** Undefined if the formula is refused. */
function withKind({ board, grids }, kind, random) {
  const ruleset = { ...board.ruleset, kinds: [kind] };
  if (rulesetFaults(ruleset, board.size).length) return undefined;
  const empty = new Board({ ...board.puzzle, ruleset });
  const [own, solution] = [empty.kindOf(kind), random.pick(grids())];
  const draw = () => trueSample(own, solution, empty, random) ?? own.sample(random, empty);
  const others = [...empty.kinds.values()].filter(({ id }) => ['given', 'wall', 'same-tile'].includes(id));
  return withClues(empty, [
    ...Array.from({ length: own.gesture.place === 'switch' ? 1 : 1 + random.below(3) }, draw),
    ...(kind.allGiven ? [{ kind: 'all-own', cells: [] }] : []),
    ...Array.from(
      { length: random.below(4) },
      () => trueSample(random.pick(others), solution, empty, random) ?? [],
    ).flat(),
    ...(solution.shading
      ? coloursOf(solution.shading, random.shuffled(empty.grid.cells).slice(0, random.below(3)))
      : []),
  ]);
}

const NO_REPEATS = [{ rule: 'no-repeats' }];
const BASES = {
  digits: based(4, { name: 'Plain', boxes: true }, []),
  'large tiles': based(3, tiled({ catalogue: { family: 'any', sizes: [3, 4, 5] } }), [0]),
  'some tiles': based(
    3,
    tiled({ catalogue: { family: 'any', sizes: [1, 3] }, partial: true, holes: ['r3c3'] }),
    [0, 1, 3],
  ),
  shading: based(3, shadedRuleset({ shaded: ['connected'], unshaded: ['no-2x2'] }), [0, 1]),
  'colours that swap': based(3, shadedRuleset({ shaded: ['no-2x2'], unshaded: ['no-2x2'] }), [0, 1]),
};

test.each(Object.keys(BASES))('each step of a random formula follows from what it cites: %s', (name) => {
  let cited = 0;
  for (let seed = SEED; seed < SEED + 24; seed++) {
    const random = new Random(seed + 100 * name.length);
    const board = withKind(BASES[name], randomFormulaKind(random, BASES[name].board.ruleset), random);
    try {
      const steps = board ? expectTrue(board, BASES[name].grids(), seed) : [];
      cited += steps.filter(({ uses }) => uses.clues.some(({ kind }) => /own$/.test(kind))).length;
    } catch (error) {
      if (!/^The formula of "Own" is too costly/.test(error.message)) throw error;
    }
  }
  expect(cited).toBeGreaterThan(4);
});

test('and where a formula asks whether distant cells share a tile', () => {
  const base = based(
    4,
    tiled({ catalogue: { family: 'any', sizes: [4] }, rules: NO_REPEATS }),
    [0, 1, 2],
    engineSolutions,
  );
  const formulas = [
    { place: 'cell', formula: 'cell == 1 + count(around(cell), c => sameTile(c, cell))' },
    { place: 'side', printed: 'number', formula: 'value == countTiles(cells)' },
    { place: 'line', formula: 'sameTile(first(cells), last(cells))' },
    { place: 'cell', allGiven: true, formula: 'cell == count(tile(cell), onRim)' },
    { place: 'every-block', formula: 'countTiles(cells) > 1' },
    { place: 'every-tile', formula: 'first(cells) < last(cells)' },
  ];
  expectSeen(['Own', 'Already in one tile', 'Out of a tile’s reach'], 0, 18, (seed) => {
    const kind = { kind: 'own', name: 'Own', sentence: 'A rule.', ...formulas[seed % formulas.length] };
    const steps = expectTrue(withKind(base, kind, new Random(seed)), base.grids(), seed);
    return techniquesIn(steps);
  });
});

test('each step of a random shading follows from what it cites, with a tiling too', () => {
  expectSeen(['Given colour', 'Groups are tiles'], 0, 24, (seed) => {
    const random = new Random(seed);
    const tiles = [...TILED_COLOURS, undefined, undefined, undefined][seed % 6];
    const tiling = tiles && {
      catalogue: { family: 'any', sizes: [1, 2, 3] },
      rules: NO_REPEATS,
      partial: tiles !== 'both',
    };
    const ruleset = shadedRuleset({ ...randomShading(random), tiles }, { tiling });
    // With tiles, brute force would take a second for each board.
    const base = based(3, ruleset, [0, 1, 3], tiles ? withSwaps : everyWriting);
    if (!base.grids().length) return [];
    const given = random.shuffled(base.board.grid.cells).slice(0, random.below(6));
    const board = withClues(base.board, coloursOf(random.pick(base.grids()).shading, given));
    return techniquesIn(expectTrue(board, base.grids(), seed));
  });
});

function withSwaps(board) {
  const found = engineSolutions(board);
  const swaps = found.map((grid) => ({ ...grid, shading: grid.shading.map((value) => 1 - value) }));
  return isColourBlind(board) ? [...found, ...swaps] : found;
}

test('and on larger shadings, where the engine looks for the counterexample', () => {
  const walled = shadedRuleset({ shaded: ['never-adjacent'], unshaded: ['connected'] });
  expectSeen(
    [
      'No 2×2 of one colour',
      'Never side by side',
      'The only way out',
      'The only way through',
      'A cut-off area',
      'No chequerboard',
      'Two colours round the border',
      'What-if',
    ],
    0,
    28,
    (seed) => {
      const random = new Random(seed);
      const ruleset = [YIN_YANG, CAVE, walled, YIN_YANG, NURIKABE, CAVE, JAPANESE_SUMS][seed % 7];
      const hasClues = seed % 7 > 2;
      const empty = boardOf(
        hasClues ? 4 : 6,
        hasClues ? [] : givensOf(latinSquare(6), [...Array(36).keys()]),
        {
          ruleset: { ...ruleset, boxes: false },
        },
      );
      const kinds = [...empty.kinds.values()].filter(({ id, group }) =>
        hasClues ? group === 'shading' : /shaded$/.test(id),
      );
      const board = randomBoard(empty, random, () => random.pick(kinds), hasClues ? 6 : 24);
      if (!board) return [];
      return techniquesIn(expectSound(board, (step) => searchedCounterexample(step, board), seed, 'what-if'));
    },
  );
});

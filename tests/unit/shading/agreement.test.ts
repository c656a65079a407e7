import { expect, test } from 'vitest';
import { compile } from '$lib/compiler/compile.ts';
import { Random } from '$lib/engine/random.ts';
import { TILE_METHODS } from '$lib/model/tiling/layer.ts';
import { COLOUR_RULE_NAMES, SHADES, TILED_COLOURS } from '$lib/puzzle/shading.ts';
import { violations } from '$lib/rules/check.ts';
import { YIN_YANG } from '$lib/rules/presets-shading.ts';
import { rulesetFaults } from '$lib/rules/ruleset-faults.ts';
import { solutionKeys } from '../../support/brute-force.ts';
import {
  boardOf,
  CLUE_SEED,
  countWithoutLearning,
  engineSolutions,
  givensOf,
  randomSolution,
  trueSample,
  withClues,
} from '../../support/clue-boards.ts';
import { randomRuleset } from '../../support/random-ruleset.ts';
import { checkReasons } from '../../support/reasons.ts';
import {
  bruteForceShaded,
  coloursOf,
  latinSquare,
  randomShading,
  shadedRuleset,
} from '../../support/shadings.ts';

const CAVE = { shaded: ['to-edge'], unshaded: ['connected'] };

/** Every digit is given, so that only the layers vary. */
function filled(size, ruleset) {
  const board = boardOf(size, [], { ruleset });
  return withClues(board, givensOf(latinSquare(size), board.grid.cells));
}

/** With the colours of some solution given, but for a few cells. Now and then one of them is wrong. */
function nearlyColoured(board, free, random) {
  const shading = randomSolution(board, random)?.shading ?? board.grid.cells.map(() => random.below(2));
  const cells = random.shuffled(board.grid.cells).slice(free);
  return withClues(
    board,
    coloursOf(random.below(5) ? shading : shading.with(cells[0], 1 - shading[cells[0]]), cells),
  );
}

function expectAgreement(board, note) {
  const wanted = bruteForceShaded(board);
  expect(solutionKeys(engineSolutions(board)), note).toEqual(solutionKeys(wanted));
  return wanted.length;
}

test.each(SHADES.flatMap((shade) => COLOUR_RULE_NAMES.map((rule) => [shade, rule])))(
  '%s cells, %s: the search agrees with brute force',
  (shade, rule) => {
    const random = new Random(CLUE_SEED + 1);
    const ruleset = shadedRuleset({ [shade]: [rule] });
    const counted = expectAgreement(filled(3, ruleset));
    expect(counted).toBeGreaterThan(0);
    expect(counted).toBeLessThan(512);
    for (const size of [4, 5, 6])
      expectAgreement(nearlyColoured(filled(size, ruleset), 8, random), `size ${size}`);
  },
);

test('any rules together agree with brute force, and so what is derived from them loses nothing', () => {
  let solutions = 0;
  for (let seed = CLUE_SEED; seed < CLUE_SEED + 60; seed++) {
    const random = new Random(seed);
    const ruleset = shadedRuleset([YIN_YANG.shading, CAVE][seed % 5] ?? randomShading(random));
    const board = seed % 4 ? nearlyColoured(filled(3 + (seed % 4), ruleset), 9, random) : filled(3, ruleset);
    solutions += expectAgreement(board, `seed ${seed}`);
  }
  expect(solutions).toBeGreaterThan(1000);
});

test('a tiling beside a shading, or made of its groups, agrees with brute force under every method', () => {
  const solvable = new Map();
  for (let seed = CLUE_SEED, left = 32; left > 0; seed++) {
    const random = new Random(seed);
    const tiles = [undefined, ...TILED_COLOURS][left % 4];
    const drawn = randomRuleset(random, 3);
    const tiling = tiles ? { ...drawn.tiling, holes: [], partial: tiles !== 'both' } : drawn.tiling;
    const ruleset = shadedRuleset({ ...randomShading(random), tiles }, { tiling });
    if (rulesetFaults(ruleset, 3).length) continue;
    let board = filled(3, ruleset);
    const solution = randomSolution(board, random);
    // A ruleset with no solution is cheap to draw, so only every fifth case may be one.
    if (!solution && (left % 5 || random.below(8))) continue;
    for (let clues = solution ? random.below(4) : 0; clues > 0; clues--) {
      const kinds = [...board.kinds.values()].filter(({ group }) => ['tiling', 'shading'].includes(group));
      board = withClues(board, [trueSample(random.pick(kinds), solution, board, random) ?? []].flat());
    }
    const wanted = bruteForceShaded(board, 2100);
    if (!wanted) continue;
    left--;
    if (wanted.length) solvable.set(tiles, (solvable.get(tiles) ?? 0) + 1);
    for (const method of TILE_METHODS) {
      const { search, solution } = compile(board, method);
      const found = [];
      while (search.run(Infinity) === 'solution') found.push(solution());
      expect(solutionKeys(found), `seed ${seed}, ${method}`).toEqual(solutionKeys(wanted));
    }
  }
  expect([...solvable.values()].filter((times) => times >= 3)).toHaveLength(4);
});

test.each([
  ['Yin-Yang', YIN_YANG.shading],
  ['Cave', CAVE],
  ['a wall without 2×2 blocks', { shaded: ['connected', 'no-2x2'], unshaded: ['never-adjacent'] }],
])('%s: a second search confirms every reason', (_, shading) => {
  expect(checkReasons(filled(7, shadedRuleset(shading)).puzzle, undefined, 150)).toBeGreaterThan(100);
});

test('learning loses no Yin-Yang of a grid too large for brute force', () => {
  const board = filled(6, shadedRuleset(YIN_YANG.shading));
  const found = engineSolutions(board);
  expect(new Set(solutionKeys(found)).size).toBe(countWithoutLearning(compile(board).search, Infinity));
  expect(found.flatMap((solution) => violations(board, solution))).toEqual([]);
  expect(found.length).toBeGreaterThan(1000);
});

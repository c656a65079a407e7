import { afterEach, describe, expect, test, vi } from 'vitest';
import { compile } from '$lib/compiler/compile.ts';
import { Random } from '$lib/engine/random.ts';
import { Logic } from '$lib/model/logic/logic.ts';
import { TILE_METHODS } from '$lib/model/tiling/layer.ts';
import { Board } from '$lib/rules/board.ts';
import { violations } from '$lib/rules/check.ts';
import { WORDS } from '$lib/rules/formulas/words/index.ts';
import { rulesetFaults } from '$lib/rules/ruleset-faults.ts';
import { bruteForce, solutionKeys } from '../../support/brute-force.ts';
import { boardOf, CLUE_SEED, givensOf } from '../../support/clue-boards.ts';
import { randomFormulaKind } from '../../support/random-formula.ts';
import { checkReasons } from '../../support/reasons.ts';
import { bruteForceShaded } from '../../support/shadings.ts';

const ROUNDS = Number(process.env.FORMULA_ROUNDS ?? 1);
const LATIN = [1, 2, 3, 2, 3, 1, 3, 1, 2];

const tiled = (tiling) => ({ name: 'Tiled', boxes: false, tiling: { rules: [], ...tiling } });
const based = (size, ruleset, givens = []) => {
  const board = boardOf(size, givensOf(LATIN, givens), { ruleset });
  let solutions;
  return {
    board,
    solutions: () => (solutions ??= ruleset.shading ? bruteForceShaded(board) : bruteForce(board)),
  };
};

/** Each with some hundreds of solutions, of which a formula leaves those that its interpreter passes. */
const BASES = [
  based(4, { name: 'Plain', boxes: true }),
  based(4, { name: 'Plain', boxes: true }),
  based(3, tiled({ catalogue: { family: 'any', sizes: [3, 4, 5] } }), [0]),
  based(3, tiled({ catalogue: { family: 'rectangles', sizes: [1, 2, 3, 4, 6] } }), [0, 1, 3]),
  based(3, tiled({ catalogue: { family: 'any', sizes: [3] }, partial: true, holes: ['r3c3'] }), [0]),
  based(
    3,
    { name: 'Shaded', boxes: false, shading: { shaded: ['connected'], unshaded: ['no-2x2'] } },
    [0, 1],
  ),
];

function boardWith(base, kind, random) {
  const ruleset = { ...base.board.ruleset, kinds: [kind] };
  const empty = new Board({ ...base.board.puzzle, ruleset });
  const clues = Array.from({ length: 1 + random.below(2) }, () => empty.kindOf(kind).sample(random, empty));
  if (kind.allGiven) clues.push({ kind: 'all-own', cells: [] });
  return boardOf(empty.size, [...empty.clues, ...clues], { ruleset });
}

/** Whether the formula told the solutions apart. Undefined if it was refused as too long or too costly. */
function expectAgreement(base, random, word) {
  const kind = randomFormulaKind(random, base.board.ruleset, word);
  const note = `${kind.place}: ${kind.formula}`;
  const faults = rulesetFaults({ ...base.board.ruleset, kinds: [kind] }, base.board.size);
  if (faults.some((fault) => /at most 2000 characters/.test(fault))) return undefined;
  expect(faults, note).toEqual([]);
  const board = boardWith(base, kind, random);
  const found = [];
  try {
    const { search, solution } = compile(board, random.pick(TILE_METHODS));
    while (search.run(Infinity) === 'solution') found.push(solution());
  } catch (error) {
    expect(error.message, note).toMatch(/too costly/);
    return undefined;
  }
  const wanted = base.solutions().filter((solution) => !violations(board, solution).length);
  expect(solutionKeys(found), `${note} ${JSON.stringify(board.puzzle.clues)}`).toEqual(solutionKeys(wanted));
  return wanted.length > 0 && wanted.length < base.solutions().length;
}

afterEach(() => vi.restoreAllMocks());

// On so small a grid nearly everything fits in a diagram, so the way of larger clues has to be forced.
describe.each(['as the compiler likes', 'with no diagrams'])('compiled %s', (way) => {
  const prepare = (seed) => {
    if (way === 'with no diagrams') vi.spyOn(Logic.prototype, 'asDiagram').mockReturnValue(undefined);
    return new Random(CLUE_SEED + seed + way.length);
  };

  test('random formulas have the solutions that brute force gives', () => {
    const random = prepare(100);
    const results = Array.from({ length: 150 * ROUNDS }, () => expectAgreement(random.pick(BASES), random));
    expect(results.filter((telling) => telling).length).toBeGreaterThan(results.length / 6);
    expect(results.filter((telling) => telling === undefined).length).toBeLessThan(results.length / 10);
  });

  test('so has a formula around each word', () => {
    const random = prepare(200);
    for (const word of WORDS) {
      const bases = BASES.filter(({ board }) => !word.absence?.(board.ruleset));
      let telling = 0;
      for (let tries = 0; telling < ROUNDS && tries < 100 * ROUNDS; tries++)
        if (expectAgreement(random.pick(bases), random, word)) telling++;
      expect(telling, word.usage).toBe(ROUNDS);
    }
  });

  test.each([
    ['cell', 'cell == count(marked, c => c == cell)', 12],
    ['line', 'allEqual(map(runs(cells, sameTile), sum)) && borders(cells) > 0', 3],
    ['cell', 'cell == 1 + sum(cross(cell), r => count(sight(cell, r)))', 6],
    ['area', 'product(cells) % 5 == 2 || sum(tile(first(cells)), c => c % 3) > 2 * last(cells)', 5],
  ])('the reasons given for a %s where %s are sound', (place, formula, count) => {
    const random = prepare(300);
    const chaos = tiled({ catalogue: { family: 'any', sizes: [5] }, rules: [{ rule: 'no-repeats' }] });
    const ruleset = { ...chaos, kinds: [{ kind: 'own', name: 'Own', sentence: 'Own.', place, formula }] };
    const empty = boardOf(5, [], { ruleset });
    const clues = Array.from({ length: count }, () => empty.kindOf({ kind: 'own' }).sample(random, empty));
    expect(checkReasons(boardOf(5, clues, { ruleset }).puzzle, undefined, 25)).toBeGreaterThan(0);
  });
});

test('counting circles, which share their counts, agree with brute force, muted ones too', () => {
  const random = new Random(CLUE_SEED + 7);
  const formulas = [
    'cell == count(marked, c => c == cell)',
    'cell + 1 >= 2 * count(marked, c => c == cell) || cellAt(1, 1) == 2',
    'count(marked, c => c != cell) + count(rowOf(cell), c => c < cell) != 6',
  ];
  let solvable = 0;
  for (let round = 0; round < 45; round++) {
    const kinds = [
      { kind: 'own', name: 'Own', sentence: 'Own.', place: 'cell', formula: formulas[round % 3] },
    ];
    const cells = random.shuffled(BASES[0].board.grid.cells).slice(0, 6 + random.below(5));
    const clues = cells.map((cell) => ({ kind: 'own', cells: [cell], muted: !random.below(4) }));
    const board = boardOf(4, clues, { ruleset: { name: 'Circles', boxes: true, kinds } });
    const wanted = BASES[0].solutions().filter((solution) => !violations(board, solution).length);
    const { search, solution } = compile(board);
    const found = [];
    while (search.run(Infinity) === 'solution') found.push(solution());
    expect(solutionKeys(found)).toEqual(solutionKeys(wanted));
    if (wanted.length) solvable++;
  }
  expect(solvable).toBeGreaterThan(15);
});

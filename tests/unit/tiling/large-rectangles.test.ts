import { expect, test } from 'vitest';
import { compile } from '$lib/compiler/compile.ts';
import { Random } from '$lib/engine/random.ts';
import { parsePuzzle } from '$lib/formats/omino/file.ts';
import { Board } from '$lib/rules/board.ts';
import { violations } from '$lib/rules/check.ts';
import { withFamily } from '$lib/rules/composing/shapes.ts';
import { solutionKeys } from '../../support/brute-force.ts';
import { boardOf, randomSolution, withClues } from '../../support/clue-boards.ts';
import { largeRectangles } from '../../support/random-ruleset.ts';
import { puzzleOf } from '../../support/tilings.ts';

const ROUNDS = Number(process.env.TILING_ROUNDS ?? 1);

/** Every way to cut a grid into rectangles of some areas. */
function* cuts(side, areas, tiles = Array(side * side).fill(-1), count = 0) {
  const first = tiles.indexOf(-1);
  if (first < 0) return yield tiles;
  const [top, left] = [Math.floor(first / side), first % side];
  for (let height = 1; top + height <= side; height++) {
    for (let width = 1; left + width <= side; width++) {
      if (!areas.includes(height * width)) continue;
      const cells = Array.from(
        { length: height * width },
        (_, at) => first + Math.floor(at / width) * side + (at % width),
      );
      if (cells.some((cell) => tiles[cell] >= 0)) continue;
      yield* cuts(
        side,
        areas,
        tiles.map((tile, cell) => (cells.includes(cell) ? count : tile)),
        count + 1,
      );
    }
  }
}

function solutionsOf(board, method) {
  const { search, solution } = compile(board, method);
  const found = [];
  while (search.run(Infinity) === 'solution') found.push(solution());
  return found;
}

test('rulesets with large rectangles agree with brute force', () => {
  let largest = 0;
  let solvable = 0;
  for (let seed = 0; seed < 40 * ROUNDS; seed++) {
    const random = new Random(seed);
    const { digits } = randomSolution(boardOf(6), random);
    const ruleset = largeRectangles(random);
    const givens = digits.map((value, cell) => ({ kind: 'given', cells: [cell], value }));
    let board = withClues(boardOf(6, [], { ruleset, stage: 'sketch' }), givens);
    const all = [...cuts(6, ruleset.tiling.catalogue.sizes)].map((tiles) => ({ digits, tiles }));
    const target = random.pick(all);
    for (const { kind } of ruleset.tiling.markers)
      board = withClues(board, random.shuffled(board.kinds.get(kind).propose(target, board)).slice(0, 1));
    const expected = all.filter((solution) => !violations(board, solution).length);
    for (const method of [undefined, 'growth'])
      expect(solutionKeys(solutionsOf(board, method)), JSON.stringify(board.puzzle)).toEqual(
        solutionKeys(expected),
      );
    if (expected.length) solvable++;
    for (const { tiles } of expected) largest = Math.max(largest, tiles.filter((tile) => tile === 0).length);
  }
  expect(solvable).toBeGreaterThan(10 * ROUNDS);
  expect(largest).toBe(36);
});

const rulesetOf = (catalogue) => ({ name: 'Mine', boxes: false, tiling: { catalogue, rules: [] } });

test('squares of any size cut a 5×5 grid in the known 472 ways', () => {
  const givens = Array.from({ length: 25 }, (_, cell) => ({
    kind: 'given',
    cells: [cell],
    value: ((cell + Math.floor(cell / 5)) % 5) + 1,
  }));
  const board = new Board(puzzleOf(5, rulesetOf({ family: 'squares', sizes: [1, 4, 9, 16, 25] })));
  expect(solutionsOf(withClues(board, givens))).toHaveLength(472);
});

test('only rectangles and squares may be large, and must fit', () => {
  const open = (catalogue) => () => parsePuzzle(puzzleOf(6, rulesetOf(catalogue)));
  expect(open({ family: 'any', sizes: [18] })).toThrow('at most 16 cells, unless all tiles are rectangles');
  expect(open({ family: 'rectangles', sizes: [17] })).toThrow('No rectangle on a 6×6 grid');
  expect(open({ family: 'squares', sizes: [6] })).toThrow('No square on a 6×6 grid');
  expect(withFamily({ family: 'rectangles', sizes: [6, 18] }, 'any', 6)).toEqual({
    family: 'any',
    sizes: [6],
  });
});

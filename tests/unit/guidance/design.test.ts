import { expect, test } from 'vitest';
import { count } from '$lib/counting/count.ts';
import { pack } from '$lib/counting/packed.ts';
import { sample } from '$lib/counting/sample.ts';
import { Random } from '$lib/engine/random.ts';
import { mayGo, orbitsOf, removableOrbits } from '$lib/guidance/design.ts';
import { makeUnique } from '$lib/guidance/make-unique.ts';
import { finishUniquely } from '$lib/guidance/nearby.ts';
import { minimise } from '$lib/guidance/spare.ts';
import { rank } from '$lib/guidance/suggest.ts';
import { imagesOf, spotKey } from '$lib/guidance/symmetry.ts';
import { NO_DESIGN, SYMMETRIES } from '$lib/puzzle/design.ts';
import { Board } from '$lib/rules/board.ts';
import { addClues, removeClues } from '$lib/rules/clue-edits.ts';
import { blankPuzzle } from '$lib/rules/stages.ts';
import { clueFault } from '$lib/rules/validate.ts';
import { unmatched } from '$lib/studio/tools/mirroring.ts';

function run(steps) {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

const DIGITS = [...'1234341221434321'].map(Number);
const empty = new Board(blankPuzzle('classic', 4));
const givens = DIGITS.map((value, cell) => ({ kind: 'given', cells: [cell], value }));
const cellsOf = (orbits) => orbits.map((orbit) => orbit.flatMap(({ cells }) => cells));
const solutionsOf = (puzzle) => count(new Board(puzzle)).solutions;

test.each(SYMMETRIES)('%s is a group, and carries every kind of clue to a sound one', (symmetry) => {
  const board = new Board(blankPuzzle('kropkiomino', 9));
  const random = new Random(1);
  const spots = (clue) =>
    new Set([clue, ...imagesOf(clue, symmetry, board)].map((each) => spotKey(each, board)));
  for (const kind of [...board.kinds.values()].filter(({ imported }) => !imported)) {
    const clue = kind.sample(random, board);
    for (const image of clue ? imagesOf(clue, symmetry, board) : []) {
      expect(spots(image), kind.id).toEqual(spots(clue));
      expect(clueFault(image, board), kind.id).toBeUndefined();
    }
  }
});

test('an orbit is whole, allowed, and leaves out what the board has', () => {
  const design = { locked: [], barred: ['r1c2'], symmetry: 'quarter-turn' };
  const board = new Board(addClues(empty.puzzle, [empty.name(givens[0])]));
  expect(cellsOf(orbitsOf(givens.slice(1), design, board))).toEqual([
    [2, 11, 13, 4],
    [3, 15, 12],
    [5, 6, 10, 9],
  ]);
  expect(orbitsOf(givens, { ...design, symmetry: undefined }, empty)).toHaveLength(15);
  expect(mayGo({ kind: 'sandwich', from: 'r1c0', cells: [0, 1, 2, 3], value: 5 }, design, empty)).toBe(true);
  const cages = [
    [4, 5, 6, 10],
    [5, 9, 10, 11],
  ].map((cells) => ({ kind: 'killer-cage', cells }));
  expect(orbitsOf(cages, { ...NO_DESIGN, symmetry: 'half-turn' }, empty)).toEqual([]);
});

test.each([
  ['classic', 6, ['given'], 'half-turn'],
  ['classic', 6, ['given', 'killer-cage', 'thermometer'], 'left-right'],
  ['classic', 4, ['given', 'sandwich'], 'both-diagonals'],
])('additions to %s %i of %s keep to %s and to barred cells', (ruleset, size, kinds, symmetry) => {
  const board = new Board(blankPuzzle(ruleset, size));
  const design = { locked: [], barred: ['r1c1'], symmetry };
  const expectDesigned = (clues) => {
    const fuller = new Board(addClues(board.puzzle, clues));
    expect(unmatched(symmetry, fuller)).toEqual([]);
    expect(fuller.clues.every((clue) => mayGo(clue, design, fuller))).toBe(true);
    return fuller;
  };
  const solutions = run(sample(board, { seed: 1, draws: 12 }));
  const { clues } = run(makeUnique(board, { targets: solutions, kinds, seed: 1, design }));
  expect(count(expectDesigned(clues))).toMatchObject({ solutions: 1, exact: true });
  const suggestions = run(rank(board, { solutions, complete: false, kinds, design }));
  expect(suggestions).toHaveLength(5);
  for (const { clue, images = [] } of suggestions)
    expect(count(expectDesigned([clue, ...images]), { limit: 1 }).solutions).toBe(1);
});

test('minimising takes whole orbits, and none that has a lock', () => {
  const clues = givens.map((clue) => empty.name(clue));
  const board = new Board(addClues(empty.puzzle, clues));
  const design = { locked: [clues[0]], barred: [], symmetry: 'half-turn' };
  const near = pack({ digits: DIGITS, tiles: null });
  const { spare } = run(minimise(board, { clues, solutions: 1, near, design }));
  const left = new Board(removeClues(board.puzzle, spare));
  expect(left.puzzle.clues).toEqual(expect.arrayContaining([clues[0], clues[15]]));
  expect([unmatched('half-turn', left), solutionsOf(left.puzzle)]).toEqual([[], 1]);
  const orbits = removableOrbits(left.puzzle.clues, design, left);
  expect(orbits.length).toBeGreaterThan(0);
  for (const orbit of orbits) expect(solutionsOf(removeClues(left.puzzle, orbit))).toBeGreaterThan(1);
});

test('a finish puts no marker or dot on a barred cell', () => {
  const design = { locked: [], barred: ['r1c1', 'r4c4'] };
  const sketch = new Board(blankPuzzle('kropkiomino', 4));
  const { puzzle } = run(finishUniquely(sketch, { assumptions: [], seed: 1, attempts: 200, design }));
  expect(puzzle.clues.flatMap(({ cells }) => cells).filter((cell) => design.barred.includes(cell))).toEqual(
    [],
  );
  expect(solutionsOf(puzzle)).toBe(1);
});

import { expect, test } from 'vitest';
import { count } from '../../../src/lib/counting/count.ts';
import { differences } from '../../../src/lib/counting/differences.ts';
import { generate } from '../../../src/lib/guidance/generate.ts';
import { proposals, suggestibleKinds, usualKinds } from '../../../src/lib/guidance/kinds.ts';
import { makeUnique } from '../../../src/lib/guidance/make-unique.ts';
import { finishUniquely } from '../../../src/lib/guidance/nearby.ts';
import { pack } from '../../../src/lib/counting/packed.ts';
import { finish } from '../../../src/lib/counting/steps.ts';
import { JobGroup } from '../../../src/lib/threads/job-group.ts';
import { sampleAll, suggestAll } from '../../../src/lib/threads/questions.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { addClues } from '../../../src/lib/rules/clue-edits.ts';
import { validatePuzzle } from '../../../src/lib/rules/validate.ts';
import { boardOf } from '../../support/clue-boards.ts';
import { puzzleOf, solutionOf } from '../../support/tilings.ts';
import { enumerate, example, layla, localPool, solvableCases } from '../../support/boards.ts';

const someKinds = (board, random) =>
  random
    .shuffled(suggestibleKinds(board))
    .slice(0, 4)
    .map(({ id }) => id);
const solutionsWith = (board, clues) => enumerate(new Board(addClues(board.puzzle, clues))).map(pack);

test('a suggestion keeps the target, and leaves the count that it says', async () => {
  let checked = 0;
  for (const { seed, random, board, solutions } of solvableCases(40, 10_000)) {
    const all = solutions.map(pack);
    const complete = seed % 3 > 0;
    const target = complete && seed % 2 ? undefined : random.pick(all);
    const kinds = [...usualKinds(board), ...someKinds(board, random)];
    const jobGroup = new JobGroup(localPool(2));
    let suggestions = [];
    const input = {
      solutions: complete ? all : await sampleAll(jobGroup, board, [target]),
      complete,
      target,
      kinds,
    };
    await suggestAll(jobGroup, board, input, (next) => (suggestions = next));
    for (const { clue, leaves } of suggestions) {
      const left = solutionsWith(board, [clue]);
      expect(leaves, `seed ${seed}, ${clue.kind}`).toEqual({ solutions: left.length, exact: true });
      if (target) expect(left).toContain(target);
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(50);
});

test('dots and markers are suggested in a sketch, and only givens once it is final', () => {
  const final = example('kropkiomino-6x6');
  expect(usualKinds(new Board(final))).toEqual(['given']);
  expect(usualKinds(new Board({ ...final, stage: 'sketch' }))).toEqual([
    'size-circle',
    'size-square',
    'tile-white-dot',
    'tile-black-dot',
    'given',
  ]);
  expect(usualKinds(layla(0))).toEqual(['star', 'given']);
});

test('"make it unique" leaves just the target with no needless clue, or is right to give up', () => {
  for (const { seed, random, board, solutions } of solvableCases(50, 11_000)) {
    if (board.stage === 'sketch') continue;
    const target = random.pick(solutions);
    const kinds = seed % 2 ? usualKinds(board) : someKinds(board, random);
    const { clues } = finish(makeUnique(board, { targets: [pack(target)], kinds, seed }));
    if (clues) {
      validatePuzzle(addClues({ ...board.puzzle, clues: [] }, clues));
      expect(solutionsWith(board, clues), `seed ${seed}`).toEqual([pack(target)]);
      for (const clue of clues.filter(({ kind }) => kind === 'given')) {
        expect(
          solutionsWith(
            board,
            clues.filter((other) => other !== clue),
          ).length,
        ).toBeGreaterThan(1);
      }
    } else if (seed % 2) {
      const passesAll = (other) =>
        proposals(board, target, kinds).every((clue) => board.kindOf(clue).check(clue, other, board));
      expect(solutions.filter(passesAll).length, `seed ${seed}`).toBeGreaterThan(1);
    }
  }
});

test('givens cannot mend one digit grid with several tilings, but walls can', () => {
  const ruleset = {
    name: 'Dominoes',
    boxes: true,
    tiling: { catalogue: { family: 'any', sizes: [2] }, rules: [] },
  };
  const board = boardOf(4, [], { ruleset });
  const targets = enumerate(board, 3).map(pack);
  expect(finish(makeUnique(board, { targets, kinds: ['given'], seed: 1 })).clues).toBeNull();
  const { clues } = finish(makeUnique(board, { targets, kinds: ['given', 'wall'], seed: 1 }));
  expect(solutionsWith(board, clues)).toEqual([targets[0]]);
});

test('a unique finish respects the givens and the assumptions, and does not keep the assumptions', () => {
  const given = { kind: 'given', cells: ['r1c1'], value: 3 };
  const painted = { kind: 'given-tile', cells: ['r1c1', 'r1c2', 'r2c1'] };
  const sketch = new Board({ ...puzzleOf(5, 'kropkiomino', [given]), stage: 'sketch' });
  const { puzzle } = finish(finishUniquely(sketch, { assumptions: [painted], seed: 1, attempts: 50 }));
  expect(puzzle!.clues).toContainEqual(given);
  expect(puzzle!.clues).not.toContainEqual(painted);
  expect(count(new Board(puzzle!))).toMatchObject({ solutions: 1, exact: true, stage: 'final' });
  expect(count(new Board(addClues(puzzle!, [painted]))).solutions).toBe(1);
});

test.each([
  ['classic', 9],
  ['kropkiomino', 4],
  ['kropkiomino', 6],
  ['chaos-construction', 4],
  ['fillomino', 4],
  ['shikaku', 4],
])('a generated %s of size %i is unique, and the same for the same seed', (ruleset, size) => {
  const [puzzle, again, other] = [1, 1, 2].map((seed) => finish(generate(puzzleOf(size, ruleset), seed)));
  expect(count(new Board(puzzle))).toMatchObject({ solutions: 1, exact: true, stage: 'final' });
  expect(again).toEqual(puzzle);
  expect(other).not.toEqual(puzzle);
});

test('two solutions differ in their digits and their borders', () => {
  const one = solutionOf('123 231 312', 'aab ccb cc.');
  const other = solutionOf('123 312 231', 'aaa cc. cc.');
  const { grid } = boardOf(3);
  expect(differences(boardOf(3), one, other)).toEqual({
    cells: [3, 4, 5, 6, 7, 8],
    edges: [grid.edgeBetween(1, 2), grid.edgeBetween(2, 5)],
  });
});

test.each([
  ['classic', 'odd'],
  ['chaos-construction', 'thermometer'],
])('kinds that cannot generate a %s are answered with kinds that can', (ruleset, kind) => {
  const generating = (kinds) => () => finish(generate(puzzleOf(6, ruleset), 1, kinds));
  let offer;
  expect(generating([kind])).toThrow(
    expect.toSatisfy(({ message }) => (offer = /--kinds (\S+)$/.exec(message)?.[1]) !== undefined),
  );
  expect(count(new Board(generating(offer.split(','))()))).toMatchObject({ solutions: 1, exact: true });
});

import { expect, test } from 'vitest';
import { buildModel, searchOn } from '$lib/compiler/compile.ts';
import { Random } from '$lib/engine/random.ts';
import { bruteForce, solutionKeys } from '../../support/brute-force.ts';
import {
  boardOf,
  CLUE_SEED,
  engineSolutions,
  randomSolution,
  trueSample,
  withClues,
} from '../../support/clue-boards.ts';

const KINDS = [
  'killer-cage',
  'arrow',
  'little-killer',
  'region-sum-line',
  'white-dot',
  'palindrome',
  'given',
];

/** With a cage, so that it has sums. Now and then one clue is false. */
function randomBoard(size, count, random) {
  const empty = boardOf(size);
  const solution = randomSolution(empty, random);
  const kinds = ['killer-cage', 'little-killer', ...Array.from({ length: count }, () => random.pick(KINDS))];
  const clues = kinds.flatMap((id) => trueSample(empty.kindOf({ kind: id }), solution, empty, random) ?? []);
  const doubtful = random.below(4) ? [] : [empty.kindOf({ kind: 'little-killer' }).sample(random, empty)];
  return withClues(empty, [...clues, ...doubtful]);
}

/** Lists the solutions, with the argument made at the start and after every so many, under whatever branches are closed by then. */
function listed(board, every) {
  const built = buildModel(board);
  const { reviewer } = built.model.problem;
  const { search, solution } = searchOn(built);
  const review = reviewer.review.bind(reviewer);
  let inferences = 0;
  reviewer.review = (store, conflicts) => {
    const before = store.trailLength;
    review(store, conflicts);
    if (store.failed || store.trailLength > before) inferences++;
    else reviewer.dueAt = Infinity;
  };
  const found = [];
  for (;;) {
    if (found.length % every === 0) reviewer.dueAt = every < Infinity ? 0 : Infinity;
    if (search.run(Infinity) === 'exhausted') break;
    found.push(solution());
  }
  return { keys: solutionKeys(found), inferences };
}

test('the set argument loses no solution that brute force finds', () => {
  const random = new Random(CLUE_SEED + 1);
  for (let round = 0; round < 40; round++) {
    const board = randomBoard(4, 2, random);
    expect(listed(board, 1).keys).toEqual(solutionKeys(bruteForce(board)));
  }
});

test('nor any that the search finds without it, on grids where it has much to say', () => {
  const random = new Random(CLUE_SEED + 2);
  let telling = 0;
  for (let round = 0; round < 40; round++) {
    const board = randomBoard(6, 9, random);
    if (engineSolutions(board, 200).length === 200) continue;
    const { keys, inferences } = listed(board, 3);
    expect(keys).toEqual(listed(board, Infinity).keys);
    if (inferences) telling++;
  }
  expect(telling).toBeGreaterThan(8);
});

test('it sees that the corners’ 2×2 blocks hold what the ring round the middle box does', () => {
  const blocks = [0, 7, 63, 70].map((first) => [first, first + 1, first + 9, first + 10]);
  const sides = [
    [20, 21, 22, 23],
    [24, 33, 42, 51],
    [57, 58, 59, 60],
    [29, 38, 47, 56],
  ];
  const cages = [...blocks, ...sides].map((cells, at) => ({
    kind: 'killer-cage',
    cells,
    value: at ? 20 : 21,
  }));
  const { search } = searchOn(buildModel(boardOf(9, cages)));
  expect(search.run(2000)).toBe('exhausted');
});

// Where nothing tells the colours apart, a shading and its swap are one solution. Every shortcut must mind that.
import { expect, test } from 'vitest';
import { count } from '$lib/counting/count.ts';
import { differences } from '$lib/counting/differences.ts';
import { pack } from '$lib/counting/packed.ts';
import { cluesBeyond, onlyTightens, sift, siftBriefly } from '$lib/counting/recall.ts';
import { finish } from '$lib/counting/steps.ts';
import { asSolutionOf, solves } from '$lib/counting/verified.ts';
import { Random } from '$lib/engine/random.ts';
import { findClash } from '$lib/guidance/clash.ts';
import { recordFinish } from '$lib/guidance/finish-record.ts';
import { readStandings } from '$lib/guidance/forced.ts';
import { usualKinds } from '$lib/guidance/kinds.ts';
import { makeUnique } from '$lib/guidance/make-unique.ts';
import { Settler } from '$lib/guidance/settler.ts';
import { setToward } from '$lib/guidance/set-toward.ts';
import { findSpares, minimise, removableClues } from '$lib/guidance/spare.ts';
import { rank } from '$lib/guidance/suggest.ts';
import { SHADES } from '$lib/puzzle/shading.ts';
import { Board } from '$lib/rules/board.ts';
import { violations } from '$lib/rules/check.ts';
import { addClues, removeClues, setMuted } from '$lib/rules/clue-edits.ts';
import { YIN_YANG } from '$lib/rules/presets-shading.ts';
import { describeCount } from '$lib/wording/verdict.ts';
import { solutionKeys } from '../../support/brute-force.ts';
import {
  boardOf,
  CLUE_SEED,
  engineSolutions,
  givensOf,
  trueSample,
  withClues,
} from '../../support/clue-boards.ts';
import { coloursOf, isColourBlind, latinSquare, shadedRuleset, swapOf } from '../../support/shadings.ts';

const ruleset = shadedRuleset(YIN_YANG.shading);
const filled = (size) =>
  boardOf(size, givensOf(latinSquare(size), [...Array(size * size).keys()]), { ruleset });
const colour = (kind, cell, rest) => ({ kind, cells: [cell], ...rest });

/** Boards with few enough colours that the last of them often comes and goes. The engine has its own tests. */
function* cases(wanted) {
  for (let seed = CLUE_SEED + 1; seed <= CLUE_SEED + wanted; seed++) {
    const random = new Random(seed);
    const empty = boardOf(4, [], { ruleset });
    const digits = givensOf(latinSquare(4), random.shuffled(empty.grid.cells).slice(5));
    let board = withClues(empty, digits);
    const first = random.pick(engineSolutions(board));
    const solution = random.below(2) ? first : swapOf(first);
    const kinds = [...board.kinds.values()].filter(({ group }) => group === 'shading');
    for (let clues = random.below(6); clues > 0; clues--) {
      const clue = trueSample(random.pick(kinds), solution, board, random);
      if (clue) board = withClues(board, [{ ...clue, ...(!random.below(6) && { muted: true }) }]);
    }
    yield { note: `seed ${seed}`, seed, random, board, solution, solutions: engineSolutions(board) };
  }
}

test('the first given colour only names the colours, and a muted one not even that', () => {
  const board = filled(3);
  // Each of the 34 colourings that keep the rules has its swap among them.
  expect(describeCount(count(board))).toBe('exactly 17 solutions: digits unique, 17 shadings');
  for (const cell of board.grid.cells) {
    for (const clue of [...SHADES.map((kind) => colour(kind, cell)), colour('shaded', cell, { muted: true })])
      expect(count(withClues(board, [clue]))).toMatchObject({ solutions: 17, shadings: 17, tilings: null });
  }
});

test('rules that differ between the colours tell them apart', () => {
  const solutionsOf = (shading) =>
    count(boardOf(3, filled(3).clues, { ruleset: shadedRuleset(shading) })).solutions;
  expect(solutionsOf({})).toBe(256);
  // All but the 16 with the middle cell shaded and its four neighbours not.
  expect(solutionsOf({ shaded: ['to-edge'] })).toBe(512 - 16);
  expect(solutionsOf({ shaded: ['to-edge'], unshaded: ['to-edge'] })).toBe(256 - 16);
});

test('either writing passes the check, and only one is taken for a solution of the count', () => {
  const board = filled(4);
  const [solution] = engineSolutions(board, 1);
  const swap = swapOf(solution);
  expect(violations(board, swap)).toEqual([]);
  expect([solution, swap].map((each) => solves(pack(each), board))).toEqual([true, false]);
  expect(asSolutionOf(pack(swap), board)).toBe(pack(solution));
  expect(differences(board, solution, swap)).toEqual({ cells: [], edges: [] });
});

test('what is recalled after an edit is counted once, and is everything if the edit only tightens', () => {
  const seen = new Set();
  for (const { note, random, board, solution, solutions } of cases(30)) {
    const own = board.puzzle.clues.filter(({ kind }) => kind !== 'given');
    const kinds = [...board.kinds.values()].filter(({ group }) => group === 'shading');
    const edits = [
      withClues(board, [trueSample(random.pick(kinds), solution, board, random) ?? []].flat()),
      new Board(removeClues(board.puzzle, own)),
      new Board(setMuted(board.puzzle, own, true)),
      new Board(setMuted(board.puzzle, own, false)),
    ];
    for (const after of edits) {
      const added = cluesBeyond(after, board);
      const known = [...solutions, swapOf(solutions[0])].map(pack);
      const recalled = finish(sift(after, { added, solutions: [...new Set(known)] }));
      const all = engineSolutions(after).map(pack);
      expect(
        recalled.filter((packed) => !all.includes(packed)),
        note,
      ).toEqual([]);
      expect(siftBriefly(after, known, added, Infinity).survivors, note).toEqual(recalled);
      if (onlyTightens(board, after)) expect(recalled, note).toHaveLength(all.length);
      seen.add([isColourBlind(board), isColourBlind(after)].join());
    }
  }
  expect(seen.size).toBe(4);
});

test('forced colours agree with the list of solutions, and say when they only hold up to a swap', () => {
  for (const { note, seed, board, solutions } of cases(20)) {
    const { standings } = new Settler(board, { solutions: [], complete: false, seed }).advance(Infinity);
    const colours = board.grid.cells.map((cell) => {
      const values = new Set(solutions.map(({ shading }) => shading[cell]));
      return values.size > 1 ? 'open' : SHADES[[...values][0]];
    });
    expect(readStandings(board, standings), note).toMatchObject({
      colours,
      coloursSwap: isColourBlind(board),
    });
  }
});

/** The solutions of a board, written without regard to which colour is which, if the other board has no such regard. */
function keysBeside(board, other) {
  const upToSwap = (solution) => solutionKeys([solution, swapOf(solution)])[0];
  const solutions = engineSolutions(board);
  return isColourBlind(board) || isColourBlind(other)
    ? solutions.map(upToSwap).sort()
    : solutionKeys(solutions);
}

test('a clue is spare just when the solutions stay the same without it, up to a swap', () => {
  let lastColours = 0;
  for (const { note, board, solutions } of cases(40)) {
    const input = { clues: removableClues(board), solutions: solutions.length, near: pack(solutions[0]) };
    const changesNothing = (clues) => {
      const without = new Board(removeClues(board.puzzle, clues));
      return String(keysBeside(without, board)) === String(keysBeside(board, without));
    };
    const { spare } = finish(findSpares(board, input));
    expect(spare, note).toEqual(input.clues.filter((clue) => changesNothing([clue])));
    expect(changesNothing(finish(minimise(board, input)).spare), note).toBe(true);
    if (
      !isColourBlind(board) &&
      spare.some((clue) => isColourBlind(new Board(removeClues(board.puzzle, [clue]))))
    )
      lastColours++;
  }
  expect(lastColours).toBeGreaterThan(3);
});

test('a suggestion leaves as many solutions as it says, and fewer than there were', () => {
  for (const { note, board, solutions } of cases(25)) {
    if (solutions.length < 2) continue;
    const kinds = usualKinds(board).filter((kind) => kind !== 'given');
    const suggestions = finish(rank(board, { solutions: solutions.map(pack), complete: true, kinds }));
    if (new Set(solutions.map(({ shading }) => String(shading))).size > 1)
      expect(suggestions, note).not.toEqual([]);
    for (const { clue, images = [], leaves } of suggestions) {
      const left = count(new Board(addClues(board.puzzle, [clue, ...images]))).solutions;
      expect(leaves, note).toEqual({ solutions: left, exact: true });
      expect(left, note).toBeLessThan(solutions.length);
    }
  }
});

test('a puzzle is made unique from either writing of its target', () => {
  for (const { note, seed, board, solution } of cases(12)) {
    const { clues } = finish(
      makeUnique(board, { targets: [pack(solution)], kinds: usualKinds(board), seed }),
    );
    const final = new Board(addClues(board.puzzle, clues));
    expect(engineSolutions(final).map(pack), note).toEqual([asSolutionOf(pack(solution), final)]);
  }
});

test('setting toward a path keeps a target that an assumed colour wrote the other way round', () => {
  const board = boardOf(4, [], { ruleset });
  const solution = engineSolutions(board, 50).at(-1);
  const input = {
    targets: [pack(swapOf(solution))],
    kinds: usualKinds(board),
    seed: 1,
    results: 1,
    attempts: 1,
  };
  const [{ puzzle }] = finish(setToward(board, input)).results;
  const final = new Board(puzzle);
  // Colours that it gives must agree with those that were assumed.
  expect(isColourBlind(final)).toBe(false);
  expect(violations(final, swapOf(solution))).toEqual([]);
});

test('a finish remembers the painted colours, whichever way round its solution is written', () => {
  const board = filled(4);
  const { puzzle } = board;
  const [solution] = engineSolutions(board, 1);
  const assumptions = coloursOf(solution.shading, [0, 5, 10]).map((clue) => board.name(clue));
  for (const writing of [solution, swapOf(solution)]) {
    const record = recordFinish({ puzzle, assumptions }, puzzle, { solution: writing, time: 0 });
    expect(record.assumptions).toEqual(assumptions);
  }
});

test('a clash among given colours is found whichever colour the middle cell has', () => {
  for (const shading of [
    latinSquare(4).map((digit) => digit % 2),
    latinSquare(4).map((digit) => 1 - (digit % 2)),
  ]) {
    const chequerboard = coloursOf(shading, [5, 6, 9, 10]);
    const board = withClues(filled(4), [...coloursOf(shading, [0]), ...chequerboard]);
    const { suspects, minimal } = finish(findClash(board, { around: [10] }));
    expect(minimal).toBe(true);
    expect(suspects.map(({ clue }) => board.place(clue)).sort((a, b) => a.cells[0] - b.cells[0])).toEqual(
      chequerboard,
    );
  }
});

import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/lib/engine/random.ts';
import type { Solution } from '../../../src/lib/puzzle/puzzle.ts';
import type { Board } from '../../../src/lib/rules/board.ts';
import type { ClueKind, PlacedClue } from '../../../src/lib/rules/core/kind.ts';
import { bruteForce, solutionKeys } from '../../support/brute-force.ts';
import {
  boardOf,
  cellsOf,
  CLUE_SEED,
  engineSolutions,
  givensOf,
  randomSolution,
  refillings,
  RULE_KINDS,
  withClues,
} from '../../support/clue-boards.ts';

const MOST_GRIDS = 120;

const passes = (board: Board) => (solution: Solution) =>
  board.activeClues().every((clue) => board.kindOf(clue).check(clue, solution, board));

/** Usual boxes mostly, but also none, and regions that are short or scattered. */
function emptyBoard(size: number, random: Random) {
  const plain = boardOf(size);
  const sort = random.below(6);
  if (sort > 1) return plain;
  const cells = random.shuffled(plain.grid.cells).map((cell) => plain.grid.nameOf(cell));
  return boardOf(size, [], { regions: sort ? [] : [cells.slice(0, size), cells.slice(size, 2 * size - 1)] });
}

/** Adds givens from a solution until few grids are left, and lists those. The clues' own cells stay blank. */
function narrowed(board: Board, random: Random) {
  const { grid, size } = board;
  const empty = boardOf(size, [], board.puzzle);
  const { digits } = (randomSolution(board, random) ?? randomSolution(empty, random) ?? {}) as Solution;
  if (!digits) return undefined;
  const order = [...new Set([...cellsOf(board.clues), ...random.shuffled(grid.cells)])];
  for (let blanks = Math.min(order.length, 5 * size + 4); ; blanks -= 2) {
    const grids = refillings(board, digits, order.slice(0, blanks), MOST_GRIDS);
    if (grids.length === MOST_GRIDS) continue;
    const candidates = grids.map((digits): Solution => ({ digits, tiles: null }));
    return { board: withClues(board, givensOf(digits, order.slice(blanks))), candidates };
  }
}

function samples(kinds: readonly ClueKind[], board: Board, random: Random) {
  return kinds.map((kind) => kind.sample(random, board) as PlacedClue);
}

function agree(board: Board, expected: readonly Solution[]) {
  expect(solutionKeys(engineSolutions(board)), JSON.stringify(board.puzzle)).toEqual(solutionKeys(expected));
}

/** Compares the engine with `check` on a board with samples of some kinds, and says how many grids passed and failed. */
function trial(kinds: readonly ClueKind[], size: number, random: Random) {
  const empty = emptyBoard(size, random);
  const { board, candidates } = narrowed(withClues(empty, samples(kinds, empty, random)), random) ?? {};
  if (!board || !candidates) return { passed: 0, failed: 0 };
  const expected = candidates.filter(passes(board));
  agree(board, expected);
  return { passed: expected.length, failed: candidates.length - expected.length };
}

describe.each(RULE_KINDS.map((kind, index) => [kind.id, kind, CLUE_SEED + index] as const))(
  '%s',
  (id, kind, seed) => {
    test('alone, the engine finds exactly the grids that pass its check', () => {
      const random = new Random(seed);
      const trials = [3, 4, 4, 5, 6, 6, 6, 7, 8, 9, 9, 9].map((size) => trial([kind], size, random));
      expect(trials.some(({ passed }) => passed > 0)).toBe(true);
      // "No dot" speaks only through a switch or a tiling.
      expect(trials.some(({ failed }) => failed > 0)).toBe(id !== 'no-dot');
    });

    test('so it does beside its like, and beside every other kind', () => {
      const random = new Random(seed);
      for (const size of [4, 6, 9]) trial([kind, kind, kind], size, random);
      for (const other of RULE_KINDS.slice(0, RULE_KINDS.indexOf(kind)))
        trial([kind, other], random.pick([4, 5, 6]), random);
    });

    test('muting one of its clues only relaxes', () => {
      const random = new Random(seed);
      const switches = RULE_KINDS.filter(
        ({ gesture, group }) => gesture.place === 'switch' && group === 'edges',
      );
      for (const size of [4, 4, 4, 5, 6]) {
        const empty = boardOf(size);
        const company = kind.group === 'edges' ? [random.pick(switches)] : [];
        const clues = samples([kind, kind, kind, ...company], empty, random);
        const muted = withClues(empty, [{ ...clues[0], muted: true }, ...clues.slice(1)]);
        const { board, candidates } = narrowed(muted, random)!;
        const relaxed = candidates.filter(passes(board));
        agree(board, relaxed);
        expect(relaxed).toEqual(expect.arrayContaining(candidates.filter(passes(withClues(empty, clues)))));
      }
    });

    test('with a hidden tiling, the engine agrees with brute force', () => {
      const random = new Random(seed);
      const ruleset = {
        name: 'Tetrominoes',
        boxes: false,
        tiling: { catalogue: { family: 'any', sizes: [4], most: 2 }, rules: [{ rule: 'no-repeats' }] },
      } as const;
      const empty = boardOf(4, [], { ruleset });
      const board = withClues(empty, samples([kind], empty, random));
      const { digits } = randomSolution(board, random) ?? randomSolution(empty, random)!;
      const others = empty.grid.cells.filter((cell) => !cellsOf(board.clues).includes(cell));
      const given = withClues(board, givensOf(digits, random.shuffled(others).slice(0, 4)));
      agree(given, bruteForce(given)!);
    });
  },
);

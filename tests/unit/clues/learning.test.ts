import { describe, expect, test } from 'vitest';
import { compile } from '../../../src/lib/compiler/compile.ts';
import { Explainer } from '../../../src/lib/engine/explainer.ts';
import { IntList } from '../../../src/lib/engine/int-list.ts';
import { FALSE, type Literal, not } from '../../../src/lib/engine/literal.ts';
import { Random } from '../../../src/lib/engine/random.ts';
import { BY_CITATION, BY_PRUNER, kindOf } from '../../../src/lib/engine/reason.ts';
import type { Board } from '../../../src/lib/rules/board.ts';
import { violations } from '../../../src/lib/rules/check.ts';
import type { ClueKind } from '../../../src/lib/rules/core/kind.ts';
import {
  boardOf,
  cellsOf,
  CLUE_SEED,
  countWithoutLearning,
  randomSolution,
  RULE_KINDS,
  trueSample,
  withClues,
} from '../../support/clue-boards.ts';

const KINDS = RULE_KINDS.map((kind, index) => [kind.id, kind, CLUE_SEED + index] as const);
const given = RULE_KINDS.find(({ id }) => id === 'given') as ClueKind;

/** A board without givens, with clues of some kinds that are all true of one random grid. */
function planted(kinds: readonly ClueKind[], size: number, random: Random) {
  const empty = boardOf(size);
  const rules = kinds.filter(({ gesture }) => gesture.place === 'switch').slice(0, 1);
  const ruled = withClues(
    empty,
    rules.flatMap((kind) => kind.sample(random, empty) ?? []),
  );
  const solution = randomSolution(ruled, random) ?? randomSolution(empty, random)!;
  const board = withClues(
    empty,
    kinds.flatMap((kind) => trueSample(kind, solution, empty, random) ?? []),
  );
  return { board, solution };
}

/** Whether some solution has all these literals, as far as a short search without learning can tell. */
function hasSolutionWith(literals: readonly Literal[], { search }: ReturnType<typeof compile>) {
  const { store, propagator } = search;
  propagator.propagate();
  const open = literals.every((literal) => {
    if (!store.truth[literal]) store.decide(literal);
    return propagator.propagate();
  });
  let found = false;
  for (let steps = 300; open && steps > 0 && !found && !store.failed; steps--) {
    const decision = search.brancher.choose();
    found = decision < 0;
    if (found) break;
    store.decide(decision);
    if (propagator.propagate()) continue;
    propagator.backtrack(store.level - 1);
    store.decide(not(decision));
    propagator.propagate();
  }
  propagator.backtrack(0);
  return found;
}

/** Forbids random digits until a conflict, and returns each pruner's claim on the way: literals that cannot all hold. */
function claimsOfDive(board: Board, random: Random) {
  const { search, holds } = compile(board);
  const { store, propagator } = search;
  const explainer = new Explainer(store, propagator.nogoods, propagator['agenda']['pruners']);
  const cells = board.clues.some((clue) => clue.cells.length) ? cellsOf(board.clues) : board.grid.cells;
  for (let steps = 8 * cells.length; propagator.propagate() && steps > 0; steps--) {
    const literal = holds(random.pick(cells), 1 + random.below(board.size));
    if (store.isOpen(literal)) store.decide(random.below(6) ? not(literal) : literal);
  }
  const inferences = [...store.trail.subarray(0, store.trailLength)]
    .filter((literal) => store.levels[literal >> 1] > 0)
    .map((literal) => [literal, store.reasons[literal >> 1], store.runStarts[literal >> 1]]);
  if (store.failed) inferences.push([store.conflict, store.conflictReason, store.runStart]);
  return inferences
    .filter(([, reason]) => [BY_PRUNER, BY_CITATION].includes(kindOf(reason)))
    .map(([literal, reason, runStart]) => {
      const list = new IntList();
      explainer.explain(literal, reason, runStart, list);
      const causes = [...list.items.subarray(0, list.length)];
      const inferredAt = store.truth[literal] ? store.positions[literal >> 1] : Infinity;
      expect(causes.filter((cause) => !store.wasTrue(cause, inferredAt))).toEqual([]);
      return literal === FALSE ? causes : [...causes, not(literal)];
    });
}

describe.each(KINDS)('%s', (_, kind, seed) => {
  test('keeps a true grid, however the other digits are taken away', () => {
    const random = new Random(seed);
    for (const size of [6, 9, 9, 9, 12, 16]) {
      const { board, solution } = planted([kind, kind, kind], size, random);
      const { search, holds } = compile(board);
      const cells = [...random.shuffled(cellsOf(board.clues)), ...board.grid.cells.slice(0, 2 * size)];
      let sound = search.propagator.propagate();
      for (let steps = 0; sound && steps < size * cells.length; steps++) {
        const [cell, digit] = [cells[random.below(1 + Math.floor(steps / size))], 1 + random.below(size)];
        if (digit === solution.digits[cell] || !search.store.isOpen(holds(cell, digit))) continue;
        search.store.decide(not(holds(cell, digit)));
        sound = search.propagator.propagate();
      }
      const lost = solution.digits.filter((digit, cell) => search.store.truth[not(holds(cell, digit))]);
      expect({ sound, lost }, JSON.stringify(board.puzzle)).toEqual({ sound: true, lost: [] });
    }
  });

  test('gives only reasons that hold in every solution', () => {
    const random = new Random(seed);
    for (const size of [6, 6, 9, 9, 9, 9, 12]) {
      const { board } = planted([kind, kind], size, random);
      const judge = compile(board);
      const claims = random.shuffled([0, 1, 2].flatMap(() => claimsOfDive(board, random))).slice(0, 60);
      expect(
        claims.filter((claim) => hasSolutionWith(claim, judge)),
        JSON.stringify(board.puzzle),
      ).toEqual([]);
    }
  });
});

test('boards full of conflicts have the same count with learning as without', () => {
  const random = new Random(CLUE_SEED);
  let [conflicts, compared] = [0, 0];
  for (const [, kind] of KINDS) {
    const kinds = [kind, ...[0, 1].map(() => random.pick(RULE_KINDS))];
    const { board: start, solution } = planted(Array(7).fill(kinds).flat(), random.pick([7, 8, 9]), random);
    // Givens are added until the plain search can finish, which leaves the board as hard as it may be.
    for (
      let board = start;
      ;
      board = withClues(
        board,
        [0, 1, 2].flatMap(() => trueSample(given, solution, board, random) ?? []),
      )
    ) {
      const expected = countWithoutLearning(compile(board).search, 2500);
      if (expected === undefined) continue;
      const { search, solution: found } = compile(board);
      let count = 0;
      while (search.run(Infinity) === 'solution')
        if (count++ === 0) expect(violations(board, found())).toEqual([]);
      expect(count, JSON.stringify(board.puzzle)).toBe(expected);
      conflicts += search.conflictCount;
      compared += count;
      break;
    }
  }
  expect(compared).toBeGreaterThan(KINDS.length);
  expect(conflicts).toBeGreaterThan(2000);
});

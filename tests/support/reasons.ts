import { expect } from 'vitest';
import { buildModel, compile } from '../../src/lib/compiler/compile.ts';
import { NOTHING_OPEN } from '../../src/lib/engine/brancher.ts';
import { Explainer } from '../../src/lib/engine/explainer.ts';
import { IntList } from '../../src/lib/engine/int-list.ts';
import { type Literal, not } from '../../src/lib/engine/literal.ts';
import { Random } from '../../src/lib/engine/random.ts';
import { BY_CITATION, BY_PRUNER, kindOf, type Reason } from '../../src/lib/engine/reason.ts';
import { Search } from '../../src/lib/engine/search.ts';
import type { TileMethod } from '../../src/lib/model/tiling/layer.ts';
import type { Puzzle } from '../../src/lib/puzzle/puzzle.ts';
import { Board } from '../../src/lib/rules/board.ts';

/**
 * Dives at random until a conflict, and has a second search confirm every reason that a pruner gave on the way.
 * A reason that claims too much teaches a false nogood, and small grids have too few conflicts to show it.
 * It also sees that no pruner sleeps through a change that concerns it.
 */
export function checkReasons(puzzle: Puzzle, method: TileMethod | undefined, dives: number): number {
  const board = new Board(puzzle);
  const { problem } = buildModel(board, method).model;
  const { store, propagator, brancher } = new Search(problem);
  const explainer = new Explainer(store, propagator.nogoods, problem.pruners);
  const judge = compile(board, method).search;
  const random = new Random(dives);
  let checked = 0;

  const confirm = (literal: Literal, reason: Reason, runStart: number, position: number): void => {
    if (kindOf(reason) !== BY_PRUNER && kindOf(reason) !== BY_CITATION) return;
    const list = new IntList();
    explainer.explain(literal, reason, runStart, list);
    const causes = [...list.items.subarray(0, list.length)];
    if (!causes.every((cause) => store.wasTrue(cause, position))) expect.fail('A cause was not yet true.');
    judge.begin({ assume: [...causes, not(literal)] });
    if (judge.run(5000) !== 'exhausted') expect.fail('The causes do not force the literal.');
    checked++;
  };

  const expectNoneAsleep = (): void => {
    store.runStart = store.trailLength;
    for (const pruner of problem.pruners) {
      if (!pruner.prune(store) || store.trailLength > store.runStart)
        expect.fail(`A ${pruner.constructor.name} had something to say, but was not woken.`);
    }
  };

  brancher.steer([], random);
  expect(propagator.propagate()).toBe(true);
  const rootLength = store.trailLength;
  for (let dive = 0; dive < dives; dive++) {
    for (let literal; propagator.propagate() && (literal = brancher.choose()) !== NOTHING_OPEN;) {
      if (store.level % 4 === dive % 4) expectNoneAsleep();
      const fact = 2 * (1 + random.below(problem.factCount - 1));
      store.decide(store.isOpen(fact) ? fact + random.below(2) : literal);
    }
    for (let position = rootLength; position < store.trailLength; position++) {
      const literal = store.trail[position];
      if (random.next() < 0.2)
        confirm(literal, store.reasons[literal >> 1], store.runStarts[literal >> 1], position);
    }
    if (store.failed) confirm(store.conflict, store.conflictReason, store.runStart, store.trailLength);
    propagator.backtrack(0);
  }
  return checked;
}

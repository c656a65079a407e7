import { describe, expect, test } from 'vitest';
import { buildModel, compile } from '../../../src/lib/compiler/compile.ts';
import { NOTHING_OPEN } from '../../../src/lib/engine/brancher.ts';
import { Explainer } from '../../../src/lib/engine/explainer.ts';
import { IntList } from '../../../src/lib/engine/int-list.ts';
import { type Literal, not } from '../../../src/lib/engine/literal.ts';
import { Random } from '../../../src/lib/engine/random.ts';
import { BY_CITATION, BY_PRUNER, kindOf, type Reason } from '../../../src/lib/engine/reason.ts';
import { Search } from '../../../src/lib/engine/search.ts';
import type { TileMethod } from '../../../src/lib/model/tiling/layer.ts';
import type { Puzzle } from '../../../src/lib/puzzle/puzzle.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { violations } from '../../../src/lib/rules/check.ts';
import { backToSketch, finishSketch } from '../../../src/lib/rules/stages.ts';
import { solutionKeys } from '../../support/brute-force.ts';
import { puzzleOf, WILD_PUZZLES } from '../../support/tilings.ts';

/**
 * Dives at random until a conflict, and has a second search confirm every reason that a pruner gave on the way.
 * A reason that claims too much teaches a false nogood, and small grids have too few conflicts to show it.
 */
function checkReasons(puzzle: Puzzle, method: TileMethod | undefined, dives: number): number {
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

  brancher.steer([], random);
  expect(propagator.propagate()).toBe(true);
  const rootLength = store.trailLength;
  for (let dive = 0; dive < dives; dive++) {
    for (let literal; propagator.propagate() && (literal = brancher.choose()) !== NOTHING_OPEN;) {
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

function randomFinal(ruleset: string, size: number, seed: number): Puzzle {
  const sketch = backToSketch(puzzleOf(size, ruleset));
  const { search, solution } = compile(new Board(sketch));
  search.begin({ random: new Random(seed) });
  expect(search.run(Infinity)).toBe('solution');
  return finishSketch(sketch, solution());
}

const wild = (name: string): Puzzle => JSON.parse(WILD_PUZZLES.find(({ id }) => id === name)!.text);

describe('every reason that the tile layer gives is sound', () => {
  test.each(['tables', 'growth'] as const)('by %s', (method) => {
    const puzzles = [
      backToSketch(puzzleOf(5, 'kropkiomino')),
      puzzleOf(5, 'chaos-construction'),
      randomFinal('fillomino', 6, 1),
      randomFinal('kropkiomino', 8, 2),
    ];
    for (const puzzle of puzzles) expect(checkReasons(puzzle, method, 25)).toBeGreaterThan(25);
  });

  test.each(['pentominous', 'pentomino-sudoku', 'kropki-esque'])('in %s', (name) => {
    expect(checkReasons(wild(name), undefined, 40)).toBeGreaterThan(10);
  });
});

describe('on grids too large for brute force', () => {
  test.each([1, 2, 3, 4, 5, 6])('tables and growth list the same 7×7 Kropkiominoes, seed %i', (seed) => {
    const final = randomFinal('kropkiomino', 7, seed);
    const random = new Random(seed);
    const clues = final.clues.map((clue) => ({ ...clue, muted: random.next() < 0.1 }));
    const board = new Board({ ...final, clues });
    const [byTables, byGrowth] = (['tables', 'growth'] as const).map((method) => {
      const { search, solution } = compile(board, method);
      const found = [];
      while (search.run(Infinity) === 'solution') found.push(solution());
      expect(found.slice(0, 50).flatMap((each) => violations(board, each))).toEqual([]);
      return solutionKeys(found);
    });
    expect(byTables.length).toBeGreaterThan(0);
    expect(byGrowth).toEqual(byTables);
  });

  const quick = WILD_PUZZLES.filter(({ id }) => id !== 'fill-a-renban');
  test.each(quick)('$id has its printed solution and no other', ({ text, solution: printed }) => {
    const { search, solution } = compile(new Board(JSON.parse(text)));
    expect(search.run(Infinity)).toBe('solution');
    expect(solution()).toEqual(printed);
    expect(search.run(Infinity)).toBe('exhausted');
  });

  test('a catalogue with too many placements is refused with the limit', () => {
    const ruleset = {
      name: 'Huge',
      boxes: false,
      tiling: { catalogue: { family: 'symmetric' }, rules: [] },
    } as const;
    expect(() => compile(new Board(puzzleOf(16, ruleset)))).toThrow(/too many placements.*160,000/);
  });
});

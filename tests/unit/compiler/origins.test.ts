import { expect, test } from 'vitest';
import { buildModel } from '../../../src/lib/compiler/compile.ts';
import { stateRules } from '../../../src/lib/compiler/state.ts';
import { compileSwitched, switchableClues } from '../../../src/lib/compiler/switched.ts';
import { Random } from '../../../src/lib/engine/random.ts';
import { sourcesOf } from '../../../src/lib/model/origin.ts';
import { Sums } from '../../../src/lib/model/sums/sums.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { violations } from '../../../src/lib/rules/check.ts';
import { setMuted } from '../../../src/lib/rules/clue-edits.ts';
import { isAmong } from '../../../src/lib/rules/identity.ts';
import { onlyNarrows } from '../../../src/lib/rules/narrowing.ts';
import { bruteForce, solutionKeys } from '../../support/brute-force.ts';
import { boardOf, engineSolutions, RULE_KINDS } from '../../support/clue-boards.ts';
import { solvableCases } from '../../support/boards.ts';

const sourcesIn = (model, sort, count, first = 0) =>
  Array.from({ length: count - first }, (_, at) => sourcesOf(model.origins.of(sort, first + at)));

function everySource({ model }) {
  const { problem, grid, tiles } = model;
  const { covered, togetherPairs, apartPairs, limits, edges, filters, quotas } = tiles;
  return [
    // The first items are the cells' own digits, and the first requirement is the constant.
    ...sourcesIn(model, 'item', problem.priorities.length, grid.cells.length),
    ...sourcesIn(model, 'requirement', problem.required.length, 1),
    ...sourcesIn(model, 'implication', problem.implications.length / 2),
    ...sourcesIn(model, 'clause', problem.clauses.length),
    ...sourcesIn(model, 'pruner', problem.pruners.length),
    ...[covered, togetherPairs, apartPairs, limits, edges, filters, quotas]
      .flat()
      .map(({ origin }) => sourcesOf(origin)),
  ];
}

test('all that the compiler writes comes from a house, a rule with words, or a clue on the board', () => {
  for (const { seed, board } of solvableCases(60, 500)) {
    for (const sources of new Set(everySource(buildModel(board)))) {
      const isKnown = (source) =>
        source.type === 'house' ||
        (source.type === 'rule' ? source.sentence() : board.clues.includes(source.clue));
      expect(sources.length > 0 && sources.every(isKnown), `seed ${seed}`).toBe(true);
    }
  }
});

test.each(RULE_KINDS)('what a $id adds to a bare grid is traced to it', (kind) => {
  const board = boardOf(9, [kind.sample(new Random(3), boardOf(9))]);
  const [bare, all] = [boardOf(9), board].map((each) => everySource(buildModel(each)));
  const others = all.filter((sources) => !sources.some(({ clue }) => clue === board.clues[0]));
  // Pointing is the houses' own, and starts with the first clue that is worth it.
  expect(others.length - bare.length).toBeLessThanOrEqual(1);
});

test('a leftover sum names the cages and the house that it comes from', () => {
  const cages = [
    { kind: 'killer-cage', cells: [0, 1, 2, 3], value: 10 },
    { kind: 'killer-cage', cells: [4, 5, 6], value: 18 },
  ];
  const board = boardOf(9, cages);
  const leftover = stateRules(board)
    .collector(Sums)
    .derived()
    .find(({ cells }) => `${cells}` === '7,8');
  expect(leftover.total).toBe(17);
  expect(sourcesOf(leftover.origin)).toMatchObject([
    { clue: cages[0] },
    { clue: cages[1] },
    { house: 'row', index: 0 },
  ]);
});

test('a marker count that answers for an earlier one names both', () => {
  const kinds = ['star', 'sun'];
  const tiling = {
    catalogue: { family: 'any', sizes: [4] },
    markers: kinds.map((kind) => ({ kind, name: kind, look: kind, reads: 'digit', gives: 'nothing' })),
    rules: kinds.map((kind) => ({ rule: 'marker-count', markers: [kind], least: 1, most: 1 })),
  };
  const board = new Board({
    ...boardOf(4).puzzle,
    ruleset: { name: 'Sky', boxes: true, tiling },
    stage: 'sketch',
  });
  const [star, sun] = kinds.map((kind) => `Every tile has exactly one ${kind}.`);
  const sentences = ({ origin }) => sourcesOf(origin).map((source) => source.sentence());
  expect(stateRules(board).tiles.filters.map(sentences)).toEqual([[star], [star, sun]]);
});

test('with any clues switched off, the shared search has every solution, and no other without a tiling', () => {
  let compared = 0;
  for (const { seed, random, board } of solvableCases(120, 2000)) {
    const clues = switchableClues(
      board.clues.filter((clue) => onlyNarrows(board.kindOf(clue), board)),
      board,
    );
    if (!clues.length) continue;
    const shared = compileSwitched(board, clues);
    for (let round = 0; round < 3; round++) {
      const isOff = isAmong(
        clues.filter(() => random.below(3) === 0),
        board,
      );
      const relaxed = new Board(setMuted(board.puzzle, board.puzzle.clues.filter(isOff), true));
      const wanted = board.ruleset.tiling ? engineSolutions(relaxed, 2000) : bruteForce(relaxed);
      const found = [];
      shared.search.begin({ assume: shared.switches((clue) => !isOff(clue)) });
      while (found.length < 2000 && shared.search.run(Infinity) === 'solution') found.push(shared.solution());
      if (found.length === 2000) continue;
      const kept = board.ruleset.tiling
        ? found.filter((solution) => !violations(relaxed, solution).length)
        : found;
      expect(solutionKeys(kept), `seed ${seed}`).toEqual(solutionKeys(wanted));
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(150);
});

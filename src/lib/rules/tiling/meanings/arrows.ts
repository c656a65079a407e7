import { FALSE, type Literal, not, TRUE } from '../../../engine/literal.ts';
import { type Digits, digitBit } from '../../../model/digits.ts';
import type { Model } from '../../../model/model.ts';
import type { Cell, Grid } from '../../../puzzle/grid.ts';
import { tileSizeBound } from '../../../puzzle/ruleset.ts';
import type { PlacedClue } from '../../core/kind.ts';
import { type Ray, rayCells, raysFrom } from '../../core/rays.ts';
import type { MarkerMeaning } from './meaning.ts';
import { digitIs, type Measure, printedIs, stepsInside } from './measure.ts';

/** A diagonal step crosses no edge, so it would meet no border. */
const straightRays = (cell: Cell, grid: Grid): Ray[] =>
  raysFrom(grid, cell).filter(([, neighbour]) => grid.edgeBetween(cell, neighbour) >= 0);

const stepsTowards =
  (neighbour: Cell): Measure =>
  (tile, cell, grid) =>
    stepsInside(
      tile,
      cell,
      grid.rowOf(neighbour) - grid.rowOf(cell),
      grid.columnOf(neighbour) - grid.columnOf(cell),
      grid,
    );

function cellsAlong({ lines = [] }: PlacedClue): Measure {
  const arrows = lines.map(([, neighbour]) => stepsTowards(neighbour));
  return (tile, cell, grid) => arrows.reduce((count, steps) => count + steps(tile, cell, grid), 1);
}

/** Every list of one length for each arrow, none past `longest`, that adds up to a total. */
function splits(total: number, [longest, ...others]: readonly number[]): number[][] {
  if (longest === undefined) return total ? [] : [[]];
  return Array.from({ length: Math.min(total, longest) + 1 }, (_, length) =>
    splits(total - length, others).map((rest) => [length, ...rest]),
  ).flat();
}

/**
 * Ties the count to the edges along the arrows, so that it tells before the tile is whole. `counts` has each count
 * that the marker may give, with the literal that it does.
 */
function hintEdges(
  { cells: [cell], lines = [] }: PlacedClue,
  counts: readonly (readonly [number, Literal])[],
  model: Model,
): void {
  const { grid, problem } = model;
  model.tiles.hintEdgeLogic((joined) => {
    // By arrow and length: it sees at least so many cells.
    const sees = lines.map((ray) => {
      const literals = [TRUE];
      rayCells(grid, ray).forEach((next, at, along) => {
        const [before, edge, fact] = [literals[at], joined(along[at - 1] ?? cell, next), problem.fact()];
        problem.clause([not(fact), before]);
        problem.clause([not(fact), edge]);
        problem.clause([fact, not(before), not(edge)]);
        literals.push(fact);
      });
      return literals;
    });
    const longest = sees.map(({ length }) => length - 1);
    for (const [count, given] of counts) {
      if (!splits(count - 1, longest).length) problem.clause([not(given)]);
      // However one cell too many is split among the arrows, one of them sees less. With one too few, one sees more.
      for (const split of splits(count, longest))
        problem.clause([not(given), ...split.map((length, arrow) => not(sees[arrow][length]))]);
      for (const split of splits(count - 2, longest))
        problem.clause([not(given), ...split.map((length, arrow) => sees[arrow][length + 1] ?? FALSE)]);
    }
  });
}

export const arrows: MarkerMeaning = {
  words:
    "the number of its tile's cells seen along its arrows, each up to the first border, its own cell included",
  option: 'how many of its tile’s cells its arrows see',
  labelName: 'Arrow cell',
  button: { title: 'Counting arrows', kind: 'arrow-cell', look: 'label', reads: 'digit' },
  arrows: { from: straightRays, fault: 'Its arrows must point along its row or column.' },
  faults: () => [],
  digit: {
    digitsUnder(tile, cell, digits, grid) {
      // The counts that some choice of one or more arrows would give.
      let counts: Digits = 0;
      for (const neighbour of grid.neighbours[cell]) {
        counts |= (counts | digitBit(1)) << stepsTowards(neighbour)(tile, cell, grid);
      }
      return digits[cell] & counts;
    },
    constrain(clue, model, tiling) {
      digitIs(cellsAlong(clue)).constrain(clue, model, tiling);
      const counts = Array.from(
        { length: model.size },
        (_, at) => [at + 1, model.holds(clue.cells[0], at + 1)] as const,
      );
      hintEdges(clue, counts, model);
    },
  },
  printed: {
    entry: (catalogue) => ({
      field: 'value',
      range: (size) => [1, Math.min(2 * size - 1, tileSizeBound(catalogue))],
    }),
    digitsUnder: (_tile, cell, digits) => digits[cell],
    constrain(clue, model, tiling) {
      printedIs(cellsAlong(clue), tileSizeBound).constrain(clue, model, tiling);
      hintEdges(clue, [[clue.value ?? 0, TRUE]], model);
    },
  },
  truth({ grid, cells }, { lines = [] }) {
    const seen = lines.flatMap((ray) =>
      rayCells(grid, ray).filter((_, at, along) =>
        along.slice(0, at + 1).every((cell) => cells.includes(cell)),
      ),
    );
    return 1 + seen.length;
  },
};

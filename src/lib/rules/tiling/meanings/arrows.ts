import { type Digits, digitBit } from '../../../model/digits.ts';
import type { Cell, Grid } from '../../../puzzle/grid.ts';
import { MAX_TILE_SIZE } from '../../../puzzle/ruleset.ts';
import type { PlacedClue } from '../../kind.ts';
import { type Ray, rayCells, raysFrom } from '../../rays.ts';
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
    constrain: (clue, model, tiling) => digitIs(cellsAlong(clue)).constrain(clue, model, tiling),
  },
  printed: {
    entry: () => ({ field: 'value', range: (size) => [1, Math.min(2 * size - 1, MAX_TILE_SIZE)] }),
    digitsUnder: (_tile, cell, digits) => digits[cell],
    constrain: (clue, model, tiling) =>
      printedIs(cellsAlong(clue), () => MAX_TILE_SIZE).constrain(clue, model, tiling),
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

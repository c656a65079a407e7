import { raysFrom } from '../../core/rays.ts';
import type { MarkerMeaning } from './meaning.ts';
import { digitIs, type EarlyMeasure, type Measure, printedIs } from './measure.ts';

const cellsInBlock: Measure = (tile, cell, grid) => {
  let inBlock = 0;
  for (let down = -1; down <= 1; down++) {
    for (let right = -1; right <= 1; right++) {
      const other = grid.step(cell, down, right);
      if (other !== undefined && tile.has(other)) inBlock++;
    }
  }
  return inBlock;
};

const early: EarlyMeasure = (cell, grid, terms, sameTile) =>
  terms.sum([terms.yes, ...raysFrom(grid, cell).map(([, other]) => sameTile(cell, other))]);

export const block: MarkerMeaning = {
  words: "the number of its tile's cells in the 3×3 block centred there, its own cell included",
  option: 'how many of its tile’s cells are in its 3×3 block',
  labelName: 'Block clue',
  faults: () => [],
  digit: digitIs(cellsInBlock, early),
  printed: printedIs(cellsInBlock, () => 9, early),
  truth: ({ grid, cells }, { cells: [cell] }) =>
    cells.filter(
      (other) =>
        Math.abs(grid.rowOf(other) - grid.rowOf(cell)) <= 1 &&
        Math.abs(grid.columnOf(other) - grid.columnOf(cell)) <= 1,
    ).length,
};

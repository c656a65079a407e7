import type { Cell } from '../../../puzzle/grid.ts';
import { tileSizeBound } from '../../../puzzle/ruleset.ts';
import type { MarkerMeaning } from './meaning.ts';
import { digitIs, type Measure, printedIs, stepsInside } from './measure.ts';

const cellsSeen: Measure = (tile, cell, grid) => {
  const vertical = stepsInside(tile, cell, -1, 0, grid) + stepsInside(tile, cell, 1, 0, grid);
  return 1 + vertical + stepsInside(tile, cell, 0, -1, grid) + stepsInside(tile, cell, 0, 1, grid);
};

export const seen: MarkerMeaning = {
  words:
    'the number of cells seen from there along the row and column without leaving the tile, its own cell included',
  option: 'how many of its tile’s cells it sees in line',
  labelName: 'Sight clue',
  faults: () => [],
  digit: digitIs(cellsSeen),
  printed: printedIs(cellsSeen, tileSizeBound),
  truth({ grid, cells }, { cells: [cell] }) {
    const lines = [grid.rows[grid.rowOf(cell)], grid.columns[grid.columnOf(cell)]];
    const isSeen = (other: Cell): boolean =>
      lines.some(
        (line) =>
          line.includes(other) &&
          line.every((between) => (between - cell) * (between - other) > 0 || cells.includes(between)),
      );
    return cells.filter(isSeen).length;
  },
};

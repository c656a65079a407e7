import type { Cell } from '../../../puzzle/grid.ts';
import { tileSizeBound } from '../../../puzzle/ruleset.ts';
import type { Term } from '../../../model/terms/term.ts';
import { rayCells } from '../../core/rays.ts';
import type { MarkerMeaning } from './meaning.ts';
import { digitIs, type EarlyMeasure, type Measure, printedIs, stepsInside } from './measure.ts';

const cellsSeen: Measure = (tile, cell, grid) => {
  const vertical = stepsInside(tile, cell, -1, 0, grid) + stepsInside(tile, cell, 1, 0, grid);
  return 1 + vertical + stepsInside(tile, cell, 0, -1, grid) + stepsInside(tile, cell, 0, 1, grid);
};

const early: EarlyMeasure = (cell, grid, terms, sameTile) => {
  const along = (towards: Cell): Term =>
    rayCells(grid, [cell, towards]).reduceRight(
      (rest, next, at, ray) =>
        terms.choose(sameTile(ray[at - 1] ?? cell, next), terms.sum([terms.yes, rest]), terms.no),
      terms.no,
    );
  return terms.sum([terms.yes, ...grid.neighbours[cell].map(along)]);
};

export const seen: MarkerMeaning = {
  words:
    'the number of cells seen from there along the row and column without leaving the tile, its own cell included',
  option: 'how many of its tile’s cells it sees in line',
  labelName: 'Sight clue',
  faults: () => [],
  digit: digitIs(cellsSeen, early),
  printed: printedIs(cellsSeen, tileSizeBound, early),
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

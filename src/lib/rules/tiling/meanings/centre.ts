import { type Literal, not } from '../../../engine/literal.ts';
import type { Model } from '../../../model/model.ts';
import { SAME_TILE } from '../../../model/tiling/answers.ts';
import type { Cell, Grid } from '../../../puzzle/grid.ts';
import { catalogueOf } from '../../../tiles/catalogue.ts';
import type { Tile } from '../../../tiles/tile.ts';
import type { MarkerMeaning } from './meaning.ts';

/** The cells that meet at the point about which a half turn keeps a tile, if there is one and the tile covers them. */
function middleOf(tile: Tile, grid: Grid): Cell[] | undefined {
  const { cells } = tile;
  // A half turn swaps the first cell with the last, the second with the last but one, and so on.
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const [rows, columns] = [grid.rowOf(first) + grid.rowOf(last), grid.columnOf(first) + grid.columnOf(last)];
  for (let at = 1; 2 * at < cells.length; at++) {
    const [a, b] = [cells[at], cells[cells.length - 1 - at]];
    if (a + b !== first + last || grid.columnOf(a) + grid.columnOf(b) !== columns) return undefined;
  }
  const corner = (rows >> 1) * grid.size + (columns >> 1);
  const top = columns & 1 ? [corner, corner + 1] : [corner];
  const middle = rows & 1 ? [...top, ...top.map((cell) => cell + grid.size)] : top;
  return middle.every((cell) => tile.has(cell)) ? middle : undefined;
}

/** A tile that grows would meet the filter only once it is whole, so each cell comes or stays out with its image. */
function pairOpposites(centre: readonly Cell[], largest: number, { grid, problem, questions }: Model): void {
  const [first, last] = [Math.min(...centre), Math.max(...centre)];
  const [rows, columns] = [grid.rowOf(first) + grid.rowOf(last), grid.columnOf(first) + grid.columnOf(last)];
  const isIn = (cell: Cell): Literal =>
    questions.ask({ topic: SAME_TILE, cells: [Math.min(first, cell), Math.max(first, cell)] });
  for (const cell of grid.cells) {
    const [row, column] = [rows - grid.rowOf(cell), columns - grid.columnOf(cell)];
    const image = grid.at(row, column);
    const span = Math.abs(row - grid.rowOf(cell)) + Math.abs(column - grid.columnOf(cell));
    // Past the first cells that are too far from their images, nothing is left to say.
    if (centre.includes(cell) || span > largest + 1) continue;
    if (image === undefined || span >= largest) problem.require(not(isIn(cell)));
    else problem.clause([not(isIn(cell)), isIn(image)]);
  }
}

export const centre: MarkerMeaning = {
  words: 'the centre of its tile, which covers it and looks the same after a half turn about it',
  option: 'nothing: it is its tile’s centre',
  labelName: 'Centre',
  button: { title: 'Galaxy centre', kind: 'centre', look: 'grey-dot', reads: 'digit' },
  point: middleOf,
  faults: () => [],
  digit: {
    digitsUnder: (tile, cell, digits, grid) => (middleOf(tile, grid)?.[0] === cell ? digits[cell] : 0),
    constrain({ cells }, model, tiling) {
      const { grid, tiles } = model;
      const { orientations, sizes } = catalogueOf(tiling, grid.size);
      if (!orientations) pairOpposites(cells, Math.max(...sizes), model);
      const first = Math.min(...cells);
      for (const a of cells)
        for (const b of cells) if (a < b && grid.edgeBetween(a, b) >= 0) tiles.together(a, b);
      tiles.filter((tile) => {
        const middle = middleOf(tile, grid);
        return (
          middle?.[0] === first && middle.length === cells.length && cells.includes(middle[middle.length - 1])
        );
      }, first);
    },
  },
  printed: 'is a centre, which has no printed value',
  truth({ grid, cells, digits }, clue) {
    const twiceMean = (of: (cell: Cell) => number): number =>
      (2 * clue.cells.reduce((sum, cell) => sum + of(cell), 0)) / clue.cells.length;
    const [rows, columns] = [twiceMean((cell) => grid.rowOf(cell)), twiceMean((cell) => grid.columnOf(cell))];
    const turned = cells.map((cell) => grid.at(rows - grid.rowOf(cell), columns - grid.columnOf(cell)));
    const isCentre = [...clue.cells, ...turned].every((cell) => cell !== undefined && cells.includes(cell));
    // Whatever digit is there will do.
    return isCentre ? digits[cells.indexOf(clue.cells[0])] : undefined;
  },
};

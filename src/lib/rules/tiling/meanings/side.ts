import type { Digits } from '../../../model/digits.ts';
import type { Grid } from '../../../puzzle/grid.ts';
import type { Tile } from '../../../tiles/tile.ts';
import type { MarkerMeaning } from './meaning.ts';
import { asDigit } from './measure.ts';

/** A tile's width and its height, neither of which is more than the greatest digit. */
function sidesOf({ cells }: Tile, grid: Grid): Digits {
  let [left, right] = [grid.size, 0];
  for (const cell of cells) {
    left = Math.min(left, grid.columnOf(cell));
    right = Math.max(right, grid.columnOf(cell));
  }
  const height = grid.rowOf(cells[cells.length - 1]) - grid.rowOf(cells[0]) + 1;
  return asDigit(right - left + 1, grid) | asDigit(height, grid);
}

export const side: MarkerMeaning = {
  words: 'the width or the height of its tile',
  option: 'the width or the height of its tile',
  labelName: 'Side clue',
  faults: () => [],
  digit: {
    digitsUnder: (tile, cell, digits, grid) => digits[cell] & sidesOf(tile, grid),
    constrain: ({ cells: [cell] }, { grid, tiles }) =>
      tiles.filter((tile, digits) => (digits[cell] &= sidesOf(tile, grid)) !== 0, cell),
  },
  printed: {
    entry: () => ({ field: 'value', range: (size) => [1, size] }),
    digitsUnder: (_tile, cell, digits) => digits[cell],
    constrain: ({ cells: [cell], value = 0 }, { grid, tiles }) =>
      tiles.filter((tile) => (sidesOf(tile, grid) & asDigit(value, grid)) !== 0, cell),
  },
  truth({ grid, cells, digits }, { cells: [cell], value }) {
    const width = new Set(cells.map((each) => grid.columnOf(each))).size;
    const height = new Set(cells.map((each) => grid.rowOf(each))).size;
    return (value ?? digits[cells.indexOf(cell)]) === height ? height : width;
  },
};

import type { Cell } from '../lib/puzzle/grid.ts';
import type { Solution } from '../lib/puzzle/puzzle.ts';
import type { Board } from '../lib/rules/board.ts';
import { areasOf, layersOf } from '../lib/rules/layer-values.ts';

/** By which of up (1), right (2), down (4) and left (8) a border leaves a corner. */
const CORNERS = ' ╵╶└╷│┌├╴┘─┴┐┤┬┼';

/** A solution for the terminal, with a layer's areas outlined, or if it has none, its boxes. */
export function solutionText({ grid, size, regions }: Board, solution: Solution): string {
  const hidden = areasOf(solution);
  const areas = hidden ?? grid.cells.map((cell) => regions.findIndex((region) => region.includes(cell)));
  const areaAt = (row: number, column: number): number | undefined => {
    const cell = grid.at(row, column);
    return cell === undefined ? undefined : areas[cell];
  };
  const leftOf = (row: number, column: number): boolean => areaAt(row, column - 1) !== areaAt(row, column);
  const above = (row: number, column: number): boolean => areaAt(row - 1, column) !== areaAt(row, column);
  const corner = (row: number, column: number): string => {
    const arms = [leftOf(row - 1, column), above(row, column), leftOf(row, column), above(row, column - 1)];
    return CORNERS[arms.reduce((sum, arm, index) => sum + (Number(arm) << index), 0)];
  };

  const width = String(size).length;
  const places = Array.from({ length: size + 1 }, (_, index) => index);
  const rule = (row: number): string =>
    places.map((column) => corner(row, column) + (above(row, column) ? '─' : ' ').repeat(width + 2)).join('');
  const signAt = (cell: Cell): string =>
    layersOf(solution)
      .map(({ layer, values }) => layer.sign?.(values, cell))
      .find(Boolean) ?? ' ';
  const cellText = (cell: Cell): string => String(solution.digits[cell]).padStart(width) + signAt(cell);
  const entry = (row: number, column: number): string =>
    `${leftOf(row, column) ? '│' : ' '} ${column < size ? cellText(row * size + column) : ''}`;
  return places
    .flatMap((row) =>
      row < size ? [rule(row), places.map((column) => entry(row, column)).join('')] : [rule(row)],
    )
    .filter((line) => hidden || /[\d─]/.test(line))
    .map((line) => line.trimEnd())
    .join('\n');
}

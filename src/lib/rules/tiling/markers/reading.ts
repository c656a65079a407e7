import type { Cell } from '../../../puzzle/grid.ts';
import type { Marker, Tiling } from '../../../puzzle/ruleset.ts';
import type { PlacedClue } from '../../kind.ts';
import { digitRulesOf, obeys } from '../digit-rules/index.ts';
import { type SolvedTile, totalOf } from '../solved-tile.ts';

/** What a marker in a cell of a finished tile would have to say. */
function truthAt({ gives }: Marker, tile: SolvedTile, cell: Cell): number | string | undefined {
  const { grid, cells, digits, shape } = tile;
  const down = (other: Cell): number => Math.abs(grid.rowOf(other) - grid.rowOf(cell));
  const across = (other: Cell): number => Math.abs(grid.columnOf(other) - grid.columnOf(cell));
  const isSeen = (other: Cell): boolean => {
    if (down(other) && across(other)) return false;
    const line = down(other) ? grid.columns[grid.columnOf(cell)] : grid.rows[grid.rowOf(cell)];
    return line.every((between) => (between - cell) * (between - other) > 0 || cells.includes(between));
  };
  switch (gives) {
    case 'nothing':
      return digits[cells.indexOf(cell)];
    case 'size':
      return cells.length;
    case 'sum':
      return totalOf(tile);
    case 'shape':
      return shape?.name;
    case 'number':
      return shape?.number;
    case 'least':
      return Math.min(...digits);
    case 'greatest':
      return Math.max(...digits);
    case 'seen':
      return cells.filter(isSeen).length;
    case 'block':
      return cells.filter((other) => down(other) <= 1 && across(other) <= 1).length;
  }
}

/** The one clue of this kind that tells the truth in a cell of a finished tile, if there is one. */
export function trueMarker(marker: Marker, tile: SolvedTile, cell: Cell): PlacedClue | undefined {
  const truth = truthAt(marker, tile, cell);
  if (truth === undefined || (marker.first && cell !== tile.cells[0])) return undefined;
  const clue = { kind: marker.kind, cells: [cell] };
  if (marker.reads === 'digit') return tile.digits[tile.cells.indexOf(cell)] === truth ? clue : undefined;
  return typeof truth === 'string' ? { ...clue, text: truth } : { ...clue, value: truth };
}

/** The true clues of this kind in some cells of a tile; none if the tile breaks a rule that the marker brings. */
export function fittingMarkers(
  marker: Marker,
  tile: SolvedTile,
  cells: readonly Cell[],
  tiling: Tiling,
): PlacedClue[] {
  if (!cells.length || !digitRulesOf(tiling, marker.kind).every((rule) => obeys(tile, rule))) return [];
  return cells.flatMap((cell) => trueMarker(marker, tile, cell) ?? []);
}

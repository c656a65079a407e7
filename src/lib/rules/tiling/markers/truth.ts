import type { Cell, Grid } from '../../../puzzle/grid.ts';
import type { Marker, Tiling } from '../../../puzzle/ruleset.ts';
import type { PlacedClue } from '../../core/kind.ts';
import { digitRulesOf, obeys } from '../digit-rules/scope.ts';
import { MEANINGS } from '../meanings/index.ts';
import type { SolvedTile } from '../common/solved-tile.ts';

/** The cell's middle, and the two edges and the corner that have it as their first cell. */
function pointsFrom(cell: Cell, grid: Grid): Cell[][] {
  const [right, below, across] = [grid.step(cell, 0, 1), grid.step(cell, 1, 0), grid.step(cell, 1, 1)];
  return [[cell], [cell, right], [cell, below], [cell, right, below, across]].filter(
    (cells): cells is Cell[] => !cells.includes(undefined),
  );
}

/** The ways for a marker to stand in a cell, with nothing printed yet: one, or one for each choice of arrows or of a point. */
export function blankMarkers({ kind, gives }: Marker, cell: Cell, grid: Grid): PlacedClue[] {
  if (MEANINGS[gives].point) return pointsFrom(cell, grid).map((cells) => ({ kind, cells }));
  const rays = MEANINGS[gives].arrows?.from(cell, grid);
  if (!rays) return [{ kind, cells: [cell] }];
  const all = 2 ** rays.length - 1;
  return Array.from({ length: all }, (_, left) => ({
    kind,
    cells: [cell],
    lines: rays.filter((_, index) => (all - left) & (1 << index)),
  }));
}

/** The clue that tells the truth of a finished tile in the same cell and with the same arrows, if there is one. */
export function trueMarker(marker: Marker, tile: SolvedTile, clue: PlacedClue): PlacedClue | undefined {
  const [cell] = clue.cells;
  const truth = MEANINGS[marker.gives].truth(tile, clue);
  if (truth === undefined || (marker.first && cell !== tile.cells[0])) return undefined;
  if (marker.reads === 'digit') return tile.digits[tile.cells.indexOf(cell)] === truth ? clue : undefined;
  return typeof truth === 'string' ? { ...clue, text: truth } : { ...clue, value: truth };
}

/** A true clue of this kind for each of some cells that has one; none if the tile breaks a rule that it brings. */
export function fittingMarkers(
  marker: Marker,
  tile: SolvedTile,
  cells: readonly Cell[],
  tiling: Tiling,
): PlacedClue[] {
  if (!cells.length || !digitRulesOf(tiling, marker.kind).every((rule) => obeys(tile, rule))) return [];
  return cells.flatMap((cell) =>
    blankMarkers(marker, cell, tile.grid)
      .filter((blank) => blank.cells.every((each) => cells.includes(each)))
      .flatMap((blank) => trueMarker(marker, tile, blank) ?? [])
      .slice(0, 1),
  );
}

import { cornerOf } from '../../puzzle/points.ts';
import { outlines } from '../../shapes/outline.ts';
import { INK, type LineShape, type Shape } from '../../shapes/shapes.ts';
import { Grid } from '../../puzzle/grid.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { Board } from '../../rules/board.ts';
import { bordersOf, edgesAlong, type Regions, regionsWithin, sameRegions } from '../shapes/borders.ts';
import { toneOf } from '../shapes/colours.ts';
import type { Sheet } from '../sheet/sheet.ts';

/** Gives a puzzle these regions, and spells them out only if they are not its ruleset's own. */
export function withRegions(puzzle: Puzzle, regions: Regions): Puzzle {
  const { regions: usual, grid } = new Board({ ...puzzle, regions: undefined, clues: [] });
  const names = regions.map((cells) => cells.map((cell) => grid.nameOf(cell)));
  return { ...puzzle, regions: sameRegions(regions, usual) ? undefined : names };
}

/** The sheet's true regions, and its shapes without those that only draw the grid. */
export function settleRegions(sheet: Sheet, own: boolean): { regions: Regions; shapes: readonly Shape[] } {
  const grid = Grid.of(sheet.size);
  const rowsOnly = sameRegions(sheet.regions, grid.rows) || sameRegions(sheet.regions, grid.columns);
  const stated = rowsOnly ? [] : sheet.regions.filter((cells) => cells.length <= grid.size);
  // A region with more cells than digits can only be a picture.
  const pictures = sheet.regions
    .filter((cells) => cells.length > grid.size && cells.length < grid.cells.length)
    .flatMap((cells) => outlines(cells.map((cell) => cornerOf(grid, cell))))
    .map((points): Shape => ({ type: 'line', layer: 'over', points, colour: INK, width: 0.045 }));
  if (own) return { regions: stated, shapes: [...sheet.shapes, ...pictures] };

  const isInked = (shape: Shape): shape is LineShape =>
    shape.type === 'line' && !shape.head && !shape.dashed && !shape.fill && toneOf(shape.colour) === 'black';
  const inked = sheet.shapes.filter(isInked);
  const isBold = ({ width }: LineShape): boolean => width > 0.035;
  const drawn = new Set(inked.filter(isBold).flatMap(({ points }) => edgesAlong(points, grid) ?? []));
  const regions = stated.length ? stated : (regionsWithin(drawn, grid) ?? []);
  const borders = bordersOf(regions, grid);
  const frame = new Set<Shape>(
    inked.filter((line) =>
      edgesAlong(line.points, grid)?.every(
        (edge) => !isBold(line) || (borders.has(edge) && (line.width < 0.09 || !stated.length)),
      ),
    ),
  );
  return { regions, shapes: [...sheet.shapes.filter((shape) => !frame.has(shape)), ...pictures] };
}

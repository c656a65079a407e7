// Figures that mark out cells: cages, shading, walls and outlined areas.
import { centreOf } from '../../puzzle/points.ts';
import type { Colour, LineShape, PatchShape, Point, Shape } from '../../shapes/shapes.ts';
import type { Cell, Grid } from '../../puzzle/grid.ts';
import { areasWithin, sidesAlong } from '../shapes/borders.ts';
import { toneOf } from '../shapes/colours.ts';
import { cellAt, cellsAround, isCellFill, pointKey, sideLine, snap } from '../shapes/geometry.ts';
import { clusters, groupBy } from '../shapes/grouping.ts';
import type { Canvas, Figure } from './figure.ts';

const ascending = (cells: readonly Cell[]): Cell[] => [...new Set(cells)].sort((a, b) => a - b);

export function findCages({ grid, shapes }: Canvas): Figure[] {
  return [...shapes].flatMap((shape): Figure[] => {
    if (shape.type !== 'cage') return [];
    const cells = shape.cells.map((corner) => cellAt(grid, corner));
    if (!cells.length || !cells.every((cell) => cell !== undefined)) return [];
    shapes.delete(shape);
    const { colour, label } = shape;
    return [{ type: 'cage', style: '', colour, cells: ascending(cells), text: label, shapes: [shape] }];
  });
}

export function findShades({ grid, shapes }: Canvas): Figure[] {
  const cellOf = ({ centre }: PatchShape): Cell => cellAt(grid, centre) ?? -1;
  const fills = [...shapes].filter(isCellFill).filter((shape) => cellOf(shape) >= 0);
  const sidesOf = (cell: Cell): number[] => grid.neighbours[cell].map((next) => grid.edgeBetween(cell, next));
  for (const shape of fills) shapes.delete(shape);
  return [...groupBy(fills, ({ fill }) => fill)].flatMap(([colour, alike]) =>
    clusters(alike, (shape) => sidesOf(cellOf(shape))).map((shapes): Figure => ({
      type: 'shade',
      style: '',
      colour,
      cells: ascending(shapes.map(cellOf)),
      shapes,
    })),
  );
}

/** A heavy stroke along one side of a cell. */
interface Side {
  readonly middle: Point;
  readonly line: LineShape;
}

/** The sides that a shape covers. In f-puzzles, which has no lines along edges, a side is a thin box. */
function sidesOf(shape: Shape, grid: Grid): Side[] {
  const side = (middle: Point, colour: Colour, width: number): Side => ({
    middle,
    line: sideLine(middle, colour, width),
  });
  if (shape.type === 'line' && !shape.head && !shape.fill && shape.width >= 0.06) {
    return (sidesAlong(shape.points, grid) ?? []).map((middle) => side(middle, shape.colour, shape.width));
  }
  if (shape.type !== 'box' || !shape.fill || shape.angle) return [];
  const middle = snap(shape.centre);
  const [along, across] = Number.isInteger(middle.x)
    ? [shape.height, shape.width]
    : [shape.width, shape.height];
  const onSide = Number.isInteger(middle.x) !== Number.isInteger(middle.y);
  return onSide && along > 0.9 && along < 1.3 && across < 0.25 ? [side(middle, shape.fill, across)] : [];
}

/** Black sides are walls, and coloured ones outline areas. A long line is cut into its sides. */
export function findSides({ grid, shapes }: Canvas): Figure[] {
  const sides = [...shapes].flatMap((shape) => {
    const found = sidesOf(shape, grid);
    if (found.length) shapes.delete(shape);
    return found;
  });
  return [...groupBy(sides, ({ line }) => line.colour)].flatMap(([colour, alike]) => {
    const figures = toneOf(colour) === 'coloured' ? outlined(alike, grid) : walls(alike, grid);
    const used = new Set(figures.flatMap(({ shapes }) => shapes));
    for (const { line } of alike) if (!used.has(line)) shapes.add(line);
    return figures;
  });
}

function walls(sides: readonly Side[], grid: Grid): Figure[] {
  return sides.flatMap(({ middle, line }): Figure[] => {
    const cells = cellsAround(grid, middle);
    const isWall = cells.length === 2 && toneOf(line.colour) !== 'white';
    return isWall ? [{ type: 'edge', style: 'wall', cells, shapes: [line] }] : [];
  });
}

function outlined(sides: readonly Side[], grid: Grid): Figure[] {
  const drawn = groupBy(sides, ({ middle }) => pointKey(middle));
  const borders = grid.edges.flatMap((cells, edge) =>
    drawn.has(pointKey(centreOf(grid, ...cells))) ? [edge] : [],
  );
  const closed = areasWithin(new Set(borders), grid).flatMap((cells) => {
    const middles = cells.flatMap((cell) => {
      const { x, y } = centreOf(grid, cell);
      return [-0.5, 0.5].flatMap((half) => [pointKey({ x: x + half, y }), pointKey({ x, y: y + half })]);
    });
    const rim = middles.filter((key) => middles.indexOf(key) === middles.lastIndexOf(key));
    return rim.every((key) => drawn.has(key)) ? [{ cells, rim }] : [];
  });

  // A gap between outlined areas is closed too, but has no stroke of its own.
  const claims = groupBy(
    closed.flatMap(({ rim }) => rim),
    (key) => key,
  );
  return closed
    .filter(({ rim }) => rim.some((key) => drawn.get(key)!.length >= claims.get(key)!.length))
    .map(({ cells, rim }) => ({
      type: 'outline',
      style: '',
      colour: sides[0].line.colour,
      cells,
      shapes: rim.flatMap((key) => drawn.get(key)!.map(({ line }) => line)),
    }));
}

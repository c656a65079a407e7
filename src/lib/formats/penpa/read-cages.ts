import { cornerOf } from '../../puzzle/points.ts';
import { type CageShape, INK, type Point } from '../../shapes/shapes.ts';
import type { Cell, Grid } from '../../puzzle/grid.ts';
import { cellAt, meanOf } from '../shapes/geometry.ts';
import { groupBy } from '../shapes/grouping.ts';
import { listOf, textOf } from '../parsing/loose.ts';
import type { Item, Layer } from './layer.ts';
import { PENS } from './styles.ts';

const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

/** The cells that a closed outline holds around `start`. `sides` has the middles of the segments drawn. */
function enclosed(start: Cell, sides: ReadonlySet<string>, grid: Grid): Cell[] | undefined {
  const walled = (cell: Cell, down: number, right: number): boolean =>
    sides.has(`${grid.columnOf(cell) + 0.5 + right / 4},${grid.rowOf(cell) + 0.5 + down / 4}`);
  const cells = new Set([start]);
  for (const cell of cells) {
    for (const [down, right] of SIDES) {
      if (walled(cell, down, right)) continue;
      const next = grid.step(cell, down, right);
      if (next === undefined || walled(next, -down, -right)) return undefined;
      cells.add(next);
    }
  }
  return [...cells];
}

const isTopCorner = ({ x, y }: Point): boolean => x % 0.5 === 0.25 && y % 1 === 0.25;

/**
 * The cages of a layer: those that Penpa+'s cage tool lists, and closed outlines drawn by hand.
 * Also returns the outline segments and corner texts that belong to none.
 */
export function readCages(
  layer: Layer,
  grid: Grid,
): { cages: CageShape[]; segments: Item[]; labels: Item[] } {
  const cellOf = ({ points }: Item): Cell | undefined => cellAt(grid, points[0]);
  const segments = groupBy(layer.items('cage'), cellOf);
  const labels = new Set(layer.items('numberS'));
  const corners = groupBy(
    [...labels].filter(({ points }) => isTopCorner(points[0])),
    cellOf,
  );
  const caged = new Set<Cell | undefined>();
  const cages: CageShape[] = [];

  const add = (members: readonly Cell[], role?: 'killer'): void => {
    const cells = [...new Set(members)].sort((a, b) => a - b);
    const [outline] = cells.flatMap((cell) => segments.get(cell) ?? []);
    if (!outline) return;
    // The cage tool puts the sum in the first cell. By hand it may be in any.
    const label = cells
      .slice(0, role ? 1 : undefined)
      .flatMap((cell) => corners.get(cell) ?? [])
      .find((item) => labels.delete(item));
    for (const cell of cells) caged.add(cell);
    cages.push({
      type: 'cage',
      cells: cells.map((cell) => cornerOf(grid, cell)),
      label: textOf(listOf(label?.value)[0]).trim() || undefined,
      colour: outline.custom ?? PENS.get(textOf(outline.value))?.colour ?? INK,
      role,
    });
  };

  for (const { points } of layer.items('killercages')) {
    add(
      points.flatMap((point) => cellAt(grid, point) ?? []),
      'killer',
    );
  }
  const middles = [...segments.values()].flat().map(({ points }) => meanOf(points));
  const sides = new Set(middles.map(({ x, y }) => `${x},${y}`));
  for (const cell of segments.keys()) {
    const cells = cell === undefined || caged.has(cell) ? undefined : enclosed(cell, sides, grid);
    if (cells) add(cells);
  }
  const loose = [...segments].flatMap(([cell, items]) => (caged.has(cell) ? [] : items));
  return { cages, segments: loose, labels: [...labels] };
}

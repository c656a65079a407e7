import { textWidth } from './bounds.ts';
import type { CageShape, Point, Shape } from './shapes.ts';

export const CAGE_LABEL_SIZE = 0.235;
/** Between two labels in one corner. */
export const LABEL_GAP = 0.1;
const INSET = 0.08;
const INSET_STEP = 0.055;
const MOST_STEPS = 3;
const LABEL_MARGIN = 0.04;

/** Where a cage's outline and label go, so that it can be told from the cages it overlaps. */
export interface LaidOutCage extends CageShape {
  readonly inset: number;
  /** The top left corner of its label. */
  readonly labelAt: Point;
}

export const labelWidth = (label: string): number => textWidth(label) * CAGE_LABEL_SIZE + 0.03;

const keyOf = ({ x, y }: Point): string => `${Math.floor(x)} ${Math.floor(y)}`;
const inReadingOrder = (cells: readonly Point[]): Point[] => cells.toSorted((a, b) => a.y - b.y || a.x - b.x);

/** A small text in the top left corner of a cell, such as a marker's number. */
function cornerTexts(shapes: readonly Shape[]): { cell: string; width: number }[] {
  return shapes.flatMap((shape) => {
    if (shape.type !== 'text' || shape.size > 0.3) return [];
    const [across, down] = [shape.centre.x % 1, shape.centre.y % 1];
    const isInCorner = across > 0.1 && across < 0.45 && down > 0.1 && down < 0.3;
    return isInCorner
      ? [{ cell: keyOf(shape.centre), width: across + (textWidth(shape.text) * shape.size) / 2 }]
      : [];
  });
}

/**
 * The same shapes, each cage laid out. A label takes its cage's first cell unless another label wants that too.
 * It then takes a cell that is in no other cage, or any free one, or else stands beside the other label.
 */
export function withCagesLaidOut(shapes: readonly Shape[]): (Exclude<Shape, CageShape> | LaidOutCage)[] {
  const cages = shapes.filter((shape) => shape.type === 'cage');
  const holders = new Map<string, CageShape[]>();
  for (const cage of cages)
    for (const key of cage.cells.map(keyOf)) holders.set(key, [...(holders.get(key) ?? []), cage]);
  const holdersOf = (cell: Point): CageShape[] => holders.get(keyOf(cell)) ?? [];

  /** For each cell, how far from its left side its corner is filled. */
  const filled = new Map(cornerTexts(shapes).map(({ cell, width }) => [cell, width]));
  const firsts = new Map(
    cages.map((cage) => [cage, cage.label && inReadingOrder(cage.cells).map(keyOf).at(0)]),
  );
  const steps = new Map<CageShape, number>();

  function insetOf(cage: CageShape): number {
    const taken = new Set(cage.cells.flatMap(holdersOf).map((other) => steps.get(other)));
    let step = 0;
    while (taken.has(step) && step < MOST_STEPS) step++;
    steps.set(cage, step);
    return INSET + step * INSET_STEP;
  }

  function labelPlaceOf(cage: CageShape): Point {
    const cells = inReadingOrder(cage.cells);
    if (!cage.label || !cells.length) return { x: 0, y: 0 };
    const isFree = (cell: Point): boolean => !filled.has(keyOf(cell));
    const isUnwanted = (cell: Point): boolean =>
      isFree(cell) && holdersOf(cell).every((other) => other === cage || firsts.get(other) !== keyOf(cell));
    const cell = isUnwanted(cells[0])
      ? cells[0]
      : (cells.find((own) => isFree(own) && holdersOf(own).length === 1) ??
        [cells[0]].find(isFree) ??
        cells.find(isUnwanted) ??
        cells[0]);
    const left = isFree(cell) ? LABEL_MARGIN : (filled.get(keyOf(cell)) ?? 0) + LABEL_GAP;
    filled.set(keyOf(cell), left + labelWidth(cage.label));
    return { x: cell.x + left, y: cell.y + LABEL_MARGIN };
  }

  // A cage that was laid out among more shapes than these keeps its places.
  return shapes.map((shape) =>
    shape.type === 'cage' ? { inset: insetOf(shape), labelAt: labelPlaceOf(shape), ...shape } : shape,
  );
}

import type { Point } from './shapes.ts';

/** A cell's side, walked with the cell on the right. */
interface Side {
  readonly from: Point;
  readonly along: Point;
}

const SIDES: readonly Side[] = [
  { from: { x: 0, y: 0 }, along: { x: 1, y: 0 } },
  { from: { x: 1, y: 0 }, along: { x: 0, y: 1 } },
  { from: { x: 1, y: 1 }, along: { x: -1, y: 0 } },
  { from: { x: 0, y: 1 }, along: { x: 0, y: -1 } },
];

const plus = (a: Point, b: Point, times = 1): Point => ({ x: a.x + b.x * times, y: a.y + b.y * times });
const rightOf = ({ x, y }: Point): Point => ({ x: -y, y: x });
const pointKey = ({ x, y }: Point): string => `${Math.round(x * 100)},${Math.round(y * 100)}`;
const sideKey = ({ from, along }: Side): string => `${pointKey(from)} ${pointKey(along)}`;

/**
 * The closed loops round some cells, given by their top left corners, `inset` inside them.
 * Each loop ends on its first point. Cells that meet only at a corner get loops of their own.
 */
export function outlines(cells: readonly Point[], inset = 0): Point[][] {
  const inside = new Set(cells.map(pointKey));
  const unwalked = new Map<string, Side>();
  for (const cell of cells) {
    for (const { from, along } of SIDES) {
      const side = { from: plus(cell, from), along };
      if (!inside.has(pointKey(plus(cell, rightOf(along), -1)))) unwalked.set(sideKey(side), side);
    }
  }

  const sides = new Map(unwalked);
  const loops: Point[][] = [];
  for (const start of unwalked.values()) {
    const loop: Point[] = [];
    for (let side: Side | undefined = start; side && unwalked.delete(sideKey(side));) {
      const corner = plus(side.from, side.along);
      const right = rightOf(side.along);
      const turns: Point[] = [right, side.along, { x: -right.x, y: -right.y }];
      side = turns.map((along) => sides.get(sideKey({ from: corner, along }))).find(Boolean);
      if (side && pointKey(side.along) !== pointKey(turns[1])) {
        loop.push(plus(plus(corner, right, inset), rightOf(side.along), inset));
      }
    }
    if (loop.length) loops.push([...loop, loop[0]]);
  }
  return loops;
}

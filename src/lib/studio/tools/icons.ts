import { type Bounds, extremes } from '$lib/drawing/bounds.ts';
import type { Shape } from '$lib/drawing/shapes.ts';
import { Random } from '$lib/engine/random.ts';
import type { Board } from '$lib/rules/board.ts';
import { ASSUMING } from './assumptions.ts';
import type { Tool } from './toolbox.ts';

export interface Icon {
  readonly shapes: readonly Shape[];
  readonly bounds: Bounds;
}

const SAMPLES = 12;
/** The side, in cells, at which a line or a cage is easiest to recognise. */
const BEST_SIDE = 2;
const LEAST_SIDE = 0.8;

const icons = new Map<string, Icon | undefined>();

/** A tool's own sample, drawn and cropped. Nothing for a kind that draws nothing. */
export function iconOf(tool: Tool, board: Board): Icon | undefined {
  const key = JSON.stringify([tool.id, tool.kind?.look, board.size]);
  if (!icons.has(key)) icons.set(key, drawIcon(tool, board));
  return icons.get(key);
}

function drawIcon({ id, kind }: Tool, board: Board): Icon | undefined {
  const assuming = ASSUMING.find((tool) => tool.id === id);
  if (assuming) {
    const cells = assuming.lattice === 'edges' ? [0, 1] : [0, board.size, board.size + 1];
    return cropped(assuming.draw(cells, board.grid));
  }
  const random = new Random(1);
  const drawn = Array.from({ length: SAMPLES }, () => kind?.sample(random, board)).flatMap((clue) => {
    const shapes = (clue && kind?.draw(clue, board)) ?? [];
    return shapes.length ? [cropped(shapes)] : [];
  });
  const misfit = ({ bounds }: Icon): number => Math.abs(bounds.width - BEST_SIDE);
  return drawn.sort((a, b) => misfit(a) - misfit(b)).at(0);
}

function cropped(shapes: readonly Shape[]): Icon {
  const points = shapes.flatMap(extremes);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const pen = Math.max(0.12, ...shapes.map((shape) => (shape.type === 'line' ? shape.width : 0)));
  const side = Math.max(LEAST_SIDE, Math.max(right - left, bottom - top) * 1.15 + pen);
  // A hairline would vanish at this size.
  const thinnest = side / 24;
  return {
    shapes: shapes.map((shape) => {
      if (shape.type === 'line') return { ...shape, width: Math.max(shape.width, thinnest) };
      return 'stroke' in shape
        ? { ...shape, strokeWidth: Math.max(shape.strokeWidth ?? 0, thinnest) }
        : shape;
    }),
    bounds: { x: (left + right - side) / 2, y: (top + bottom - side) / 2, width: side, height: side },
  };
}

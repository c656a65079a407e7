import { type Bounds, extremes } from '$lib/shapes/bounds.ts';
import type { Shape } from '$lib/shapes/shapes.ts';
import { Random } from '$lib/engine/random.ts';
import type { Board } from '$lib/rules/board.ts';
import type { PlacedClue } from '$lib/rules/core/kind.ts';
import { entryText } from '../grid/describe.ts';
import { ASSUMING } from './assumptions.ts';
import { lookBoard, type Looks } from './kind-look.ts';
import type { Tool } from './toolbox.ts';

export interface Icon {
  readonly shapes: readonly Shape[];
  readonly bounds: Bounds;
}

const SAMPLES = 12;
const LEAST_SIDE = 0.8;

const icons = new Map<string, Icon | undefined>();

function remembered(traits: readonly unknown[], draw: () => Shape[]): Icon | undefined {
  const key = JSON.stringify(traits);
  if (!icons.has(key)) {
    const shapes = draw();
    icons.set(key, shapes.length ? cropped(shapes) : undefined);
  }
  return icons.get(key);
}

/** A tool's own sample, drawn and cropped. Nothing for a kind that draws nothing. */
export function iconOf(tool: Tool, board: Board): Icon | undefined {
  const written = board.ruleset.kinds?.find(({ kind }) => kind === tool.id);
  if (written) return iconOfLooks(written);
  // A ruleset may give its kinds any look, and their sentences name it.
  return remembered([tool.id, tool.kind?.sentence(board, []), board.size], () => iconShapes(tool, board));
}

/** The same for a formula kind, which need not be in any puzzle. */
export function iconOfLooks({ place, printed, look }: Looks): Icon | undefined {
  return remembered([{ place, printed, look }], () => {
    const board = lookBoard({ place, printed, look });
    return board ? board.kindOf(board.clues[0]).draw(board.clues[0], board) : [];
  });
}

function iconShapes({ id, kind }: Tool, board: Board): Shape[] {
  const bend = [board.size, 0, 1];
  const assuming = ASSUMING.find((tool) => tool.id === id);
  if (assuming) return assuming.draw(assuming.lattice === 'edges' ? [0, 1] : bend, board.grid);

  const random = new Random(1);
  const samples = Array.from({ length: SAMPLES }, () => kind?.sample(random, board) ?? []).flat();
  const sample = samples.find((clue) => entryText(clue)) ?? samples.at(0);
  if (!kind || !sample) return [];
  const draw = (changes: Partial<PlacedClue>): Shape[] => kind.draw({ ...sample, ...changes }, board);
  const { place, entry } = kind.gesture;
  // Samples are random, so each is moved onto the few cells that show its gesture best.
  const plain = entry?.field === 'value' && entry.optional ? { value: undefined } : {};
  if (place === 'line' || place === 'tree') return draw({ ...plain, cells: bend, lines: undefined });
  if (place === 'arrow') return draw({ cells: [board.size], lines: [[board.size, 1]] });
  if (place === 'cell') return draw({ cells: [board.size + 1], values: sample.values && [1, 2, 3] });
  if (kind.gesture.directed) return draw({ ...plain, cells: [0, 1] });
  if (place === 'rays') {
    const cell = board.size + 1;
    return draw({ cells: [cell], lines: [1, cell + 1].map((neighbour) => [cell, neighbour]) });
  }
  if (place !== 'area') return draw(plain);
  const single = draw({ cells: [0] });
  return single.some(({ type }) => type === 'cage') ? single : draw({ cells: bend });
}

function cropped(shapes: readonly Shape[]): Icon {
  const points = shapes.flatMap(extremes);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const pen = Math.max(0.12, ...shapes.map((shape) => (shape.type === 'line' ? shape.width : 0)));
  const side = Math.max(LEAST_SIDE, Math.max(right - left, bottom - top) * 1.15 + 1.5 * pen);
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

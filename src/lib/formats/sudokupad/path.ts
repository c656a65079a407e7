import type { Point } from '../../drawing/shapes.ts';
import { checkLimit } from '../limits.ts';

/** How many numbers each SVG path command takes. */
const ARITY: Readonly<Record<string, number>> = { M: 2, L: 2, T: 2, H: 1, V: 1, Q: 4, S: 4, C: 6, A: 7 };

/** A point of a Bézier curve, by de Casteljau's rule. */
function along(controls: readonly Point[], share: number): Point {
  if (controls.length === 1) return controls[0];
  const between = (a: Point, b: Point): Point => ({
    x: a.x + share * (b.x - a.x),
    y: a.y + share * (b.y - a.y),
  });
  return along(
    controls.slice(1).map((point, index) => between(controls[index], point)),
    share,
  );
}

/** An SVG path as polylines, in the path's own units. A curve becomes four chords, and an arc one. */
export function polylinesOf(path: string): Point[][] {
  const lines: Point[][] = [];
  let pen: Point = { x: 0, y: 0 };
  let total = 0;
  for (const [, letter, rest] of path.matchAll(/([MLTHVQSCAZ])([^MLTHVQSCAZ]*)/gi)) {
    const command = letter.toUpperCase();
    const numbers = (rest.match(/-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,2})?/gi) ?? []).map(Number);
    checkLimit('points', (total += numbers.length / 2 + 1));
    const line = lines.at(-1);
    if (command === 'Z') {
      line?.push((pen = line[0]));
      continue;
    }
    const arity = ARITY[command];
    for (let at = 0; at + arity <= numbers.length; at += arity) {
      const origin = letter === command ? { x: 0, y: 0 } : pen;
      const point = (index: number): Point => ({
        x: origin.x + numbers[at + index],
        y: origin.y + numbers[at + index + 1],
      });
      let reached = [point(arity - 2)];
      if (command === 'H') reached = [{ x: origin.x + numbers[at], y: pen.y }];
      if (command === 'V') reached = [{ x: pen.x, y: origin.y + numbers[at] }];
      if ('QSC'.includes(command)) {
        const controls = [pen, ...[0, 2, 4].filter((index) => index < arity).map(point)];
        reached = [0.25, 0.5, 0.75, 1].map((share) => along(controls, share));
      }
      if (command === 'M' && at === 0) lines.push([]);
      lines.at(-1)?.push(...reached);
      pen = reached[reached.length - 1];
    }
  }
  return lines;
}

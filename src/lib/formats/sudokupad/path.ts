import svgpath from 'svgpath';
import type { Point } from '../../shapes/shapes.ts';
import { checkLimit } from '../parsing/limits.ts';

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

/** An SVG path as polylines, in the path's own units. A curve, or a quarter turn of an arc, becomes four chords. */
export function polylinesOf(path: string): Point[][] {
  const parsed = svgpath(path);
  checkLimit('points', parsed.segments.length);
  const lines: Point[][] = [];
  parsed
    .abs()
    .unshort()
    .unarc()
    .iterate((segment, _, x, y) => {
      const [command, ...numbers]: [string, ...number[]] = segment;
      const points = numbers.flatMap((x, at) => (at % 2 ? [] : [{ x, y: numbers[at + 1] }]));
      if (command === 'M') return void lines.push(points);
      const line = lines[lines.length - 1];
      if (command === 'Z') line.push(line[0]);
      else if (command === 'H') line.push({ x: numbers[0], y });
      else if (command === 'V') line.push({ x, y: numbers[0] });
      else if (command === 'L') line.push(...points);
      else line.push(...[0.25, 0.5, 0.75, 1].map((share) => along([{ x, y }, ...points], share)));
    });
  return lines;
}

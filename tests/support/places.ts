import { parsePosition } from '../../src/lib/puzzle/grid.ts';

/** In cell units. One cell names its centre, `'r1c1 r1c2'` an edge, and `'r1c1 r2c2'` the corner between them. */
export function pointAt(place: string): { x: number; y: number } {
  const positions = place.split(' ').map((name) => parsePosition(name)!);
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length + 0.5;
  return { x: mean(positions.map(({ column }) => column)), y: mean(positions.map(({ row }) => row)) };
}

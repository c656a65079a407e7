import type { Colour, Shape } from './shapes.ts';

export const lineColourOf = (shapes: readonly Shape[]): Colour | undefined =>
  shapes.find((shape) => shape.type === 'line')?.colour;

/** Repaints a line, and what is painted to match it, such as a bulb. */
export function withLineColour(shapes: readonly Shape[], colour: Colour): Shape[] {
  const old = lineColourOf(shapes);
  return shapes.map((shape) => {
    if (!old) return shape;
    if ('colour' in shape)
      return shape.type === 'line' && shape.colour === old ? { ...shape, colour } : shape;
    return {
      ...shape,
      ...(shape.fill === old && { fill: colour }),
      ...(shape.stroke === old && { stroke: colour }),
    };
  });
}

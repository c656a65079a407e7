import { colord, extend } from 'colord';
import names from 'colord/plugins/names';
import type { Colour } from '../../shapes/shapes.ts';
import { textOf } from '../parsing/loose.ts';

extend([names]);

const hex = (byte: number): string => Math.round(Math.min(255, byte)).toString(16).padStart(2, '0');

/** A CSS colour as `#RRGGBB` or `#RRGGBBAA`. Undefined if it is invisible or no colour at all. */
export function colourOf(value: unknown): Colour | undefined {
  const colour = colord(textOf(value).trim().toLowerCase());
  return colour.isValid() && colour.alpha() > 0 ? colour.toHex().toUpperCase() : undefined;
}

/** Red, green and blue from 0 to 1, as the colour looks on white paper. */
function channels(colour: Colour): number[] {
  const [red, green, blue, alpha = 1] = (colour.match(/[\da-f]{2}/gi) ?? []).map(
    (pair) => parseInt(pair, 16) / 255,
  );
  return [red, green, blue].map((channel) => channel * alpha + 1 - alpha);
}

export function opaque(colour: Colour): Colour {
  return `#${channels(colour)
    .map((channel) => hex(255 * channel))
    .join('')}`.toUpperCase();
}

export type Tone = 'white' | 'grey' | 'black' | 'coloured';

/** No fill counts as white. */
export function toneOf(colour: Colour | undefined): Tone {
  if (!colour) return 'white';
  const parts = channels(colour);
  const [low, high] = [Math.min(...parts), Math.max(...parts)];
  if (high - low > 0.1) return 'coloured';
  return low > 0.96 ? 'white' : high < 0.27 ? 'black' : 'grey';
}

/** In degrees. */
function hueOf(colour: Colour): number {
  const [red, green, blue] = channels(colour);
  return (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
}

/** How unlike two colours look: mostly their hues' difference in degrees, since tools tint a colour freely. */
export function colourGap(a: Colour, b: Colour): number {
  const [first, second] = [channels(a), channels(b)];
  const tint = 20 * Math.hypot(...first.map((channel, index) => channel - second[index]));
  const coloured = [a, b].filter((colour) => toneOf(colour) === 'coloured').length;
  if (coloured < 2) return tint + 180 * coloured;
  const turn = Math.abs(hueOf(a) - hueOf(b));
  return tint + Math.min(turn, 360 - turn);
}

/** The gap within which our own drawing comes back: Penpa+ keeps touching lines apart by a shade. */
export const OWN_COLOUR = 3;
/** Colours nearer than this are one colour, drawn by two hands. */
export const SAME_COLOUR = 12;
/** Colours further apart than this have different names. */
export const LIKE_COLOUR = 45;

/** The key of the palette's colour that looks most like this one. */
export function nearestColour<Key>(colour: Colour, palette: Iterable<readonly [Key, Colour]>): Key {
  return [...palette].reduce((best, next) =>
    colourGap(colour, next[1]) < colourGap(colour, best[1]) ? next : best,
  )[0];
}

import type { Colour } from '../shapes/shapes.ts';

export interface PlayerColour {
  readonly name: string;
  readonly hue: Colour;
  /** Path data in a square of side 10, which is repeated. It tells the colours apart without their hues. */
  readonly pattern: string;
}

const RISING = 'M-5 10L10-5M0 15L15 0';
const FALLING = 'M-5 0L10 15M0-5L15 10';

/** In the order of their keys, from 1. */
export const COLOURS: readonly PlayerColour[] = [
  { name: 'grey', hue: '#7C818C', pattern: '' },
  { name: 'red', hue: '#E5484D', pattern: RISING },
  { name: 'orange', hue: '#F0831E', pattern: 'M-1 5H11' },
  { name: 'yellow', hue: '#DDB800', pattern: 'M4.4 4.4h1.2v1.2h-1.2Z' },
  { name: 'green', hue: '#35A853', pattern: FALLING },
  { name: 'teal', hue: '#12AFB5', pattern: 'M5-1V11' },
  { name: 'blue', hue: '#3B7BEB', pattern: 'M-5 7L0 3 5 7 10 3 15 7' },
  { name: 'purple', hue: '#925CE0', pattern: 'M-1 5H11M5-1V11' },
  { name: 'pink', hue: '#E85CB4', pattern: 'M2.6 5a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0-4.8 0' },
];

import { type Colour, INK } from './shapes.ts';

/** The dark theme's `--paper` and `--ink`. */
const DARK_PAPER = [0x22, 0x25, 0x2d];
const DARK_INK = [0xe9, 0xea, 0xee];

/** Files and links may hold any text where a colour belongs. */
export function safeColour(colour: Colour): Colour {
  return /^#([\da-f]{6}|[\da-f]{8})$/i.test(colour) ? colour : INK;
}

/** The colour on dark paper: its hue kept and its lightness turned over, so that what was faint stays faint. */
export function onDarkPaper(colour: Colour): Colour {
  const safe = safeColour(colour);
  const channels = [1, 3, 5].map((at) => parseInt(safe.slice(at, at + 2), 16) / 255);
  const [most, least] = [Math.max(...channels), Math.min(...channels)];
  const luma = 0.3 * channels[0] + 0.59 * channels[1] + 0.11 * channels[2];
  // A deep blue looks darker than its channels say, and must come out lighter.
  const turn = Math.max(1 - most - least, 1 - 2 * luma);
  // Rules name colours, so a peach line is not darkened all the way to brown.
  const shift = turn < 0 ? turn * Math.max(0.6, 1 - 1.5 * (most - least)) : turn;
  const hex = channels.map((channel, index) => {
    // Dark tones are harder to tell apart than light ones, so they are lifted a little.
    const level = Math.min(1, Math.max(0, channel + shift)) ** 0.85;
    const byte = Math.round(DARK_PAPER[index] + (DARK_INK[index] - DARK_PAPER[index]) * level);
    return byte.toString(16).padStart(2, '0');
  });
  return `#${hex.join('')}${safe.slice(7)}`;
}

const themedColours = new Map<Colour, string>();

/** A CSS colour that follows the page's theme. Remembered, since every edit asks for the same few. */
export function themed(colour: Colour): string {
  const known = themedColours.get(colour) ?? `light-dark(${safeColour(colour)}, ${onDarkPaper(colour)})`;
  themedColours.set(colour, known);
  return known;
}

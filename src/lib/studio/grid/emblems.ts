/** A scrap of a solved grid that stands for a ruleset on its card. */
export interface Emblem {
  /** Four rows of four. Cells with the same number share a tile and a tint. 6 is shaded, 5 unshaded, and 7 outside the grid. */
  readonly tiles: string;
  /** Laid out in the same way: a digit, a star `*`, or `.` for nothing. */
  readonly writing: string;
  /** Cells, counted from 0, that have a circle. */
  readonly circles?: readonly number[];
  readonly squares?: readonly number[];
  readonly dots?: readonly { readonly x: number; readonly y: number; readonly black?: boolean }[];
}

const EMBLEMS: Readonly<Record<string, Emblem>> = {
  classic: { tiles: '0055 0055 5500 5500', writing: '1... ..2. .3.. ...4' },
  pentominoku: { tiles: '1022 0002 3022 3331', writing: '.... .*.. ...* *...' },
  kropkiomino: {
    tiles: '2211 2411 2400 3440',
    writing: '.... .... .... ....',
    circles: [0, 12, 15],
    squares: [3, 9],
    dots: [
      { x: 2.5, y: 1 },
      { x: 0.5, y: 2 },
      { x: 2, y: 2.5, black: true },
    ],
  },
  'chaos-construction': { tiles: '3331 0311 0021 0222', writing: '2... ..4. .1.. ...3' },
  fillomino: { tiles: '4400 4100 1122 1132', writing: '3... ...4 .5.. ..1.', circles: [0, 7, 9, 14] },
  shikaku: { tiles: '1110 2240 2240 3330', writing: '3... ...4 4.2. .3..', circles: [0, 7, 8, 10, 13] },
  'spiral-galaxies': {
    tiles: '1100 3100 3112 3442',
    writing: '2... .... ..4. 1...',
    dots: [
      { x: 1.5, y: 1.5 },
      { x: 3, y: 1 },
      { x: 0.5, y: 2.5 },
      { x: 2, y: 3.5 },
      { x: 3.5, y: 3 },
    ],
  },
  'yin-yang': { tiles: '6666 6556 6656 5555', writing: '.... .2.. .... ..6.', circles: [5, 14] },
  nurikabe: { tiles: '2261 6666 3606 6600', writing: '2..1 .... 1... ...3', circles: [0, 3, 8, 15] },
  cave: { tiles: '6656 5556 5655 6656', writing: '.... 4... ...2 ....', circles: [4, 11] },
  'japanese-sums': { tiles: '7777 7665 7565 7566', writing: '.295 6... 3... 7...' },
};

export const emblemOf = (preset: string): Emblem => EMBLEMS[preset] ?? EMBLEMS['chaos-construction'];

import { type CellLayer, type Line, LINES } from '$lib/play/marks.ts';
import type { Ruleset } from '$lib/puzzle/ruleset.ts';
import { type Shade, SHADES } from '$lib/puzzle/shading.ts';
import { SHORTCUTS } from '../tools/shortcuts.ts';

/** What typing, or with a pen or a shade the pointer, writes. */
export type Mode = CellLayer | Shade | Line;

export const MODES: Readonly<
  Record<Mode, { readonly name: string; readonly hint: string; readonly held?: string }>
> = {
  digits: { name: 'Digit', hint: 'Select cells and type. The same digit again takes it out.' },
  corner: { name: 'Corner', hint: 'Small marks in the corners.', held: 'Shift' },
  centre: { name: 'Centre', hint: 'Small marks in the middle.', held: 'Ctrl' },
  colours: { name: 'Colour', hint: 'Select cells and pick a colour. A cell can take several.' },
  shaded: { name: 'Shade', hint: 'Drag over cells to shade them, and again to rub out.' },
  unshaded: { name: 'Unshade', hint: 'Drag over cells to mark them unshaded, and again to rub out.' },
  border: { name: 'Border', hint: 'Drag along edges to part tiles, and again to rub out.' },
  join: { name: 'Join', hint: 'Drag from cell to cell of one tile, and again to rub out.' },
};

export const ALL_MODES = Object.keys(MODES) as Mode[];

export const isPen = (mode: Mode): mode is Line => mode in LINES;

export const isShade = (mode: Mode): mode is Shade => SHADES.some((shade) => shade === mode);

/** The layer that typing goes to. */
export const layerOf = (mode: Mode): CellLayer => (isPen(mode) || isShade(mode) ? 'digits' : mode);

/** The shades need a shading, and take the place of the pens if there are no tiles. */
export const modesFor = ({ shading, tiling }: Ruleset): Mode[] =>
  ALL_MODES.filter((mode) => (isShade(mode) ? shading : !isPen(mode) || tiling || !shading));

export const modeCommand = (mode: Mode): string => `mode-${mode}`;

export const keyOfMode = (mode: Mode): string | undefined =>
  SHORTCUTS.flatMap(({ shortcuts }) => shortcuts).find(({ command }) => command === modeCommand(mode))
    ?.keys[0];

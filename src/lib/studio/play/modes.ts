import { type CellLayer, type Line, LINES } from '$lib/play/marks.ts';
import { SHORTCUTS } from '../tools/shortcuts.ts';

/** What typing, or with a pen the pointer, writes. */
export type Mode = CellLayer | Line;

export const MODES: Readonly<
  Record<Mode, { readonly name: string; readonly hint: string; readonly held?: string }>
> = {
  digits: { name: 'Digit', hint: 'Select cells and type. The same digit again takes it out.' },
  corner: { name: 'Corner', hint: 'Small marks in the corners.', held: 'Shift' },
  centre: { name: 'Centre', hint: 'Small marks in the middle.', held: 'Ctrl' },
  colours: { name: 'Colour', hint: 'Select cells and pick a colour. A cell can take several.' },
  border: { name: 'Border', hint: 'Drag along edges to part tiles, and again to rub out.' },
  join: { name: 'Join', hint: 'Drag from cell to cell of one tile, and again to rub out.' },
};

export const ALL_MODES = Object.keys(MODES) as Mode[];

export const isPen = (mode: Mode): mode is Line => mode in LINES;

export const modeCommand = (mode: Mode): string => `mode-${mode}`;

export const keyOfMode = (mode: Mode): string | undefined =>
  SHORTCUTS.flatMap(({ shortcuts }) => shortcuts).find(({ command }) => command === modeCommand(mode))
    ?.keys[0];

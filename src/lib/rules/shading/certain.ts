import type { Cell, Grid } from '../../puzzle/grid.ts';
import type { Shade } from '../../puzzle/shading.ts';
import type { FlagState, LayerReport } from '../core/layer.ts';
import { anchorOf } from './swap.ts';

/** An `open` cell is shaded in some solutions and unshaded in others. */
export type ColourState = Shade | 'open' | 'unsettled';

/** What every solution's shading has, as far as that is settled. */
export interface CertainShading {
  /** By cell. Empty without a shading. */
  readonly colours: readonly ColourState[];
  /** Nothing tells the colours apart, so `colours` says only which cells are like the anchor, called unshaded. */
  readonly coloursSwap: boolean;
}

const COLOUR_STATES: Record<FlagState, ColourState> = {
  always: 'shaded',
  never: 'unshaded',
  open: 'open',
  unsettled: 'unsettled',
};

export function certainShading(shaded: readonly FlagState[], coloursSwap: boolean): CertainShading {
  return { colours: shaded.map((state) => COLOUR_STATES[state]), coloursSwap };
}

export function reportShading({ colours, coloursSwap }: CertainShading, grid: Grid): LayerReport {
  const namesOf = (shade: Shade): string[] =>
    grid.cells.filter((cell: Cell) => colours[cell] === shade).map((cell) => grid.nameOf(cell));
  const [shaded, unshaded] = [namesOf('shaded'), namesOf('unshaded')];
  const lines = [
    coloursSwap && `Nothing tells the colours apart, so ${grid.nameOf(anchorOf(grid))} is called unshaded.`,
    shaded.length > 0 && `Always shaded: ${shaded.join(' ')}`,
    unshaded.length > 0 && `Always unshaded: ${unshaded.join(' ')}`,
  ];
  return { fields: { shaded, unshaded, coloursSwap }, lines: lines.filter((line) => line !== false) };
}

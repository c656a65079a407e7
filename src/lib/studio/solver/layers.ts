// How what is forced of each hidden layer looks on the grid.
import type { LayerField } from '$lib/puzzle/puzzle.ts';
import type { Board } from '$lib/rules/board.ts';
import { anchorOf, coloursSwap } from '$lib/rules/shading/swap.ts';
import type { Component } from 'svelte';
import type { ForcedProps } from './forced-props.ts';
import ForcedShading from './ForcedShading.svelte';
import ForcedTiles from './ForcedTiles.svelte';

interface LayerOverlay {
  readonly Marks: Component<ForcedProps>;
  /** On the button that shows them. */
  readonly name: string;
  /** What the marks need said of them on this board. */
  note?(board: Board): string | undefined;
  /** The marks for what is certain, as the legend explains them. */
  readonly legend: readonly { readonly sign: string; readonly name: string; readonly means: string }[];
}

export const LAYER_OVERLAYS: Readonly<Record<LayerField, LayerOverlay>> = {
  tiles: {
    Marks: ForcedTiles,
    name: 'borders',
    legend: [
      { sign: '━', name: 'Solid line', means: 'A border in every solution. Certain tiles are outlined.' },
      { sign: '‖', name: 'Stitches', means: 'A join in every solution.' },
    ],
  },
  shading: {
    Marks: ForcedShading,
    name: 'colours',
    note: (board) =>
      coloursSwap(board)
        ? `No clue tells the colours apart, so ${board.grid.nameOf(anchorOf(board.grid))} is shown unshaded.`
        : undefined,
    legend: [
      { sign: '■', name: 'Square', means: 'Shaded in every solution. The cell is grey too.' },
      { sign: '○', name: 'Ring', means: 'Unshaded in every solution. A dashed ring can be either.' },
    ],
  },
};

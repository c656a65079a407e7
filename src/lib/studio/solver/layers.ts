// How what is forced of each hidden layer looks on the grid.
import type { LayerField } from '$lib/puzzle/puzzle.ts';
import type { Component } from 'svelte';
import type { ForcedProps } from './forced-props.ts';
import ForcedShading from './ForcedShading.svelte';
import ForcedTiles from './ForcedTiles.svelte';

interface LayerOverlay {
  readonly Marks: Component<ForcedProps>;
  /** The marks for what is certain, as the legend explains them. */
  readonly legend: readonly { readonly sign: string; readonly name: string; readonly means: string }[];
}

export const LAYER_OVERLAYS: Readonly<Record<LayerField, LayerOverlay>> = {
  tiles: {
    Marks: ForcedTiles,
    legend: [
      { sign: '━', name: 'Solid line', means: 'A border in every solution. Certain tiles are outlined.' },
      { sign: '‖', name: 'Stitches', means: 'A join in every solution.' },
    ],
  },
  shading: {
    Marks: ForcedShading,
    legend: [{ sign: '■', name: 'Grey cell', means: 'Shaded in every solution.' }],
  },
};

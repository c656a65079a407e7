// How a player's marks are read into each hidden layer.
import type { LayerField } from '../puzzle/puzzle.ts';
import type { LayerReader } from './layer-reader.ts';
import { shadingReader } from './shading-reader.ts';
import { tileReader } from './tile-reader.ts';

export const READERS: Readonly<Record<LayerField, LayerReader>> = {
  tiles: tileReader,
  shading: shadingReader,
};

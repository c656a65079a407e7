// The registry of hidden layers.
import type { Layer } from './core/layer.ts';
import type { CertainShading } from './shading/certain.ts';
import { shadingLayer } from './shading/layer.ts';
import type { CertainTiles } from './tiling/certain.ts';
import { tileLayer } from './tiling/layer.ts';

/** Stored solutions are packed in this order, so a new layer goes last. */
export const HIDDEN_LAYERS: readonly Layer[] = [tileLayer, shadingLayer];

/** What every layer finds certain, side by side. */
export type CertainLayers = CertainTiles & CertainShading;

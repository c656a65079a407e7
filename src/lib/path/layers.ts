import type { Layer } from '../rules/core/layer.ts';
import { tileLayer, tileSpaceOf } from '../rules/tiling/layer.ts';
import { Context } from './core/context.ts';
import type { LayerLogic } from './core/layer-logic.ts';
import { TileLogic } from './tiles/tile-logic.ts';

/** How a person reasons about each hidden layer. A path says nothing of one that is not here. */
export const LAYER_LOGICS = new Map<Layer, (context: Context) => LayerLogic | undefined>([
  [
    tileLayer,
    (context) => {
      const { tiling } = context.board.ruleset;
      return tiling && new TileLogic(context, tileSpaceOf(tiling, context.board));
    },
  ],
]);

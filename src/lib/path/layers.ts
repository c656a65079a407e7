import type { Board } from '../rules/board.ts';
import type { Layer } from '../rules/core/layer.ts';
import { shadingLayer, shadingOf } from '../rules/shading/layer.ts';
import { coloursSwap } from '../rules/shading/swap.ts';
import { tileLayer, tileSpaceOf } from '../rules/tiling/layer.ts';
import { Context } from './core/context.ts';
import { answererOf, type LayerLogic } from './core/layer-logic.ts';
import { ShadingLogic } from './shading/shading-logic.ts';
import { TileLogic } from './tiles/tile-logic.ts';

/** `whole` is the board with the clues that fog hides from the context. */
type MakeLogic = (context: Context, whole: Board, earlier: readonly LayerLogic[]) => LayerLogic | undefined;

/** How a person reasons about each hidden layer. A path says nothing of one that is not here. */
export const LAYER_LOGICS = new Map<Layer, MakeLogic>([
  [
    tileLayer,
    (context) => {
      const { tiling } = context.board.ruleset;
      return tiling && new TileLogic(context, tileSpaceOf(tiling, context.board));
    },
  ],
  [
    shadingLayer,
    (context, whole, earlier) =>
      new ShadingLogic(context, shadingOf(whole.ruleset), coloursSwap(whole), answererOf(earlier)),
  ],
]);

export const layerLogics = (context: Context, whole: Board): LayerLogic[] =>
  whole.layers.reduce<LayerLogic[]>(
    (earlier, layer) => earlier.concat(LAYER_LOGICS.get(layer)?.(context, whole, earlier) ?? []),
    [],
  );

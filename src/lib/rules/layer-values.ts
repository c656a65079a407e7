import { Grid } from '../puzzle/grid.ts';
import { digitsAlone, type Solution } from '../puzzle/puzzle.ts';
import { type Flag, type Layer, placeCount, type Values } from './core/layer.ts';
import { HIDDEN_LAYERS } from './layers.ts';

/** The layers that a solution has, each with its values. */
export function layersOf(solution: Solution): { layer: Layer; values: Values }[] {
  const found = [];
  for (const layer of HIDDEN_LAYERS) {
    const values = solution[layer.field];
    if (values) found.push({ layer, values });
  }
  return found;
}

/** Puts a solution together. `valuesOf` is asked for each layer in turn. */
export function solutionWith(
  digits: readonly number[],
  layers: readonly Layer[],
  valuesOf: (layer: Layer, index: number) => Values,
): Solution {
  const solution: { -readonly [Field in keyof Solution]: Solution[Field] } = digitsAlone(digits);
  layers.forEach((layer, index) => (solution[layer.field] = valuesOf(layer, index)));
  return solution;
}

/** Goes over every flag of a solution's layers, at every place. */
export function forEachFlag(
  solution: Solution,
  grid: Grid,
  visit: (flag: Flag, place: number, holds: boolean) => void,
): void {
  for (const { layer, values } of layersOf(solution)) {
    for (const flag of layer.flags) {
      const places = placeCount(flag.per, grid);
      for (let place = 0; place < places; place++) visit(flag, place, flag.holds(values, place, grid));
    }
  }
}

/** A number for each cell's area, from the first of a solution's layers that divides the grid. */
export function areasOf(solution: Solution): Values | undefined {
  return layersOf(solution)
    .map(({ layer, values }) => layer.areas?.(values))
    .find(Boolean);
}

import * as v from 'valibot';
import { allDigits } from '../model/digits.ts';
import type { Grid } from '../puzzle/grid.ts';
import { SHADES } from '../puzzle/shading.ts';
import type { Game } from './game.ts';
import { type MarkLayer, LAYERS, LINES, mostOf } from './marks.ts';

/** Version 2 is the same without shades, and version 1 also without changes of the clock. */
export const GAME_VERSION = 3;

const natural = v.pipe(v.number(), v.integer(), v.minValue(0));
const naturals = v.array(natural);
const moves = v.array(v.array(v.strictTuple([v.picklist([...LAYERS, 'clock']), natural, natural, natural])));

export const gameSchema: v.GenericSchema<unknown, Game> = v.object({
  marks: v.pipe(
    v.object({
      digits: naturals,
      corner: naturals,
      centre: naturals,
      colours: naturals,
      edges: naturals,
      shades: v.optional(naturals),
    }),
    v.transform((marks) => ({ ...marks, shades: marks.shades ?? marks.digits.map(() => 0) })),
  ),
  past: moves,
  future: moves,
});

/** Milliseconds. */
export const timeSchema = natural;

/** Whether a stored game can be played on this grid, its undo and redo included. */
export function fitsGrid({ marks, past, future }: Game, { size, cells, edges }: Grid): boolean {
  const places = (layer: MarkLayer): number => (layer === 'edges' ? edges : cells).length;
  const most = (layer: MarkLayer): number => {
    if (layer === 'edges') return LINES.join;
    if (layer === 'shades') return SHADES.length;
    return layer === 'digits' ? size : allDigits(mostOf(layer, size));
  };
  return (
    LAYERS.every(
      (layer) => marks[layer].length === places(layer) && Math.max(...marks[layer]) <= most(layer),
    ) &&
    [...past, ...future]
      .flat()
      .every(
        ([layer, place, before, after]) =>
          layer === 'clock' || (place < places(layer) && Math.max(before, after) <= most(layer)),
      )
  );
}

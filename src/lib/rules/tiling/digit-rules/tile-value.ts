import * as v from 'valibot';
import type { Random } from '../../../engine/random.ts';
import { RULESET_LIMITS, type TileValue } from '../../../puzzle/ruleset.ts';
import type { Tile } from '../../../tiles/tile.ts';
import { choice, type Form } from '../common/form.ts';
import { number } from '../common/schemas.ts';
import type { SolvedTile } from '../common/solved-tile.ts';

export const valueSchema: v.GenericSchema<unknown, TileValue> = v.union(
  [number, v.picklist(['size', 'number'])],
  `must be "size", "number" or a whole number from 1 to ${RULESET_LIMITS.number}`,
);

export function valueWords(value: TileValue): string {
  if (value === 'size') return 'its number of cells';
  return value === 'number' ? "its shape's key number" : `${value}`;
}

/** `noun` is what a constant is called here, and `first` the one to begin with. */
export function valueForm<Part>(
  noun: string,
  first: number,
  value: TileValue,
  set: (value: TileValue) => Part,
): Form<Part> {
  const source = choice(
    `Which ${noun}`,
    typeof value === 'number' ? 'constant' : value,
    { size: 'its number of cells', number: 'its shape’s number', constant: `the ${noun}` },
    (chosen) => set(chosen === 'constant' ? first : chosen),
  );
  if (typeof value !== 'number') return [source];
  return [
    source,
    { type: 'number', label: `The ${noun}`, value, least: 1, most: RULESET_LIMITS.number, set },
  ];
}

/** A value as a filter sees it. A shape without a number gives 0, which no sum or digit equals. */
export const valueFor = (value: TileValue, tile: Tile): number =>
  value === 'size' ? tile.cells.length : value === 'number' ? (tile.shape.number ?? 0) : value;

/** A value as a check sees it. */
export function solvedValue(value: TileValue, { cells, shape }: SolvedTile): number {
  if (typeof value === 'number') return value;
  return value === 'size' ? cells.length : (shape?.number ?? NaN);
}

export const sampleValue = (random: Random, most: number): TileValue =>
  random.pick(['size', 'number', 1 + random.below(most)] as const);

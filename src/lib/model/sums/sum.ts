import type { Cell } from '../../puzzle/grid.ts';
import { type Group, Model } from '../model.ts';
import type { Origin, Sourced } from '../origin.ts';

/** The cells' digits, each times its weight, add up to a total. No cell is listed twice. */
export interface Sum extends Sourced {
  readonly cells: readonly Cell[];
  readonly weights: readonly number[];
  readonly total: number;
}

/** A cell may be listed twice here, and then has both its weights. Without `factors`, each weighs 1. */
export function sumOf(
  origin: Origin,
  listed: readonly Cell[],
  total: number,
  factors?: readonly number[],
): Sum {
  const cells: Cell[] = [];
  const weights: number[] = [];
  for (let at = 0; at < listed.length; at++) {
    const place = cells.indexOf(listed[at]);
    if (place >= 0) weights[place] += factors?.[at] ?? 1;
    else weights[cells.push(listed[at]) - 1] = factors?.[at] ?? 1;
  }
  return { origin, cells, weights, total };
}

/** The sums of those groups of differing cells that hold every digit. */
export function houseSums(groups: readonly Group[], size: number): Sum[] {
  const weights = new Array<number>(size).fill(1);
  const total = (size * (size + 1)) / 2;
  return groups
    .filter(({ cells }) => cells.length === size)
    .map(({ origin, cells }) => ({ origin, cells, weights, total }));
}

export const isPlain = ({ weights }: Sum): boolean => weights.every((weight) => weight === 1);

/**
 * Makes a judge of how much a sum tells: the square of its total's distance from the mean, in standard
 * deviations, where each region is filled at random.
 */
export function surpriseOn({ size, grid, regions }: Model): (sum: Sum) => number {
  const regionOf = grid.cells.map(() => -1);
  regions.forEach((region, at) => region.forEach((cell) => (regionOf[cell] = at)));
  const inRegions = regions.map(() => 0);
  return ({ cells, weights, total }) => {
    let [excess, spread] = [total, 0];
    for (let at = 0; at < cells.length; at++) {
      const [weight, region] = [weights[at], regionOf[cells[at]]];
      excess -= (weight * (size + 1)) / 2;
      spread += weight * weight * (region < 0 ? size - 1 : size);
      if (region >= 0) inRegions[region] += weight;
    }
    for (let region = 0; region < inRegions.length; region++) {
      spread -= inRegions[region] ** 2;
      inRegions[region] = 0;
    }
    return (12 * excess * excess) / ((size + 1) * Math.max(spread, 1));
  };
}

import { digitBit } from '../../model/digits.ts';
import { type Origin, originsOf, type Sourced } from '../../model/origin.ts';
import { leastKnown, type Past } from '../core/finding.ts';
import { Lost, type Masks, type Unknown } from '../core/knowledge.ts';
import type { PlacementList } from './lists.ts';
import { OPEN, Placement, PlacementPool } from './placements.ts';

/** Whether a placement, leaving these digits in its cells, would go against what is being concluded. */
export type Offends = (placement: Placement, left: readonly number[]) => boolean;

/** A placement that has room, but for which no digits will do. */
export interface Misfit extends Sourced {
  readonly placement: Placement;
}

/**
 * Why no placement of a list goes against a conclusion: for each that would, one thing known that rules it out or
 * narrows its digits. What is already cited comes first, and a refutation last, since that takes a step of its own.
 */
export function whyNoneOffends(
  placements: PlacementPool,
  list: PlacementList,
  past: Past,
  offends: Offends,
): { needs: Lost; origin: Origin; misfits: Misfit[] } {
  const { tiling, digitFit } = placements;
  const { context, demands } = tiling;
  const base = list.grounds(past.masks);
  const needs = new Lost().addAll(base.needs);
  const known = past.roots.map((root, unknown) => root & ~(needs.get(unknown) ?? 0));
  const origins = new Set<Origin>([base.origin]);
  const misfits: Misfit[] = [];
  const cite = (unknown: Unknown, lost: number): void => {
    needs.add(unknown, lost & past.roots[unknown]);
    known[unknown] &= ~lost;
  };
  const citeObstacle = (placement: Placement, masks: Masks): boolean => {
    const obstacle = placements.obstacle(placement, masks);
    if (obstacle === undefined) return false;
    if (typeof obstacle !== 'number') {
      for (const holder of placements.rivalHolders(obstacle, placement, masks)) cite(holder, OPEN);
      origins.add(obstacle.quota.origin);
      return true;
    }
    const sized = tiling.sizeOf.indexOf(obstacle);
    if (sized >= 0) origins.add(demands.touchingSizesDiffer ?? []).add(tiling.markers[sized]);
    cite(obstacle, sized >= 0 && placement.has(sized) ? digitBit(placement.cells.length) : ~masks[obstacle]);
    return true;
  };
  const isHarmless = (placement: Placement, masks: Masks): boolean =>
    !placements.takesDigits(placement, masks) || !offends(placement, placement.left);

  /** Cites the digits that make a placement harmless, and as few of the demands on it as do that. */
  const citeDigits = (placement: Placement, view: Past): void => {
    const { cells } = placement;
    if (!isHarmless(placement, known)) {
      const least = leastKnown(cells, view, (masks) => isHarmless(placement, masks), { start: known });
      for (const cell of cells) cite(cell, ~least[cell]);
    }
    const heeded = new Set(digitFit.demandsOn(cells));
    const heeds = (demand: Sourced): boolean => heeded.has(demand);
    for (const demand of [...heeded].filter(({ origin }) => !origins.has(origin))) {
      heeded.delete(demand);
      const cases = digitFit.load(cells, known).cases(heeds);
      const stands =
        digitFit.load(cells, known) && (!cases || digitFit.keepToCases(cases)) && digitFit.narrow(heeds);
      if (
        stands &&
        offends(
          placement,
          cells.map((cell) => digitFit.digits[cell]),
        )
      )
        heeded.add(demand);
    }
    for (const { origin } of heeded) origins.add(origin);
    // One that the borders rule out anyway would only puzzle the reader.
    if (!placements.takesDigits(placement, known) && placements.obstacle(placement, past.masks) === undefined)
      misfits.push({ placement, origin: originsOf([...heeded]) });
    if (heeded.size && demands.limits.length) origins.add(tiling.originAround(cells));
    origins.add(demands.distinctDigits ?? context.whyAllSee(cells, cells)).add(demands.cases?.origin ?? []);
  };

  const views = past.outer === past.masks ? [past] : [{ ...past, masks: past.outer }, past];
  for (const placement of list.all) {
    if (
      !offends(
        placement,
        placement.cells.map((cell) => known[cell]),
      ) ||
      citeObstacle(placement, known)
    )
      continue;
    if (placements.isExcluded(placement, known)) continue;
    const isSettled = views.some((view) => {
      const isOut = isHarmless(placement, known);
      if (!isOut && citeObstacle(placement, view.masks)) return true;
      if (isOut || isHarmless(placement, view.masks)) citeDigits(placement, view);
      else if (placements.isExcluded(placement, view.masks)) cite(placements.exclusionOf(placement), OPEN);
      else return false;
      return true;
    });
    // A filter may prune more with less known, so all that is known of the cells is always reason enough.
    if (!isSettled) citeDigits(placement, past);
  }
  return { needs, origin: [...origins], misfits };
}

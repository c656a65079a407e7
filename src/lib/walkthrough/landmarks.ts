import { type PathStep, TIERS } from '../path/core/step.ts';
import type { SolvingPath } from '../path/path.ts';

const MOST_BOTTLENECKS = 3;
const FEW_ON_OFFER = 3;
/** A step of this effort or more stands as high as its tier goes. */
const GREAT_EFFORT = 64;

/** From 0 to 1. Every step of a harder tier stands higher than any of an easier one. */
export function heightOf({ tier, effort }: PathStep): number {
  const within = Math.min(1, Math.log1p(effort) / Math.log1p(GREAT_EFFORT));
  return (TIERS.indexOf(tier) + 0.2 + 0.75 * within) / TIERS.length;
}

export interface Landmarks {
  /** The hardest step on the way to the first digit. */
  readonly breakIn?: number;
  /** The narrowest point, and the hardest steps beyond plain rules that have few others on offer beside them. */
  readonly bottlenecks: readonly number[];
}

export function landmarksOf({ steps, difficulty }: SolvingPath): Landmarks {
  const hardestFirst = [...steps.keys()].sort((a, b) => heightOf(steps[b]) - heightOf(steps[a]));
  const firstDigit = steps.findIndex(({ places }) => places);
  const narrow = [
    ...(difficulty?.narrowestStep === undefined ? [] : [difficulty.narrowestStep]),
    // Near the end little is on offer only because little is left.
    ...hardestFirst.filter(
      (index) =>
        index < 0.9 * steps.length && steps[index].onOffer <= FEW_ON_OFFER && steps[index].tier !== 'rule',
    ),
  ];
  return {
    breakIn: hardestFirst.find((index) => index <= firstDigit),
    bottlenecks: [...new Set(narrow)].slice(0, MOST_BOTTLENECKS).sort((a, b) => a - b),
  };
}

export function landmarkWords({ breakIn, bottlenecks }: Landmarks, step: number): string[] {
  return [...(step === breakIn ? ['break-in'] : []), ...(bottlenecks.includes(step) ? ['bottleneck'] : [])];
}

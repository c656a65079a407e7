import { Context } from './core/context.ts';
import type { Masks } from './core/knowledge.ts';
import { type PathStep, TIERS } from './core/step.ts';
import { scanningOf } from './scanning.ts';

export interface Difficulty {
  /** Rises with the time that a person needs. */
  readonly score: number;
  /** From 1 to 5. */
  readonly grade: number;
  /** What it rests on. Steps are given by their place in the path, from 0; a path of none has neither. */
  readonly hardestStep?: number;
  /** Where there is least to choose from, with most still to do. */
  readonly narrowestStep?: number;
  /** How many steps are what-ifs or cases. */
  readonly whatIfs: number;
}

export function difficultyOf(context: Context, start: Masks, steps: readonly PathStep[]): Difficulty {
  const score = scanningOf(context, start, steps);
  const placeOfMost = (measure: (step: PathStep, place: number) => number): number | undefined =>
    steps.length
      ? steps.map(measure).reduce((best, value, place, all) => (value > all[best] ? place : best), 0)
      : undefined;
  const whatIfs = steps.filter(({ tier }) => tier === 'what-if' || tier === 'cases').length;
  return {
    score,
    grade: Math.min(5, 1 + Math.ceil(whatIfs / 4)),
    hardestStep: placeOfMost(({ tier, effort }) => 1e6 * TIERS.indexOf(tier) + effort),
    narrowestStep: placeOfMost(
      ({ onOffer, effort }, place) => ((steps.length - place) * Math.sqrt(effort)) / onOffer ** 2,
    ),
    whatIfs,
  };
}

import { Context } from './core/context.ts';
import type { Masks } from './core/knowledge.ts';
import { type PathStep, type Tier, TIERS } from './core/step.ts';
import { scanningOf } from './scanning.ts';

export interface Difficulty {
  /** Rises with the time that a person needs. */
  readonly score: number;
  /** From 1 to 5. */
  readonly grade: number;
  /** What it rests on. Steps are given by their place in the path, from 0; a path of none has neither. */
  readonly hardestStep?: number;
  /** In the first half of the path, where there is least to choose from. */
  readonly narrowestStep?: number;
  /** How many steps are what-ifs or cases. */
  readonly whatIfs: number;
}

/** What finding the singles counts for, beside the other steps. */
const SCANNING_WEIGHT = 0.25;
/** Scanning takes longer than this only where clues place the digits, and those steps are timed already. */
const MOST_SCANNING = 25;
/** People find a pattern slowly, and mostly reach the conclusion of a what-if by some shorter insight. */
const TIER_WEIGHTS: Readonly<Record<Tier, number>> = {
  rule: 0.3,
  pattern: 1,
  'what-if': 0.35,
  cases: 0.35,
  search: 0.35,
};
/** The least score of each grade from 2 up. */
const GRADES = [10, 35, 58, 95];

export function gradeOf(score: number): number {
  return 1 + GRADES.filter((least) => score >= least).length;
}

/**
 * How long each step keeps a person: longer if it is hard or draws on many clues, if little else is on offer, and if much of the grid is
 * still open.
 */
function timesOf({ grid }: Context, steps: readonly PathStep[]): number[] {
  const settledBy = ({
    places = [],
    joins = [],
    borders = [],
    shaded = [],
    unshaded = [],
  }: PathStep): number =>
    places.length + (joins.length + borders.length + shaded.length + unshaded.length) / 2;
  const hidden = steps.reduce((sum, step) => sum + settledBy({ ...step, places: [] }), 0);
  let open = steps.reduce((sum, step) => sum + settledBy(step), 0);
  return steps.map((step) => {
    const { tier, effort, chains, onOffer, uses } = step;
    const work = effort * (chains?.length ?? 1) * Math.sqrt(1 + Math.min(uses.clues.length, 8));
    const time = TIER_WEIGHTS[tier] * (open / (grid.cells.length + hidden)) * Math.sqrt(work / onOffer);
    open -= settledBy(step);
    return time;
  });
}

/** `isWhole` is false for a path that a time-out cut short, which gets the top grade: logic had stalled. */
export function difficultyOf(
  context: Context,
  start: Masks,
  steps: readonly PathStep[],
  isWhole: boolean,
): Difficulty {
  const times = timesOf(context, steps);
  const sum = times.reduce(
    (all, time) => all + time,
    SCANNING_WEIGHT * Math.min(MOST_SCANNING, scanningOf(context, start, steps)),
  );
  // Whoever meets a search step is stuck, however short the path around it.
  const isStuck = !isWhole || steps.some(({ tier }) => tier === 'search');
  const score = Math.round(100 * (isStuck ? Math.max(sum, GRADES[GRADES.length - 1]) : sum)) / 100;
  const placeOfMost = (values: readonly number[]): number | undefined =>
    values.length ? values.indexOf(Math.max(...values)) : undefined;
  return {
    score,
    grade: gradeOf(score),
    hardestStep: placeOfMost(steps.map(({ tier, effort }) => 1e6 * TIERS.indexOf(tier) + effort)),
    narrowestStep: placeOfMost(
      steps.slice(0, Math.ceil(steps.length / 2)).map(({ onOffer }, place) => times[place] - 1e6 * onOffer),
    ),
    whatIfs: steps.filter(({ tier }) => tier === 'what-if' || tier === 'cases').length,
  };
}

import { atMostOneBit } from '../engine/bits.ts';
import { Random } from '../engine/random.ts';
import { digitBit } from '../model/digits.ts';
import { Context } from './core/context.ts';
import { lose, type Masks } from './core/knowledge.ts';
import { type PathStep, TIERS } from './core/step.ts';
import { HIDDEN_SINGLE, NAKED_SINGLE } from './digits/singles.ts';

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

const WALKS = 12;

/**
 * How long the singles take to find: for each digit, the blank cells to look through over the singles on offer. The
 * order matters, so this is the mean of some random walks. Where no single is on offer, a walk takes the path's next
 * other step.
 */
export function scanningOf(context: Context, start: Masks, steps: readonly PathStep[]): number {
  const { grid, board, houses, peers } = context;
  const random = new Random(1);
  const others = steps
    .filter(({ technique }) => technique !== NAKED_SINGLE.name && technique !== HIDDEN_SINGLE.name)
    .map(({ places = [], removes = [] }) => [
      ...places.flatMap(({ cell, digit }) => [board.cell(cell), ~digitBit(digit)]),
      ...removes.flatMap(({ cell, digits }) =>
        digits.flatMap((digit) => [board.cell(cell), digitBit(digit)]),
      ),
    ]);
  let total = 0;
  for (let walk = 0; walk < WALKS; walk++) {
    const masks = start.slice(0, grid.cells.length);
    let blanks = grid.cells.filter((cell) => !context.isPlaced(cell, start));
    const single = new Int32Array(masks.length);
    for (let next = 0; blanks.length && next <= others.length;) {
      single.fill(0);
      for (const { cells } of houses) {
        let [once, twice] = [0, 0];
        for (const cell of cells) {
          twice |= once & masks[cell];
          once |= masks[cell];
        }
        for (const cell of cells)
          single[cell] |= atMostOneBit(masks[cell]) ? masks[cell] : masks[cell] & ~twice;
      }
      const offers = blanks.filter((cell) => single[cell]);
      if (!offers.length) {
        lose(masks, others[next++] ?? []);
        continue;
      }
      total += blanks.length / offers.length;
      const cell = random.pick(offers);
      masks[cell] = single[cell];
      for (const peer of peers[cell]) masks[peer] &= ~single[cell];
      blanks = blanks.filter((other) => other !== cell);
    }
  }
  return total / WALKS;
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

import { atMostOneBit, countBits } from '../engine/bits.ts';
import { IntList } from '../engine/int-list.ts';
import { Random } from '../engine/random.ts';
import { digitBit } from '../model/digits.ts';
import { Context } from './core/context.ts';
import { lose, type Losses, type Masks } from './core/knowledge.ts';
import type { PathStep } from './core/step.ts';
import { isSingle } from './digits/singles.ts';

const WALKS = 16;
/** A digit's last place in a row or column is seen half as readily as one in a box. */
const LINE_WEIGHT = 0.5;
/** Stands for all else that might be tried, and keeps a grid with no hidden single from taking for ever. */
const LEAST_OFFER = 0.25;

/**
 * How long the singles take to find: for each digit, one over the hidden singles on offer. People scan for those,
 * and notice a naked single far later. The order matters, so this is the mean of some random walks. Where no single
 * is on offer, a walk takes the path's next other step.
 */
export function scanningOf(context: Context, start: Masks, steps: readonly PathStep[]): number {
  const { board } = context;
  const others = steps
    .filter((step) => !isSingle(step))
    .map(({ places = [], removes = [] }) => [
      ...places.flatMap(({ cell, digit }) => [board.cell(cell), ~digitBit(digit)]),
      ...removes.flatMap(({ cell, digits }) =>
        digits.flatMap((digit) => [board.cell(cell), digitBit(digit)]),
      ),
    ]);
  const random = new Random(1);
  let total = 0;
  for (let left = WALKS; left > 0; left--) total += walk(context, start, others, random);
  return total / WALKS;
}

function walk(context: Context, start: Masks, others: readonly Losses[], random: Random): number {
  const { grid, size, houses, peers } = context;
  // A cell that is written in has no candidates.
  const masks = grid.cells.map((cell) => (context.isPlaced(cell, start) ? 0 : start[cell]));
  const singles = new Int32Array(masks.length);
  const offers = new IntList(masks.length);
  let time = 0;
  for (let next = 0; ;) {
    let hidden = 0;
    singles.fill(0);
    for (let house = 0; house < houses.length; house++) {
      const { cells } = houses[house];
      let once = 0;
      let twice = 0;
      for (let at = 0; at < size; at++) {
        twice |= once & masks[cells[at]];
        once |= masks[cells[at]];
      }
      if (once === twice) continue;
      hidden += countBits(once & ~twice) * (house < 2 * size ? LINE_WEIGHT : 1);
      for (let at = 0; at < size; at++) singles[cells[at]] |= masks[cells[at]] & ~twice;
    }
    offers.length = 0;
    for (let cell = 0; cell < masks.length; cell++)
      if (masks[cell] && (singles[cell] || atMostOneBit(masks[cell]))) offers.push(cell);
    if (!offers.length) {
      if (next === others.length) return time;
      lose(masks, others[next++]);
      continue;
    }
    time += 1 / (hidden + LEAST_OFFER);
    const cell = offers.items[random.below(offers.length)];
    const bit = singles[cell] || masks[cell];
    masks[cell] = 0;
    for (const peer of peers[cell]) masks[peer] &= ~bit;
  }
}

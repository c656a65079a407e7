import { atMostOneBit } from '../../engine/bits.ts';
import type { Sieve } from './sieve.ts';

/** The most digits to try in one placement. */
const MOST_TRIES = 60;

/**
 * Looks for one way to fill the sieve's tile. Each filter sees only its own rule, so a placement may pass them all and
 * still have none, as where a rule forces a repeat within a box. The search would learn that of each placement in turn.
 */
export class Fillings {
  private readonly sieve: Sieve;
  /** The masks of the tile's cells at each depth. */
  private readonly saved: number[][] = [];
  private tries = 0;

  constructor(sieve: Sieve) {
    this.sieve = sieve;
  }

  /** False only if there is none. Leaves the digits as they were. */
  mayExist(): boolean {
    this.tries = MOST_TRIES;
    return this.fillFrom(0);
  }

  private fillFrom(place: number): boolean {
    const { sieve } = this;
    const { digits } = sieve;
    const { cells } = sieve.tile;
    while (place < cells.length && atMostOneBit(digits[cells[place]])) place++;
    if (place === cells.length) return true;
    const cell = cells[place];
    const saved = (this.saved[place] ??= []);
    for (let at = 0; at < cells.length; at++) saved[at] = digits[cells[at]];
    let found = false;
    for (let rest = saved[place]; rest && !found; rest &= rest - 1) {
      digits[cell] = rest & -rest;
      found = --this.tries < 0 || (sieve.spread(cell) && sieve.narrow() && this.fillFrom(place + 1));
      for (let at = 0; at < cells.length; at++) digits[cells[at]] = saved[at];
    }
    return found;
  }
}

import { IntList } from '../../engine/int-list.ts';
import type { TileCases } from '../tile-demands.ts';
import type { Sieve } from './sieve.ts';

/** The cases of the sieve's tile that pass the filters, such as its possible pairs of key cells. */
export class Cases {
  count = 0;
  /** For each case in turn, the digits of each of the tile's cells. */
  private readonly masks = new IntList();
  private readonly sieve: Sieve;
  private readonly split: TileCases;

  constructor(sieve: Sieve, split: TileCases) {
    this.sieve = sieve;
    this.split = split;
  }

  /** Leaves the sieve with the digits that any case has. False if there is no case. */
  list(): boolean {
    const { tile, digits } = this.sieve;
    this.count = this.masks.length = 0;
    this.split(tile, digits, this.note);
    for (let place = 0; place < tile.cells.length; place++) {
      let any = 0;
      for (let number = 0; number < this.count; number++) any |= this.digitsOf(number, place);
      digits[tile.cells[place]] = any;
    }
    return this.count > 0;
  }

  digitsOf(number: number, place: number): number {
    return this.masks.items[number * this.sieve.tile.cells.length + place];
  }

  private readonly note = (): void => {
    const { sieve } = this;
    // Most cases fail the first test, which is the cheaper.
    if (sieve.repeats() || !sieve.narrow()) return;
    for (const cell of sieve.tile.cells) this.masks.push(sieve.digits[cell]);
    this.count++;
  };
}

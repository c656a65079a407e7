import { lowestBit } from '../engine/bits.ts';
import type { Cell } from '../puzzle/grid.ts';

/** Which cells see which: two that see each other hold different digits. No cell sees itself. */
export class Sight {
  /** How many words a set of cells takes, at a bit for each. */
  readonly words: number;
  /** For each cell in turn, the set of those it sees. */
  readonly seen: Int32Array;

  constructor(cellCount: number) {
    this.words = (cellCount + 31) >> 5;
    this.seen = new Int32Array(cellCount * this.words);
  }

  sees(a: Cell, b: Cell): boolean {
    return ((this.seen[a * this.words + (b >> 5)] >> b) & 1) === 1;
  }

  /** Makes the cells all see each other. False if they already did. */
  join(cells: readonly Cell[]): boolean {
    const { words, seen } = this;
    let gained = 0;
    for (let word = 0; word < words; word++) {
      let group = 0;
      for (const cell of cells) if (cell >> 5 === word) group |= 1 << cell;
      if (group === 0) continue;
      for (const cell of cells) {
        const others = cell >> 5 === word ? group ^ (1 << cell) : group;
        gained |= others & ~seen[cell * words + word];
        seen[cell * words + word] |= others;
      }
    }
    return gained !== 0;
  }

  /** The cells that see every one of some, of which there is at least one. */
  seenByAll(cells: readonly Cell[]): Cell[] {
    const { words, seen } = this;
    const found: Cell[] = [];
    for (let word = 0; word < words; word++) {
      let common = -1;
      for (const cell of cells) common &= seen[cell * words + word];
      for (; common; common &= common - 1) found.push(32 * word + lowestBit(common));
    }
    return found;
  }
}

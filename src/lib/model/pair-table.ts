import { lowestBit } from '../engine/bits.ts';
import { type Digits, digitsWhere } from './digits.ts';

/** A test of two digits, which may depend on a clue's value. Define each once: its tables are cached under it. */
export type Relation = (a: number, b: number, value: number) => boolean;

const cache = new WeakMap<Relation, Map<number, PairTable>>();

/** A relation between two cells, worked out for one size of grid. */
export class PairTable {
  static of(relation: Relation, size: number, value: number): PairTable {
    let tables = cache.get(relation);
    if (!tables) cache.set(relation, (tables = new Map()));
    const key = 32 * value + size;
    let table = tables.get(key);
    if (!table) tables.set(key, (table = new PairTable(size, (a, b) => relation(a, b, value))));
    return table;
  }

  /** By the bit of the first cell's digit, what the second may then hold. */
  readonly partners: readonly Digits[];
  /** Whether the two cells can never hold the same digit. */
  readonly differs: boolean;
  /** The partners of any set of digits: of its low byte in the first half, and of its high byte in the second. */
  private readonly byBytes = new Uint16Array(512);
  private readonly meets = new WeakMap<PairTable, PairTable>();
  private mirror?: PairTable;

  private constructor(size: number, test: (a: number, b: number) => boolean) {
    this.partners = Array.from({ length: size }, (_, bit) => digitsWhere(size, (b) => test(bit + 1, b)));
    this.differs = this.partners.every((digits, bit) => !((digits >> bit) & 1));
    for (let byte = 1; byte < 256; byte++) {
      const [rest, bit] = [byte & (byte - 1), lowestBit(byte)];
      this.byBytes[byte] = this.byBytes[rest] | (this.partners[bit] ?? 0);
      this.byBytes[256 + byte] = this.byBytes[256 + rest] | (this.partners[8 + bit] ?? 0);
    }
  }

  /** What the second cell may hold, if the first holds one of these digits. */
  partnersOf(digits: Digits): Digits {
    return this.byBytes[digits & 255] | this.byBytes[256 + (digits >> 8)];
  }

  /** The same relation, with the cells swapped. */
  get flipped(): PairTable {
    return (this.mirror ??= new PairTable(this.partners.length, (a, b) => this.passes(b, a)));
  }

  and(other: PairTable): PairTable {
    let both = this.meets.get(other);
    if (!both) {
      both = new PairTable(this.partners.length, (a, b) => this.passes(a, b) && other.passes(a, b));
      this.meets.set(other, both);
    }
    return both;
  }

  passes(a: number, b: number): boolean {
    return ((this.partners[a - 1] >> (b - 1)) & 1) === 1;
  }
}

/** A growing list of 32-bit integers. `items` is replaced when it grows. */
export class IntList {
  items: Int32Array;
  length = 0;

  constructor(capacity = 16) {
    this.items = new Int32Array(capacity);
  }

  push(value: number): void {
    if (this.length === this.items.length) this.reserve(1);
    this.items[this.length++] = value;
  }

  reserve(extra: number): void {
    if (this.length + extra <= this.items.length) return;
    const larger = new Int32Array(Math.max(4 * this.items.length, this.length + extra));
    larger.set(this.items);
    this.items = larger;
  }
}

/** Lists by key, packed: those of `key` are `entries[starts[key]]` up to `entries[starts[key + 1]]`. */
export interface Buckets {
  readonly starts: Int32Array;
  readonly entries: Int32Array;
}

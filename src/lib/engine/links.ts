import type { Problem } from './problem.ts';

/**
 * Dancing links for the long primary items. Node `n` stands for `members[n]`, and item `i` heads a ring through
 * its live nodes. An unlinked node keeps its own links, so relinking in reverse order restores every ring.
 */
export class Links {
  readonly down: Int32Array;
  readonly itemOf: Int32Array;
  /** Item `i`'s head is node `heads + i`. */
  readonly heads: number;
  /** How many nodes are unlinked. */
  depth = 0;
  private readonly up: Int32Array;
  private readonly unlinked: Int32Array;

  constructor({ members, itemStarts, longItems }: Problem) {
    this.heads = members.length;
    const nodeCount = longItems.length ? this.heads + itemStarts.length : 0;
    this.up = new Int32Array(nodeCount);
    this.down = new Int32Array(nodeCount);
    this.itemOf = new Int32Array(nodeCount);
    this.unlinked = new Int32Array(nodeCount);
    for (const item of longItems) {
      let above = this.heads + item;
      for (let node = itemStarts[item]; node < itemStarts[item + 1]; above = node++) {
        this.itemOf[node] = item;
        this.up[node] = above;
        this.down[above] = node;
      }
      this.down[above] = this.heads + item;
      this.up[this.heads + item] = above;
    }
  }

  unlink(node: number): void {
    const { up, down } = this;
    const above = up[node];
    const below = down[node];
    down[above] = below;
    up[below] = above;
    this.unlinked[this.depth++] = node;
  }

  relinkTo(depth: number): void {
    const { up, down, unlinked } = this;
    for (let at = this.depth - 1; at >= depth; at--) {
      const node = unlinked[at];
      down[up[node]] = node;
      up[down[node]] = node;
    }
    this.depth = depth;
  }
}

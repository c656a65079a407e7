import { lowestBit } from '../../engine/bits.ts';
import type { IntList } from '../../engine/int-list.ts';
import { FALSE, type Literal, not, type Variable } from '../../engine/literal.ts';
import type { Pruner } from '../../engine/pruner.ts';
import type { Store } from '../../engine/store.ts';
import type { Diagram } from './diagram.ts';

/** What one layer of a diagram reads. */
export interface Choice {
  /** By value, the literal that it is taken. */
  readonly literals: readonly Literal[];
  /** If they are a variable's facts. Otherwise they are a literal's opposite and itself. */
  readonly variable?: Variable;
}

/** Keeps just the values that lie on some path through a diagram. */
export class DiagramPruner implements Pruner {
  readonly watches: readonly Variable[];
  readonly watchesFacts: readonly Literal[];
  readonly settles = true;
  readonly costly: boolean;
  private readonly diagram: Diagram;
  private readonly choices: readonly Choice[];
  private readonly live: Int32Array;
  /** By node: the root reaches it, and it reaches the end. */
  private readonly reached: Uint8Array;
  private readonly finishes: Uint8Array;

  constructor(diagram: Diagram, choices: readonly Choice[]) {
    this.diagram = diagram;
    this.choices = choices;
    this.watches = choices.flatMap(({ variable }) => variable ?? []);
    this.watchesFacts = choices.flatMap(({ variable, literals }) =>
      variable === undefined ? literals[1] : [],
    );
    this.costly = diagram.masks.length > 200;
    this.live = new Int32Array(choices.length);
    this.reached = new Uint8Array(diagram.nodeCount);
    this.finishes = new Uint8Array(diagram.nodeCount);
  }

  prune(store: Store): boolean {
    const { choices, live, reached, finishes } = this;
    const { starts, tails, heads, masks, nodeCount } = this.diagram;
    const { truth } = store;
    reached.fill(0)[0] = 1;
    for (let layer = 0; layer < choices.length; layer++) {
      const { variable, literals } = choices[layer];
      const mask =
        variable === undefined ? 3 ^ truth[literals[1]] ^ (truth[literals[0]] << 1) : store.live[variable];
      live[layer] = mask;
      for (let edge = starts[layer], end = starts[layer + 1]; edge < end; edge++) {
        if (masks[edge] & mask) reached[heads[edge]] |= reached[tails[edge]];
      }
    }
    if (!reached[nodeCount - 1]) return false;
    finishes.fill(0)[nodeCount - 1] = 1;
    for (let layer = choices.length - 1; layer >= 0; layer--) {
      const mask = live[layer];
      let kept = 0;
      for (let edge = starts[layer], end = starts[layer + 1]; edge < end; edge++) {
        if (!(masks[edge] & mask && finishes[heads[edge]] & reached[tails[edge]])) continue;
        finishes[tails[edge]] = 1;
        kept |= masks[edge];
      }
      if (!(mask & ~kept)) continue;
      const { variable, literals } = choices[layer];
      if (!(variable === undefined ? store.infer(literals[kept >> 1]) : store.keep(variable, kept)))
        return false;
    }
    return true;
  }

  /** From the root down, names only the lost values that would have opened a way to the end. */
  explain(store: Store, literal: Literal, before: number, reason: IntList): boolean {
    const { choices, live, reached, finishes } = this;
    const { starts, tails, heads, masks, nodeCount } = this.diagram;
    let target = -1;
    finishes.fill(0)[nodeCount - 1] = 1;
    for (let layer = choices.length - 1; layer >= 0; layer--) {
      const { literals } = choices[layer];
      let mask = 0;
      for (let value = 0; value < literals.length; value++) {
        if (literal !== FALSE && literals[value] === not(literal)) {
          target = layer;
          mask = 1 << value;
          break;
        }
        if (!store.wasTrue(not(literals[value]), before)) mask |= 1 << value;
      }
      live[layer] = mask;
      for (let edge = starts[layer], end = starts[layer + 1]; edge < end; edge++) {
        if (masks[edge] & mask) finishes[tails[edge]] |= finishes[heads[edge]];
      }
    }
    reached.fill(0)[0] = 1;
    for (let layer = 0; layer < choices.length; layer++) {
      const { literals } = choices[layer];
      let open = live[layer];
      if (layer !== target) {
        let barred = 0;
        for (let edge = starts[layer], end = starts[layer + 1]; edge < end; edge++) {
          if (reached[tails[edge]] & finishes[heads[edge]]) barred |= masks[edge];
        }
        const held = literals[lowestBit(open)];
        if (barred & (barred - 1) && store.wasTrue(held, before)) reason.push(held);
        else {
          open = ~barred;
          for (; barred; barred &= barred - 1) reason.push(not(literals[lowestBit(barred)]));
        }
      }
      for (let edge = starts[layer], end = starts[layer + 1]; edge < end; edge++) {
        if (masks[edge] & open) reached[heads[edge]] |= reached[tails[edge]];
      }
    }
    return true;
  }
}

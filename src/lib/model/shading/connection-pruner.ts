import type { IntList } from '../../engine/int-list.ts';
import { FALSE, type Literal, not } from '../../engine/literal.ts';
import type { Pruner } from '../../engine/pruner.ts';
import type { Store } from '../../engine/store.ts';
import type { CellGraph } from './cell-graph.ts';
import { Separator } from './separator.ts';

const UNSEEN = 0;

/**
 * Keeps the members of a graph in one piece. A depth-first walk from one member finds the cells that it cannot reach,
 * which are no members, and the cut cells that lie between members, which are (Hopcroft and Tarjan).
 */
export class ConnectionPruner implements Pruner {
  readonly watches = [];
  readonly watchesFacts: readonly Literal[];
  readonly costly = true;
  readonly settles = true;
  private readonly graph: CellGraph;
  private readonly separator: Separator;
  /** By node: when the walk came to it, from 1. */
  private readonly order: Int32Array;
  /** The earliest node that the walk saw from it or from below it. */
  private readonly low: Int32Array;
  /** Whether there is a member at it or below it. */
  private readonly holdsMember: Uint8Array;
  private readonly nextLink: Int32Array;
  private readonly stack: Int32Array;

  constructor(graph: CellGraph) {
    const nodes = graph.members.length;
    this.graph = graph;
    this.separator = new Separator(graph);
    this.watchesFacts = graph.cellMembers;
    this.order = new Int32Array(nodes);
    this.low = new Int32Array(nodes);
    this.holdsMember = new Uint8Array(nodes);
    this.nextLink = new Int32Array(nodes);
    this.stack = new Int32Array(nodes);
  }

  prune(store: Store): boolean {
    const { order } = this;
    const { members } = this.graph;
    const { truth } = store;
    let root = members.length - 1;
    while (root >= 0 && !truth[members[root]]) root--;
    if (root < 0) return true;
    this.walk(store, root);
    for (let node = 0; node < members.length; node++)
      if (order[node] === UNSEEN && truth[members[node]]) return false;
    for (let node = 0; node < members.length; node++)
      if (order[node] === UNSEEN) store.infer(not(members[node]));
    return true;
  }

  explain(store: Store, literal: Literal, before: number, reason: IntList): boolean {
    const { separator, graph } = this;
    const node = literal === FALSE ? undefined : graph.nodeOf(literal);
    if (node !== undefined && literal !== graph.members[node])
      separator.citeCutOff(store, before, node, reason);
    else separator.citeSplit(store, before, node, reason);
    return true;
  }

  private walk(store: Store, root: number): void {
    const { order, low, holdsMember, nextLink, stack } = this;
    const { members, starts, links } = this.graph;
    const { truth } = store;
    order.fill(UNSEEN);
    let time = 1;
    let depth = 0;
    stack[0] = root;
    order[root] = low[root] = time;
    nextLink[root] = starts[root];
    for (let node = root; ;) {
      if (nextLink[node] < starts[node + 1]) {
        const next = links[nextLink[node]++];
        if (order[next] !== UNSEEN) low[node] = Math.min(low[node], order[next]);
        else if (!truth[not(members[next])]) {
          order[next] = low[next] = ++time;
          holdsMember[next] = truth[members[next]];
          nextLink[next] = starts[next];
          node = stack[++depth] = next;
        }
        continue;
      }
      if (depth === 0) return;
      const parent = stack[--depth];
      low[parent] = Math.min(low[parent], low[node]);
      if (holdsMember[node]) {
        holdsMember[parent] = 1;
        if (low[node] >= order[parent]) store.infer(members[parent]);
      }
      node = parent;
    }
  }
}

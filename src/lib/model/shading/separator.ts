import type { IntList } from '../../engine/int-list.ts';
import { not, TRUE } from '../../engine/literal.ts';
import type { Store } from '../../engine/store.ts';
import type { CellGraph } from './cell-graph.ts';

const OPEN = 0;
const BLOCKED = 1;
/** The piece that is cut off, and the blocked nodes round it. */
const INSIDE = 2;
const FENCE = 3;
/** What can be reached from the other side without crossing that fence. */
const BEYOND = 4;

/** Gives the reasons of a `ConnectionPruner`: a member on either side of a fence that has no cell to spare. */
export class Separator {
  private readonly graph: CellGraph;
  private readonly marks: Uint8Array;
  private readonly queue: Int32Array;

  constructor(graph: CellGraph) {
    this.graph = graph;
    this.marks = new Uint8Array(graph.members.length);
    this.queue = new Int32Array(graph.members.length);
  }

  /** Why a node could not be reached from some member. */
  citeCutOff(store: Store, before: number, node: number, reason: IntList): void {
    this.markBlocked(store, before);
    this.enclose(node);
    this.citeFence(this.earliestMember(store, before), undefined, reason);
  }

  /** Why the members fall apart, or would without a cut cell. */
  citeSplit(store: Store, before: number, cut: number | undefined, reason: IntList): void {
    this.markBlocked(store, before);
    if (cut !== undefined) this.marks[cut] = BLOCKED;
    const first = this.earliestMember(store, before);
    this.enclose(first);
    this.citeMember(first, reason);
    this.citeFence(this.earliestMember(store, before), cut, reason);
  }

  private markBlocked(store: Store, before: number): void {
    const { members } = this.graph;
    for (let node = 0; node < members.length; node++)
      this.marks[node] = store.wasTrue(not(members[node]), before) ? BLOCKED : OPEN;
  }

  /** Of those not yet enclosed. The earlier a member became one, the further back a nogood with it jumps. */
  private earliestMember(store: Store, before: number): number {
    const { members } = this.graph;
    let earliest = -1;
    let position = before;
    for (let node = 0; node < members.length; node++) {
      if (this.marks[node] !== OPEN || !store.wasTrue(members[node], position)) continue;
      earliest = node;
      position = store.positions[members[node] >> 1];
    }
    return earliest;
  }

  private enclose(start: number): void {
    const { marks, queue } = this;
    const { starts, links } = this.graph;
    marks[(queue[0] = start)] = INSIDE;
    for (let head = 0, tail = 1; head < tail; head++) {
      for (let at = starts[queue[head]], end = starts[queue[head] + 1]; at < end; at++) {
        const next = links[at];
        if (marks[next] === BLOCKED) marks[next] = FENCE;
        else if (marks[next] === OPEN) marks[(queue[tail++] = next)] = INSIDE;
      }
    }
  }

  /** Cites a member beyond the fence, and just that part of the fence which faces it. */
  private citeFence(start: number, cut: number | undefined, reason: IntList): void {
    const { marks, queue } = this;
    const { members, starts, links } = this.graph;
    this.citeMember(start, reason);
    marks[(queue[0] = start)] = BEYOND;
    for (let head = 0, tail = 1; head < tail; head++) {
      for (let at = starts[queue[head]], end = starts[queue[head] + 1]; at < end; at++) {
        const next = links[at];
        if (marks[next] === BEYOND) continue;
        if (marks[next] !== FENCE) queue[tail++] = next;
        else if (next !== cut) reason.push(not(members[next]));
        marks[next] = BEYOND;
      }
    }
  }

  private citeMember(node: number, reason: IntList): void {
    if (this.graph.members[node] !== TRUE) reason.push(this.graph.members[node]);
  }
}

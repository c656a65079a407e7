import { Budget, TooCostly } from '../terms/budget.ts';
import type { Copy } from './copy.ts';
import { cellOf, type Term } from '../terms/term.ts';
import { rewriter } from '../terms/terms.ts';

/**
 * A truth as a decision diagram, with a layer of edges for each unknown and a last one for the truth itself. Over a few
 * cells that is a table, and along a line an automaton. Node 0 is the root, and the last node is the end.
 */
export interface Diagram {
  readonly nodeCount: number;
  /** Layer `l` has the edges from `starts[l]` up to `starts[l + 1]`. */
  readonly starts: Int32Array;
  readonly tails: Int32Array;
  readonly heads: Int32Array;
  /** By edge, the values that take it, as a mask from the unknown's least. */
  readonly masks: Int32Array;
}

/** Some tens of milliseconds. A truth that needs more is written piece by piece instead. */
const STEPS = 120_000;
/** Every edge is looked at whenever an unknown changes. */
const MOST_EDGES = 1000;

/** For each state of a layer and each value, the state that follows. */
type Moves = number[][];

/** An attempt at a diagram, which has none if that would be too large. */
export interface Attempt {
  readonly diagram?: Diagram;
  readonly steps: number;
}

/** If `mustHold`, the diagram has only the paths on which the truth holds. */
export function attemptDiagram(copy: Copy, mustHold: boolean): Attempt {
  const budget = (copy.terms.budget = new Budget(STEPS, 'has too many states'));
  try {
    const { layers, ends } = unfold(copy);
    const results = ends.map(({ value }) => (value ? [-1, 0] : [mustHold ? -1 : 0, -1]));
    const diagram = reduce([...layers, results]);
    return { diagram: diagram.masks.length <= MOST_EDGES ? diagram : undefined, steps: STEPS - budget.left };
  } catch (error) {
    if (error instanceof TooCostly) return { steps: STEPS };
    throw error;
  }
}

/** A state is what is left of the truth once the earlier unknowns have their values. */
function unfold({ terms, unknowns, truth }: Copy): { layers: Moves[]; ends: Term[] } {
  let states = [truth];
  const layers = unknowns.map((unknown) => {
    const numbers = new Map<Term, number>();
    const moves: Moves = states.map(() => []);
    for (let value = unknown.least; value <= unknown.most; value++) {
      const constant = terms.constant(value);
      const fill = rewriter(terms, (term) =>
        term === unknown ? constant : term.firstUnknown > unknown.id ? term : undefined,
      );
      states.forEach((state, at) => {
        const next = fill(state);
        if (!numbers.has(next)) numbers.set(next, numbers.size);
        moves[at].push(numbers.get(next) as number);
      });
    }
    states = [...numbers.keys()];
    return moves;
  });
  return { layers, ends: states };
}

/** From the end backwards: drops the states that lead nowhere, and joins those that lead the same way. */
function reduce(layers: readonly Moves[]): Diagram {
  const edges: [tail: number, head: number, mask: number][][] = [];
  let [nodes, count] = [[0], 1];
  for (const moves of layers.toReversed()) {
    const byHeads = new Map<string, number>();
    const layer: (typeof edges)[number] = [];
    nodes = moves.map((nexts) => {
      const heads = nexts.map((next) => nodes[next] ?? -1);
      if (heads.every((head) => head < 0)) return -1;
      const known = byHeads.get(`${heads}`);
      if (known !== undefined) return known;
      for (const head of new Set(heads)) {
        if (head >= 0)
          layer.push([
            count,
            head,
            heads.reduce((mask, each, value) => (each === head ? mask | (1 << value) : mask), 0),
          ]);
      }
      byHeads.set(`${heads}`, count);
      return count++;
    });
    edges.unshift(layer);
  }
  // A truth that never holds has a root with no edges.
  if (nodes[0] < 0) count++;
  const all = edges.flat();
  const starts = new Int32Array(edges.length + 1);
  edges.forEach((layer, at) => (starts[at + 1] = starts[at] + layer.length));
  return {
    nodeCount: count,
    starts,
    tails: Int32Array.from(all, ([tail]) => count - 1 - tail),
    heads: Int32Array.from(all, ([, head]) => count - 1 - head),
    masks: Int32Array.from(all, ([, , mask]) => mask),
  };
}

/** Digits in the order of these cells, and each question just before the last cell that it asks about. */
export function inOrder(unknowns: readonly Term[], cells: readonly number[]): Term[] {
  const ranks = new Map<number, number>();
  const cellsIn = (term: Term): readonly number[] =>
    typeof term.unknown === 'object' ? term.unknown.cells : [cellOf(term) as number];
  for (const cell of [...cells, ...unknowns.flatMap(cellsIn)])
    if (!ranks.has(cell)) ranks.set(cell, ranks.size);
  const rankOf = (term: Term): number =>
    Math.max(...cellsIn(term).map((cell) => ranks.get(cell) as number)) -
    (cellOf(term) === undefined ? 0.5 : 0);
  return unknowns.toSorted((a, b) => rankOf(a) - rankOf(b));
}

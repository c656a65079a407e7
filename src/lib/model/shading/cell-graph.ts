import { type Literal, TRUE } from '../../engine/literal.ts';
import type { Grid } from '../../puzzle/grid.ts';

/** The cells as nodes, each with the literal that it is a member of some area, and linked to its neighbours. */
export class CellGraph {
  readonly cellMembers: readonly Literal[];
  /** By node. */
  readonly members: Int32Array;
  /** Node `n` is linked to `links[starts[n]]` up to `links[starts[n + 1]]`. */
  readonly starts: Int32Array;
  readonly links: Int32Array;
  private readonly nodesByFact: ReadonlyMap<number, number>;

  /** With `outside` there is one more node, which is always a member and is linked to the rim. */
  constructor(grid: Grid, cellMembers: readonly Literal[], outside = false) {
    const rim = outside ? grid.cells.filter((cell) => grid.neighbours[cell].length < 4) : [];
    const lists = grid.neighbours.map((all, cell) =>
      rim.includes(cell) ? [...all, grid.cells.length] : all,
    );
    if (outside) lists.push(rim);
    this.cellMembers = cellMembers;
    this.members = Int32Array.from(outside ? [...cellMembers, TRUE] : cellMembers);
    this.links = Int32Array.from(lists.flat());
    this.starts = new Int32Array(lists.length + 1);
    lists.forEach((list, node) => (this.starts[node + 1] = this.starts[node] + list.length));
    this.nodesByFact = new Map(cellMembers.map((literal, cell) => [literal >> 1, cell]));
  }

  /** The cell of which a literal says that it is a member, or that it is none. */
  nodeOf(literal: Literal): number | undefined {
    return this.nodesByFact.get(literal >> 1);
  }
}

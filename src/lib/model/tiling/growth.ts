import type { Cell } from '../../puzzle/grid.ts';
import type { Frame } from './frame.ts';

/** Sees one placement: the first `size` of `cells`. Returns false to end the walk. */
export type Visit = (cells: Int32Array, size: number) => boolean;

/** Walks over the placements that a leader could lead, as far as groups, walls and marker counts can tell. */
export class Growth {
  /** How many more partial tiles the walk may look at. */
  budget = Infinity;
  private readonly frame: Frame;
  private readonly cells: Int32Array;
  private size = 0;
  private readonly present: Uint8Array;
  private readonly sizeAllowed: Uint8Array;
  /** Each cell's group, named by its first member, and how many of each group are present. */
  private readonly groupOf: Int32Array;
  private readonly groupCounts: Int32Array;
  /** The number of cells that are absent although a cell of their group is present. */
  private owed = 0;
  private readonly limitCounts: Int32Array;
  /** Cells that the walk has met, or may not use. */
  private readonly met: Uint8Array;
  private readonly queue: Int32Array;

  constructor(frame: Frame) {
    const cellCount = frame.grid.cells.length;
    this.frame = frame;
    this.cells = new Int32Array(frame.maxSize + 1);
    this.present = new Uint8Array(cellCount);
    this.sizeAllowed = new Uint8Array(frame.maxSize + 1);
    for (const size of frame.catalogue.sizes) this.sizeAllowed[size] = 1;
    this.groupOf = Int32Array.from(frame.groups, (group) => group[0]);
    this.groupCounts = new Int32Array(cellCount);
    this.limitCounts = new Int32Array(frame.demands.limits.length);
    this.met = new Uint8Array(cellCount);
    this.queue = new Int32Array(cellCount);
  }

  /** False if the walk was cut short, by the visitor or the budget. */
  walk(leader: Cell, visit: Visit): boolean {
    const { frame, met } = this;
    for (const cell of frame.grid.cells) met[cell] = frame.mayLead(leader, cell) ? 0 : 1;
    if (frame.catalogue.orientations) return this.slide(leader, visit);
    met[leader] = 1;
    this.queue[0] = leader;
    return this.grow(0, 1, visit);
  }

  /** Redelmeier's method: each queued cell is taken in turn, and left out of all the tiles that follow. */
  private grow(start: number, end: number, visit: Visit): boolean {
    const { queue, met, frame } = this;
    for (let at = start; at < end; at++) {
      const cell = queue[at];
      const wasOwed = this.groupCounts[this.groupOf[cell]] > 0;
      let going = --this.budget >= 0;
      if (this.add(cell)) {
        going &&= !this.isComplete() || visit(this.cells, this.size);
        if (going && this.size < frame.maxSize) {
          const neighbours = frame.grid.neighbours[cell];
          let extended = end;
          for (let side = 0; side < neighbours.length; side++) {
            if (!met[neighbours[side]]) met[(queue[extended++] = neighbours[side])] = 1;
          }
          going = this.grow(at + 1, extended, visit);
          while (extended > end) met[queue[--extended]] = 0;
        }
      }
      this.removeLast();
      if (!going) return false;
      if (wasOwed) break;
    }
    return true;
  }

  /** Puts each cell of each listed form on the leader. */
  private slide(leader: Cell, visit: Visit): boolean {
    const { grid, catalogue } = this.frame;
    for (const { offsets } of catalogue.orientations ?? []) {
      for (const pivot of this.frame.isInReadingOrder ? offsets.slice(0, 1) : offsets) {
        let fits = true;
        for (let at = 0; fits && at < offsets.length; at++) {
          const cell = grid.step(leader, offsets[at].row - pivot.row, offsets[at].column - pivot.column);
          fits = cell !== undefined && !this.met[cell] && this.add(cell);
        }
        const going = !fits || !this.isComplete() || visit(this.cells, this.size);
        while (this.size > 0) this.removeLast();
        if (!going) return false;
      }
    }
    return true;
  }

  /** Adds a cell, and says whether the tile could still be completed. Either way it has to be removed again. */
  private add(cell: Cell): boolean {
    const { frame, present } = this;
    this.cells[this.size++] = cell;
    present[cell] = 1;
    this.owed += this.groupCounts[this.groupOf[cell]]++ === 0 ? frame.groups[cell].length - 1 : -1;
    let fits = this.size + this.owed <= frame.maxSize;
    const limits = frame.limitsAt[cell];
    for (let at = 0; at < limits.length; at++) {
      if (++this.limitCounts[limits[at]] > frame.demands.limits[limits[at]].most) fits = false;
    }
    const rivals = frame.rivals[cell];
    for (let at = 0; at < rivals.length; at++) if (present[rivals[at]]) fits = false;
    return fits;
  }

  private removeLast(): void {
    const cell = this.cells[--this.size];
    this.present[cell] = 0;
    this.owed -= --this.groupCounts[this.groupOf[cell]] === 0 ? this.frame.groups[cell].length - 1 : -1;
    const limits = this.frame.limitsAt[cell];
    for (let at = 0; at < limits.length; at++) this.limitCounts[limits[at]]--;
  }

  private isComplete(): boolean {
    const { limits } = this.frame.demands;
    if (this.owed > 0 || !this.sizeAllowed[this.size]) return false;
    for (let limit = 0; limit < limits.length; limit++)
      if (this.limitCounts[limit] < limits[limit].least) return false;
    return true;
  }
}

import { atMostOneBit } from '../../engine/bits.ts';
import { digitBit } from '../../model/digits.ts';
import type { Masks } from '../core/knowledge.ts';
import type { Placement } from './placements.ts';
import { BARE, BORDER, JOIN, type TileUnknowns } from './unknowns.ts';

/**
 * What some placements all say that is not yet known. What-ifs ask this millions of times and nearly always find
 * nothing, so one of these is used over and over, and it allocates only for an answer.
 */
export class Overlap {
  private readonly tiling: TileUnknowns;
  /** Open edges, each as its unknown, its two cells, and how many of those lie in every placement. */
  private readonly edges: Int32Array;
  private edgesEnd = 0;
  /** Cells of every placement, each with the digits and the sizes that none has had there. */
  private readonly cells: Int32Array;
  private cellsEnd = 0;

  constructor(tiling: TileUnknowns) {
    this.tiling = tiling;
    this.edges = new Int32Array(4 * tiling.grid.edges.length);
    this.cells = new Int32Array(3 * tiling.grid.cells.length);
  }

  get isEmpty(): boolean {
    return !this.edgesEnd && !this.cellsEnd;
  }

  /** Begins again from one placement, which has just been found to fit. */
  start(placement: Placement, masks: Masks): void {
    const { sizeOf } = this.tiling;
    this.edgesEnd = this.cellsEnd = 0;
    this.addEdges(placement.inside, 2, masks);
    this.addEdges(placement.outline, 1, masks);
    for (const cell of placement.cells) {
      const size = sizeOf[cell];
      this.cells[this.cellsEnd++] = cell;
      this.cells[this.cellsEnd++] = masks[cell];
      this.cells[this.cellsEnd++] = size === undefined || size === cell ? 0 : masks[size];
    }
    this.narrowCells(placement, masks);
  }

  /** Keeps what another such placement says too. */
  narrow(placement: Placement, masks: Masks): void {
    const { edges } = this;
    let end = 0;
    for (let at = 0; at < this.edgesEnd; at += 4) {
      if (Number(placement.has(edges[at + 1])) + Number(placement.has(edges[at + 2])) !== edges[at + 3])
        continue;
      for (let field = 0; field < 4; field++) edges[end++] = edges[at + field];
    }
    this.edgesEnd = end;
    this.narrowCells(placement, masks);
  }

  losses(masks: Masks): number[] {
    const { edges, cells } = this;
    const { sizeOf, covers } = this.tiling;
    const losses: number[] = [];
    for (let at = 0; at < this.edgesEnd; at += 4) losses.push(edges[at], edges[at + 3] === 2 ? BORDER : JOIN);
    for (let at = 0; at < this.cellsEnd; at += 3) {
      const [cell, digits, sizes] = cells.subarray(at, at + 3);
      if (digits) losses.push(cell, digits);
      if (sizes) losses.push(sizeOf[cell] as number, sizes);
      if (!atMostOneBit(masks[covers[cell]])) losses.push(covers[cell], BARE);
    }
    return losses;
  }

  private addEdges(unknowns: readonly number[], cellsInside: number, masks: Masks): void {
    const { edges, tiling } = this;
    for (let at = 0; at < unknowns.length; at++) {
      if (atMostOneBit(masks[unknowns[at]])) continue;
      const ends = tiling.grid.edges[unknowns[at] - tiling.edges[0]];
      edges[this.edgesEnd++] = unknowns[at];
      edges[this.edgesEnd++] = ends[0];
      edges[this.edgesEnd++] = ends[1];
      edges[this.edgesEnd++] = cellsInside;
    }
  }

  private narrowCells(placement: Placement, masks: Masks): void {
    const { cells } = this;
    const { covers } = this.tiling;
    let end = 0;
    for (let at = 0; at < this.cellsEnd; at += 3) {
      const cell = cells[at];
      if (!placement.has(cell)) continue;
      const digits = cells[at + 1] & ~placement.left[placement.cells.indexOf(cell)];
      const sizes = cells[at + 2] & ~digitBit(placement.cells.length);
      if (!digits && !sizes && atMostOneBit(masks[covers[cell]])) continue;
      cells[end++] = cell;
      cells[end++] = digits;
      cells[end++] = sizes;
    }
    this.cellsEnd = end;
  }
}

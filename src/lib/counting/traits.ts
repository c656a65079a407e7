import type { Compiled } from '../compiler/compile.ts';
import { type Literal, not } from '../engine/literal.ts';
import type { Cell, Grid } from '../puzzle/grid.ts';
import { NO_TILE, type Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { areJoined } from './find.ts';

/** Something that a solution has or lacks: a digit in a cell, a join or a border, a cell in a tile or in none. */
export type Trait = number;

/** Numbers a board's traits from 0, digits first. */
export class Traits {
  readonly count: number;
  readonly digitCount: number;
  private readonly grid: Grid;
  private readonly firstCover: Trait;

  constructor({ grid, ruleset }: Board) {
    this.grid = grid;
    this.digitCount = grid.cells.length * grid.size;
    this.firstCover = this.digitCount + 2 * grid.edges.length;
    this.count = ruleset.tiling ? this.firstCover + 2 * grid.cells.length : this.digitCount;
  }

  digit(cell: Cell, digit: number): Trait {
    return cell * this.grid.size + digit - 1;
  }

  edge(edge: number, joined: boolean): Trait {
    return this.digitCount + 2 * edge + (joined ? 0 : 1);
  }

  cover(cell: Cell, covered: boolean): Trait {
    return this.firstCover + 2 * cell + (covered ? 0 : 1);
  }

  of({ digits, tiles }: Solution): Trait[] {
    const traits = digits.map((digit, cell) => this.digit(cell, digit));
    if (!tiles) return traits;
    this.grid.edges.forEach(([a, b], edge) => traits.push(this.edge(edge, areJoined(tiles, a, b))));
    tiles.forEach((tile, cell) => traits.push(this.cover(cell, tile !== NO_TILE)));
    return traits;
  }

  literal(trait: Trait, compiled: Compiled): Literal {
    const { size } = this.grid;
    if (trait < this.digitCount) return compiled.holds(Math.floor(trait / size), (trait % size) + 1);
    const isEdge = trait < this.firstCover;
    const place = trait - (isEdge ? this.digitCount : this.firstCover);
    const literal = isEdge ? compiled.joined(place >> 1) : compiled.covered(place >> 1);
    return place & 1 ? not(literal) : literal;
  }
}

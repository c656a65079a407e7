import type { Compiled } from '../compiler/compile.ts';
import { type Literal, not } from '../engine/literal.ts';
import type { Cell, Grid } from '../puzzle/grid.ts';
import type { Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { type Flag, placeCount } from '../rules/core/layer.ts';
import { forEachFlag } from '../rules/layer-values.ts';

/** Something that a solution has or lacks: a digit in a cell, or a layer's flag that holds or fails at a place. */
export type Trait = number;

/** Numbers a board's traits from 0, digits first. */
export class Traits {
  readonly count: number;
  readonly digitCount: number;
  private readonly grid: Grid;
  private readonly flags: readonly Flag[];
  /** The first trait of each flag. */
  private readonly starts: Trait[] = [];

  constructor({ grid, layers }: Board) {
    this.grid = grid;
    this.flags = layers.flatMap(({ flags }) => flags);
    this.count = this.digitCount = grid.cells.length * grid.size;
    for (const { per } of this.flags) {
      this.starts.push(this.count);
      this.count += 2 * placeCount(per, grid);
    }
  }

  digit(cell: Cell, digit: number): Trait {
    return cell * this.grid.size + digit - 1;
  }

  flag(flag: Flag, place: number, holds: boolean): Trait {
    return this.starts[this.flags.indexOf(flag)] + 2 * place + (holds ? 0 : 1);
  }

  of(solution: Solution): Trait[] {
    const traits = solution.digits.map((digit, cell) => this.digit(cell, digit));
    forEachFlag(solution, this.grid, (flag, place, holds) => traits.push(this.flag(flag, place, holds)));
    return traits;
  }

  literal(trait: Trait, compiled: Compiled): Literal {
    const { size } = this.grid;
    if (trait < this.digitCount) return compiled.holds(Math.floor(trait / size), (trait % size) + 1);
    const index = this.starts.findLastIndex((start) => start <= trait);
    const offset = trait - this.starts[index];
    const literal = compiled.flagged(this.flags[index], offset >> 1);
    return offset & 1 ? not(literal) : literal;
  }
}

import { IN_TILE } from '../../model/tiling/answers.ts';
import type { Cell, Grid } from '../../puzzle/grid.ts';
import type { Solution } from '../../puzzle/puzzle.ts';
import { otherShade, type Shade, SHADES, type Shading } from '../../puzzle/shading.ts';
import { shadeAt } from '../../rules/shading/groups.ts';
import { anchorOf } from '../../rules/shading/swap.ts';
import type { Context } from '../core/context.ts';
import type { Masks, Meaning, Unknown } from '../core/knowledge.ts';
import type { Answerer } from '../core/layer-logic.ts';
import { addFact } from '../core/step.ts';

/** The mask of a cell whose colour is not known. */
export const EITHER = 3;

/** A shading as the path sees it: an unknown for each cell's colour. */
export class ColourUnknowns {
  readonly context: Context;
  readonly grid: Grid;
  /** By cell. */
  readonly unknowns: readonly Unknown[];
  /** The value that stands for each colour. */
  readonly bits: Readonly<Record<Shade, number>>;
  /** Nothing tells the colours apart. */
  readonly swaps: boolean;
  /** The solver chose which colour is which. */
  areNamedFreely = false;

  constructor(context: Context, { tiles }: Shading, swaps: boolean, answer: Answerer) {
    const { grid, knowledge } = context;
    this.context = context;
    this.grid = grid;
    this.swaps = swaps;
    // A cell has the tiles' colour just when it is in a tile, so one unknown serves for both.
    const tiled = tiles === 'both' ? undefined : tiles;
    const covers = tiled && grid.cells.flatMap((cell) => answer({ topic: IN_TILE, cells: [cell] }) ?? []);
    const yes = covers?.[0].yes ?? 2;
    this.bits =
      tiled === 'unshaded'
        ? { unshaded: yes, shaded: EITHER ^ yes }
        : { shaded: yes, unshaded: EITHER ^ yes };
    this.unknowns = grid.cells.map((cell) => {
      const meaning = this.meaningOf(cell);
      if (!covers) return knowledge.add(EITHER, meaning);
      const { unknown } = covers[cell];
      const { note } = knowledge.meanings[unknown];
      knowledge.meanings[unknown] = {
        ...meaning,
        note(facts, lost) {
          note(facts, lost);
          meaning.note(facts, lost);
        },
      };
      return unknown;
    });
  }

  is(cell: Cell, shade: Shade, masks: Masks): boolean {
    return masks[this.unknowns[cell]] === this.bits[shade];
  }

  isOpen(cell: Cell, masks: Masks): boolean {
    return masks[this.unknowns[cell]] === EITHER;
  }

  /** What a cell loses by having a colour. */
  giving(cell: Cell, shade: Shade): [Unknown, number] {
    return [this.unknowns[cell], this.bits[otherShade(shade)]];
  }

  /**
   * What the reader is told that a colour is called. Names that were chosen freely may as well be the other way
   * round, and so they are those with which the path ends in the solution as a count writes it.
   */
  nameOf(shade: Shade): Shade {
    const isTurned =
      this.areNamedFreely && this.is(anchorOf(this.grid), 'shaded', this.context.knowledge.masks);
    return isTurned ? otherShade(shade) : shade;
  }

  private meaningOf(cell: Cell): Meaning {
    const name = this.grid.nameOf(cell);
    return {
      note: (facts, lost) => {
        for (const shade of SHADES)
          if (lost & this.bits[otherShade(shade)]) addFact(facts, this.nameOf(shade), name);
      },
      valueIn: (solution) => this.bits[this.shadeIn(solution, cell)],
      impossible: `${name} would be both shaded and unshaded`,
    };
  }

  /** Of a solution and its swap, in the one that agrees with what is known. */
  private shadeIn(solution: Solution, cell: Cell): Shade {
    const { masks } = this.context.knowledge;
    const known = this.swaps ? this.grid.cells.find((each) => !this.isOpen(each, masks)) : undefined;
    const agrees = known === undefined || this.is(known, shadeAt(solution, known), masks);
    return agrees ? shadeAt(solution, cell) : otherShade(shadeAt(solution, cell));
  }
}

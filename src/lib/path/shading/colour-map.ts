import type { Cell } from '../../puzzle/grid.ts';
import type { Shade } from '../../puzzle/shading.ts';
import type { Masks } from '../core/knowledge.ts';
import { type ColourUnknowns, EITHER } from './unknowns.ts';

/** What each cell of a colour must be connected with. */
export type Target = 'each-other' | 'edge';

const WALL = 0;
const OPEN = 1;
const OWN = 2;

/** Where one colour is, and where it can go. */
export class ColourMap {
  private readonly colours: ColourUnknowns;
  private readonly shade: Shade;
  private readonly cells: readonly Cell[];
  /** The grid's cells, and after them the outside, which is of the colour and beside the rim if that is the target. */
  private readonly neighbours: readonly (readonly number[])[];
  private readonly states: Uint8Array;
  private readonly met: Uint8Array;
  /** Where every way starts: the outside, or else the first cell of the colour. -1 if there is none. */
  private root = -1;

  constructor(colours: ColourUnknowns, shade: Shade, target: Target) {
    const { cells, neighbours } = colours.grid;
    const rim = target === 'edge' ? cells.filter((cell) => neighbours[cell].length < 4) : [];
    this.colours = colours;
    this.shade = shade;
    this.cells = cells;
    this.neighbours = [
      ...neighbours.map((own, cell) => (rim.includes(cell) ? [...own, cells.length] : own)),
      rim,
    ];
    this.states = new Uint8Array(cells.length + 1).fill(rim.length ? OWN : WALL);
    this.met = new Uint8Array(cells.length + 1);
  }

  /** Takes what is known, and if a cell is named, supposes a colour for it. */
  read(masks: Masks, supposed?: Cell, shade?: Shade): this {
    const { states, cells } = this;
    const { unknowns, bits } = this.colours;
    const bit = bits[this.shade];
    for (let cell = 0; cell < cells.length; cell++) {
      const mask = masks[unknowns[cell]];
      states[cell] = mask === bit ? OWN : mask === EITHER ? OPEN : WALL;
    }
    if (supposed !== undefined) states[supposed] = shade === this.shade ? OWN : WALL;
    this.root = states[cells.length] === OWN ? cells.length : states.indexOf(OWN);
    return this;
  }

  /** An area that holds a cell of the colour and has no way to the others: the smaller side, if there are two. */
  stranded(): Cell[] | undefined {
    if (this.root < 0) return undefined;
    this.met.fill(0);
    const home = this.flood(this.root, OPEN);
    const lost = this.cells.find((cell) => this.states[cell] === OWN && !this.met[cell]);
    if (lost === undefined) return undefined;
    const area = this.flood(lost, OPEN);
    return this.root < this.cells.length && home.length < area.length ? home : area;
  }

  /** The open areas that the colour cannot get to. */
  cutOffAreas(): Cell[][] {
    if (this.root < 0) return [];
    this.met.fill(0);
    this.flood(this.root, OPEN);
    return this.cells.flatMap((cell) =>
      this.states[cell] && !this.met[cell] ? [this.flood(cell, OPEN)] : [],
    );
  }

  /** The cells that are the last open neighbour of a group which has still to meet the others. */
  lastExits(): Cell[] {
    const { states, neighbours, met, root, cells } = this;
    if (root < 0) return [];
    met.fill(0);
    const groups = [this.flood(root, OWN)];
    for (const cell of cells) if (states[cell] === OWN && !met[cell]) groups.push(this.flood(cell, OWN));
    if (groups.length < 2) return [];
    return groups.slice(root === cells.length ? 1 : 0).flatMap((group) => {
      let exit = -1;
      for (const cell of group) {
        for (const next of neighbours[cell]) {
          if (states[next] !== OPEN || next === exit) continue;
          if (exit >= 0) return [];
          exit = next;
        }
      }
      return exit < 0 ? [] : exit;
    });
  }

  /** The open cells that every way to some cell of the colour passes through, by Tarjan's method. */
  cutCells(): Cell[] {
    const { states, neighbours, root } = this;
    const order = new Int32Array(states.length);
    const cuts = new Set<Cell>();
    let [visited, own] = [0, 0];
    const visit = (cell: number): number => {
      let low = (order[cell] = ++visited);
      if (states[cell] === OWN) own++;
      for (const next of neighbours[cell]) {
        if (states[next] === WALL) continue;
        const [isNew, before] = [!order[next], own];
        const reach = isNew ? visit(next) : order[next];
        if (isNew && reach >= order[cell] && own > before && states[cell] === OPEN) cuts.add(cell);
        low = Math.min(low, reach);
      }
      return low;
    };
    if (root >= 0) visit(root);
    return [...cuts];
  }

  /** The cells not yet met that one leads to, through cells that are at least so surely of the colour. */
  private flood(first: number, least: number): Cell[] {
    const { states, neighbours, met } = this;
    const area = [first];
    met[first] = 1;
    for (let at = 0; at < area.length; at++) {
      for (const next of neighbours[area[at]]) {
        if (met[next] || states[next] < least) continue;
        met[next] = 1;
        area.push(next);
      }
    }
    return area;
  }
}

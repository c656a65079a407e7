import { stateRules } from '../../compiler/state.ts';
import { allDigits, digitBit, type Digits, listDigits } from '../../model/digits.ts';
import { type Group, Model } from '../../model/model.ts';
import type { Origin } from '../../model/origin.ts';
import { type Cell, Grid } from '../../puzzle/grid.ts';
import { Board } from '../../rules/board.ts';
import type { Finding, Technique } from './finding.ts';
import { Knowledge, Lost, type Masks, type Unknown } from './knowledge.ts';
import { addFact } from './step.ts';

/** The values of the unknown that says whether a cell's digit is written in. */
const BLANK = 1;
const WRITTEN = 2;

const TACIT: Technique = { name: 'Sight', tier: 'rule', effort: 0 };

/** A board as the path sees it: its rules in their own words, and the digits as the first unknowns, cell by cell. */
export class Context {
  readonly board: Board;
  readonly grid: Grid;
  readonly size: number;
  readonly model: Model;
  readonly knowledge = new Knowledge();
  /** The groups that hold every digit. */
  readonly houses: readonly Group[];
  /** For each cell, those that may not hold the same digit. */
  readonly peers: readonly (readonly Cell[])[];

  /** The rules are being asked under one of many assumptions, where they should spend less. */
  isAssuming = false;

  constructor(board: Board) {
    const { grid, size } = board;
    this.board = board;
    this.grid = grid;
    this.size = size;
    this.model = stateRules(board);
    this.houses = this.model.distinctGroups.filter(({ cells }) => cells.length === size);
    this.peers = grid.cells.map((cell) => this.model.sight.seenByAll([cell]));
    for (const cell of grid.cells) {
      const name = grid.nameOf(cell);
      this.knowledge.add(allDigits(size), {
        note: (facts, lost) => addFact(facts, 'removes', { cell: name, digits: listDigits(lost) }),
        valueIn: ({ digits }) => digitBit(digits[cell]),
        impossible: `${name} has no digit left`,
      });
    }
    grid.cells.forEach(() => this.knowledge.add(BLANK | WRITTEN, { note() {}, impossible: '', wakes: [] }));
  }

  isCell(unknown: Unknown): boolean {
    return unknown < this.grid.cells.length;
  }

  /** The cell whose digit an unknown says is written in, if it is one of those. */
  writtenCell(unknown: Unknown): Cell | undefined {
    const cell = unknown - this.grid.cells.length;
    return cell >= 0 && this.isCell(cell) ? cell : undefined;
  }

  isPlaced(cell: Cell, masks: Masks): boolean {
    return masks[this.grid.cells.length + cell] === WRITTEN;
  }

  /** What writing a digit into a cell loses there. */
  placing(cell: Cell, bit: Digits): number[] {
    return [cell, allDigits(this.size) & ~bit, this.grid.cells.length + cell, BLANK];
  }

  /** What a digit that has just been written in takes from the cells that see it. */
  clearing(cell: Cell, masks: Masks): Finding | undefined {
    const bit = masks[cell];
    const losses: number[] = [];
    for (const peer of this.peers[cell]) if (masks[peer] & bit) losses.push(peer, bit);
    if (!losses.length) return undefined;
    return {
      losses,
      tacit: true,
      explain: (wanted) => ({
        technique: TACIT,
        needs: Lost.of(this.placing(cell, bit)),
        origin: [...wanted.keys()].map((peer) => this.whySees(cell, peer)),
        cells: [],
        words: () => '',
      }),
    };
  }

  /** The digits that a cell cannot hold because of those written in it and around it. */
  tacitlyLost(cell: Cell, masks: Masks): Digits {
    if (this.isPlaced(cell, masks)) return ~masks[cell];
    let lost = 0;
    for (const peer of this.peers[cell]) if (this.isPlaced(peer, masks)) lost |= masks[peer];
    return lost;
  }

  /** Why two cells differ: a row, column or region if that will do, since those are stated first. */
  whySees(a: Cell, b: Cell): Origin {
    const { distinctGroups, distinctPairs } = this.model;
    const hasBoth = ({ cells }: Group): boolean => cells.includes(a) && cells.includes(b);
    return (distinctGroups.find(hasBoth) ?? distinctPairs.find(hasBoth))?.origin ?? [];
  }

  /** Why each of some cells differs from each of some others. */
  whyAllSee(cells: Iterable<Cell>, others: readonly Cell[]): Origin {
    return [...cells].flatMap((a) => others.filter((b) => b !== a).map((b) => this.whySees(a, b)));
  }
}

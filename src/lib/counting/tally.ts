import type { Solution, Stage } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { type Packed, unpack } from './packed.ts';
import { verified } from './verified.ts';

/** The cap on memory: this many different digit grids, and as many tilings, are told apart. */
export const DISTINCT_CAP = 250_000;

export interface Count {
  readonly solutions: number;
  readonly digitGrids: number;
  /** Null in a ruleset without tiles. */
  readonly tilings: number | null;
  /** The search ran to its end. Otherwise every figure means "at least". */
  readonly exact: boolean;
  /** `digitGrids` or `tilings` has reached `DISTINCT_CAP`, and means "at least" even in an exact count. */
  readonly capped: boolean;
  /** One solution, which has passed the rules' own checks. */
  readonly first: Solution | null;
  /** A sketch's solutions are ways to complete it, and 1 does not mean unique. */
  readonly stage: Stage;
  /** Spent building the model and searching. */
  readonly ms: number;
}

/** Adds up the solutions of one board, whichever threads found them. */
export class Tally {
  solutions = 0;
  /** The first solutions, in the order they came. */
  readonly kept: Packed[] = [];
  private readonly board: Board;
  private readonly keep: number;
  private readonly tiled: boolean;
  private readonly digitGrids = new Set<string>();
  private readonly tilings = new Set<string>();
  private first: Solution | null = null;

  constructor(board: Board, keep = 1) {
    this.board = board;
    this.keep = keep;
    this.tiled = board.ruleset.tiling !== undefined;
  }

  /** How many more solutions it needs spelled out, rather than just counted. */
  get wanted(): number {
    const tellsApart = this.tiled && Math.min(this.digitGrids.size, this.tilings.size) < DISTINCT_CAP;
    return tellsApart ? Infinity : this.keep - this.kept.length;
  }

  add(found: number, solutions: readonly Packed[]): void {
    const { digitGrids, tilings, kept } = this;
    const cellCount = this.board.grid.cells.length;
    this.solutions += found;
    for (const packed of solutions) {
      if (kept.length < this.keep) kept.push(packed);
      if (!this.tiled) continue;
      if (digitGrids.size < DISTINCT_CAP) digitGrids.add(packed.slice(0, cellCount));
      if (tilings.size < DISTINCT_CAP) tilings.add(packed.slice(cellCount));
    }
  }

  count(exact: boolean, ms: number): Count {
    const { board, solutions, tiled, digitGrids, tilings } = this;
    if (solutions) this.first ??= verified(board, unpack(this.kept[0], board.size));
    return {
      solutions,
      digitGrids: tiled ? digitGrids.size : solutions,
      tilings: tiled ? tilings.size : null,
      exact,
      capped: Math.max(digitGrids.size, tilings.size) >= DISTINCT_CAP,
      first: this.first,
      stage: board.stage,
      ms,
    };
  }
}

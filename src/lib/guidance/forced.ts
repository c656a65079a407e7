import type { Cell } from '../puzzle/grid.ts';
import type { Board } from '../rules/board.ts';
import { Traits } from '../counting/traits.ts';

/** What is known of a trait. Each is more knowledge than the one before, or cannot occur with it. */
export const UNSETTLED = 0;
export const POSSIBLE = 1; // in one solution at least
export const IN_SEVERAL = 2;
export const IN_JUST_ONE = 3;
export const IMPOSSIBLE = 4;

/** One of the above for each trait. */
export type Standings = Uint8Array;

/** Adds to `standings` what another thread knows, and says whether that was news. */
export function mergeStandings(standings: Standings, other: Standings): boolean {
  let changed = false;
  other.forEach((standing, trait) => {
    if (standing <= standings[trait]) return;
    standings[trait] = standing;
    changed = true;
  });
  return changed;
}

export interface Candidate {
  readonly digit: number;
  /** A `finishing` digit is in just one of several solutions, so giving it leaves that one. */
  readonly is: 'unsettled' | 'possible' | 'finishing';
}

/** An `open` edge is a join in some solutions and a border in others. */
export type EdgeState = 'join' | 'border' | 'open' | 'unsettled';

/** What holds in every solution of a board, as far as that is settled. */
export interface Forced {
  /** For each cell, the digits that are not impossible. */
  readonly candidates: readonly (readonly Candidate[])[];
  /** By edge number. Empty without a tiling. */
  readonly edges: readonly EdgeState[];
  /** The tiles that every solution has. */
  readonly tiles: readonly (readonly Cell[])[];
  /** The cells that no solution covers. */
  readonly uncovered: readonly Cell[];
  /** How many digits, joins and borders are not yet known to be possible or impossible. */
  readonly unsettled: number;
}

export function readStandings(board: Board, standings: Standings): Forced {
  const { grid, ruleset } = board;
  const traits = new Traits(board);
  const isImpossible = (trait: number): boolean => standings[trait] === IMPOSSIBLE;
  const hasSeveral = standings.includes(IN_SEVERAL);

  const candidatesOf = (cell: Cell): Candidate[] => {
    const digits = Array.from({ length: grid.size }, (_, index) => index + 1);
    const left = digits.filter((digit) => !isImpossible(traits.digit(cell, digit)));
    return left.map((digit) => {
      const standing = standings[traits.digit(cell, digit)];
      if (standing === UNSETTLED) return { digit, is: 'unsettled' };
      const finishes = standing === IN_JUST_ONE && (hasSeveral || left.length > 1);
      return { digit, is: finishes ? 'finishing' : 'possible' };
    });
  };
  const stateOf = (edge: number): EdgeState => {
    const [join, border] = [traits.edge(edge, true), traits.edge(edge, false)];
    if (isImpossible(join)) return 'border';
    if (isImpossible(border)) return 'join';
    return standings[join] === UNSETTLED || standings[border] === UNSETTLED ? 'unsettled' : 'open';
  };

  const edges = ruleset.tiling ? grid.edges.map((_, edge) => stateOf(edge)) : [];
  const always = (covered: boolean): Cell[] =>
    grid.cells.filter((cell) => isImpossible(traits.cover(cell, !covered)));
  return {
    candidates: grid.cells.map(candidatesOf),
    edges,
    tiles: certainTiles(board, edges, always(true)),
    uncovered: always(false),
    unsettled: standings.filter((standing) => standing === UNSETTLED).length,
  };
}

/** The groups of cells held together by certain joins that have certain borders all round. */
function certainTiles({ grid }: Board, edges: readonly EdgeState[], covered: readonly Cell[]): Cell[][] {
  const between = (a: Cell, b: Cell): EdgeState => edges[grid.edgeBetween(a, b)];
  const waiting = new Set(covered);
  const tiles: Cell[][] = [];
  for (const first of waiting) {
    const tile = new Set([first]);
    for (const cell of tile) {
      waiting.delete(cell);
      for (const other of grid.neighbours[cell]) if (between(cell, other) === 'join') tile.add(other);
    }
    const isClosed = (cell: Cell): boolean =>
      grid.neighbours[cell].every((other) => tile.has(other) || between(cell, other) === 'border');
    if ([...tile].every(isClosed)) tiles.push([...tile].sort((a, b) => a - b));
  }
  return tiles;
}

/** The cells whose digit is known to differ between solutions. */
export function openCells({ candidates }: Forced): Cell[] {
  return candidates.flatMap((digits, cell) =>
    digits.filter(({ is }) => is !== 'unsettled').length > 1 ? [cell] : [],
  );
}

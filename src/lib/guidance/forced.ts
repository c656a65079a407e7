import { Traits } from '../counting/traits.ts';
import { HIDDEN_LAYERS } from '../rules/layers.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { Board } from '../rules/board.ts';
import { type Flag, type FlagState, placeCount } from '../rules/core/layer.ts';
import type { CertainLayers } from '../rules/layers.ts';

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

/** What holds in every solution of a board, as far as that is settled. */
export interface Forced extends CertainLayers {
  /** For each cell, the digits that are not impossible. */
  readonly candidates: readonly (readonly Candidate[])[];
  /** How many traits are not yet known to be possible or impossible. */
  readonly unsettled: number;
}

export function readStandings(board: Board, standings: Standings): Forced {
  const { grid, layers } = board;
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
  const statesOf = (flag: Flag): FlagState[] =>
    Array.from({ length: placeCount(flag.per, grid) }, (_, place) => {
      const [yes, no] = [true, false].map((holds) => standings[traits.flag(flag, place, holds)]);
      if (yes === IMPOSSIBLE) return 'never';
      if (no === IMPOSSIBLE) return 'always';
      return yes === UNSETTLED || no === UNSETTLED ? 'unsettled' : 'open';
    });
  const certain = HIDDEN_LAYERS.map((layer) =>
    layer.certain(
      layer.flags.map((flag) => (layers.includes(layer) ? statesOf(flag) : [])),
      board,
    ),
  );
  return {
    candidates: grid.cells.map(candidatesOf),
    ...(Object.assign({}, ...certain) as CertainLayers),
    unsettled: standings.filter((standing) => standing === UNSETTLED).length,
  };
}

/** The cells whose digit is known to differ between solutions. */
export function openCells({ candidates }: Forced): Cell[] {
  return candidates.flatMap((digits, cell) =>
    digits.filter(({ is }) => is !== 'unsettled').length > 1 ? [cell] : [],
  );
}

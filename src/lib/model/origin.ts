import type { Cell } from '../puzzle/grid.ts';
import type { Clue } from '../puzzle/puzzle.ts';

export type HouseType = 'row' | 'column' | 'region';

/** One thing that a puzzle states. */
export type Source =
  /** Each cell holds one digit. */
  | { readonly type: 'cells' }
  | {
      readonly type: 'house';
      readonly house: HouseType;
      readonly index: number;
      readonly cells: readonly Cell[];
    }
  | { readonly type: 'clue'; readonly clue: Clue<Cell> }
  /** A rule of the ruleset. Its words are made only if someone asks. */
  | { readonly type: 'rule'; readonly id: string; sentence(): string };

/** Where a constraint came from: one source, or the several that it was merged or derived from. */
export type Origin = Source | readonly Origin[];

export const CELLS: Source = { type: 'cells' };

export function sourcesOf(origin: Origin): Source[] {
  // The same list often turns up many times over.
  const met = new Set<Origin>();
  const visit = (each: Origin): void => {
    if (met.has(each)) return;
    met.add(each);
    if (!('type' in each)) each.forEach(visit);
  };
  visit(origin);
  return [...met].filter((each) => 'type' in each);
}

/** Something that keeps its origin until it is written into the problem. */
export interface Sourced {
  readonly origin: Origin;
}

export const originsOf = (list: readonly Sourced[]): Origin => list.map(({ origin }) => origin);

import type { CellName, Clue } from './puzzle.ts';

/** A mirror is named for what it swaps, or for the diagonal that it lies on. */
export const SYMMETRIES = [
  'half-turn',
  'quarter-turn',
  'left-right',
  'top-bottom',
  'both-mirrors',
  'falling-diagonal',
  'rising-diagonal',
  'both-diagonals',
] as const;

export type Symmetry = (typeof SYMMETRIES)[number];

/** What the setter wants of a puzzle beyond its rules. It binds the tools, changes no count and never leaves. */
export interface Design {
  /** Clues of the puzzle, and assumptions, that no tool may remove. */
  readonly locked: readonly Clue[];
  /** No tool puts a clue on these cells, or on their edges and corners. */
  readonly barred: readonly CellName[];
  readonly symmetry?: Symmetry;
}

export const NO_DESIGN: Design = { locked: [], barred: [] };

/** A design with some fields changed. One that asks for nothing is undefined, so that it has only one form. */
export function redesigned(design: Design | undefined, change: Partial<Design>): Design | undefined {
  const { locked, barred, symmetry } = { ...NO_DESIGN, ...design, ...change };
  return locked.length || barred.length || symmetry
    ? { locked, barred, ...(symmetry && { symmetry }) }
    : undefined;
}

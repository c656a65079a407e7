import type { FormulaKind } from '../../puzzle/formula-kind.ts';
import type { Board } from '../../rules/board.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import type { Fields } from '../parsing/loose.ts';

/** A clue, whose kind the ruleset may still have to be given. */
export type Statement = Omit<PlacedClue, 'kind'> & { readonly kind: string | FormulaKind };

/** Reads one entry of a puzzle's constraints. `board` is empty but for its regions, and `all` has every entry in use. */
export type Reader = (entry: Fields, board: Board, all: readonly Fields[]) => Statement[];

/** By SudokuMaker's type numbers. */
export type Readers = Readonly<Partial<Record<number, Reader>>>;

export const switchedOn = (kind: Statement['kind']): Statement[] => [{ kind, cells: [] }];

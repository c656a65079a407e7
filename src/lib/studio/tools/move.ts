import type { Point } from '$lib/shapes/shapes.ts';
import type { Cell } from '$lib/puzzle/grid.ts';
import type { Board } from '$lib/rules/board.ts';
import { coveredCells } from '$lib/rules/core/covered-cells.ts';
import { clueKey } from '$lib/rules/identity.ts';
import type { PlacedClue } from '$lib/rules/core/kind.ts';
import { cellAt } from '../grid/spots.ts';

/** One click or drag. */
export interface Stroke {
  /** At least one, in the order they were passed. */
  readonly spots: readonly Point[];
  /** Shift or Ctrl was held. */
  readonly adding: boolean;
}

/** What a stroke is made on. */
export interface StrokeContext {
  readonly board: Board;
  /** What a new clue starts from: its kind, and any value that carries over. */
  readonly blank: PlacedClue;
  /** The clues of that kind, an unfinished one included. */
  readonly clues: readonly PlacedClue[];
  /** The clue in hand, if it is of that kind. It is `fresh` if it was just drawn rather than clicked. */
  readonly held?: { readonly clue: PlacedClue; readonly fresh: boolean };
}

/** What a stroke asks for. Whether the clues it adds are sound is judged afterwards. */
export interface Move {
  readonly remove?: readonly PlacedClue[];
  readonly add?: readonly PlacedClue[];
  readonly pick?: PlacedClue;
  readonly refusal?: string;
}

export type GestureRule = (stroke: Stroke, context: StrokeContext) => Move;

export const replace = (old: PlacedClue, clue: PlacedClue): Move => ({ remove: [old], add: [clue] });

export function isHeld(clue: PlacedClue, { held, board }: StrokeContext): boolean {
  return !!held && clueKey(held.clue, board) === clueKey(clue, board);
}

export function sameCells(a: readonly Cell[], b: readonly Cell[]): boolean {
  return a.length === b.length && a.every((cell) => b.includes(cell));
}

export function cellsOfStroke({ spots }: Stroke, { grid }: Board): Cell[] {
  return spots.flatMap((spot) => cellAt(grid, spot) ?? []);
}

/** The clues through a cell, the one in hand first. */
export function cluesThrough(cell: Cell, context: StrokeContext): PlacedClue[] {
  return context.clues
    .filter((clue) => coveredCells(clue, context.board).includes(cell))
    .sort((a, b) => Number(isHeld(b, context)) - Number(isHeld(a, context)));
}

/** A click on a cell takes its clues in turn. Nothing if it has none. */
export function pickAt(cell: Cell, context: StrokeContext): Move | undefined {
  const here = context.clues.filter((clue) => coveredCells(clue, context.board).includes(cell));
  const next = context.held?.fresh ? 0 : 1;
  const held = here.findIndex((clue) => isHeld(clue, context));
  return here.length ? { pick: here[held < 0 ? 0 : (held + next) % here.length] } : undefined;
}

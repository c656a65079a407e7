import type { Cell } from '../../../puzzle/grid.ts';
import type { Solution } from '../../../puzzle/puzzle.ts';

export const digitsIn = (cells: readonly Cell[], { digits }: Solution): number[] =>
  cells.map((cell) => digits[cell]);

export const total = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

export const allDiffer = (numbers: readonly number[]): boolean => new Set(numbers).size === numbers.length;

/** A line that crosses itself, or closes, lists a cell twice. */
export const eachOnce = (cells: readonly Cell[]): Cell[] => [...new Set(cells)];

export const inReadingOrder = (cells: readonly Cell[]): Cell[] => cells.toSorted((a, b) => a - b);

/** The fault of a clue whose cells must all differ, but outnumber the digits. */
export const crowdingFault = (cells: readonly Cell[], size: number): string | undefined =>
  new Set(cells).size > size
    ? `Its digits must all differ, so it can have at most ${size} cells.`
    : undefined;

import type { Shape } from '../../shapes/shapes.ts';
import type { FormulaKind } from '../../puzzle/formula-kind.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Fog } from '../../puzzle/puzzle.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import type { Carried } from './carried.ts';
import { digitOf, type Fields, listOf, textOf } from '../parsing/loose.ts';

/** A published puzzle as its player sees it. Every reader makes one. */
export interface Sheet {
  readonly size: number;
  readonly title: string;
  readonly author: string;
  readonly rules: string;
  readonly regions: readonly (readonly Cell[])[];
  /** Row by row, 0 for a blank. */
  readonly givens: readonly number[];
  readonly solution?: readonly number[];
  /** The kinds, beyond the standard ones, that its clues need. */
  readonly kinds?: readonly FormulaKind[];
  /** The clues that the format states in words of its own. */
  readonly clues: readonly PlacedClue[];
  /** Everything else. */
  readonly shapes: readonly Shape[];
  /** What becomes of some shapes that are written in the format and read again, if it cannot hold them as they are. */
  redrawn?(shapes: readonly Shape[]): Shape[];
  /** Which standard rules the format has words for. Where it has all, a mere drawing is not taken for one. */
  readonly names: 'all' | 'whole-grid' | 'none';
  readonly fog?: Fog;
  /** The extra field of our own links. */
  readonly carried?: Carried;
}

/** A stored answer, from a list, a text with commas, or one character a cell. Undefined if it does not fit the grid. */
export function solutionOf(value: unknown, size: number): number[] | undefined {
  const text = textOf(value).trim();
  const entries = Array.isArray(value) ? listOf(value) : text.includes(',') ? text.split(',') : [...text];
  const digits = entries.map((entry) => digitOf(entry, size));
  return digits.length === size * size && digits.some(Boolean) ? digits : undefined;
}

/** Splits a cage label of the form `key: text`, in which SudokuPad keeps a puzzle's details. */
export function detailOf(label: unknown): [key: string, text: string] | undefined {
  const match = /^([a-z]{2,30}): ?([^]*)$/i.exec(textOf(label));
  return match ? [match[1].toLowerCase(), match[2]] : undefined;
}

/** The details that cage labels hold. Several under one key are the lines of one text. */
export function detailsOf(labels: readonly unknown[]): Fields {
  const details = new Map<string, string>();
  for (const [key, text] of labels.map(detailOf).filter((detail) => detail !== undefined)) {
    details.set(key, key === 'rules' && details.has(key) ? `${details.get(key)}\n${text}` : text);
  }
  return Object.fromEntries(details);
}

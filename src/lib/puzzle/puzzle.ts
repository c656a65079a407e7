import type { Colour, Shape } from '../shapes/shapes.ts';
import type { Ruleset } from './ruleset.ts';

export const FORMAT = 'omino/1';

export const LEAST_SIZE = 3;
export const GREATEST_SIZE = 16;

/** A cell as files name it, such as `r1c1`. Row or column 0 and `size + 1` form the ring outside. */
export type CellName = string;

/** Only the final stage has the real rules. In a sketch, blank edges and cells are undecided. */
export type Stage = 'sketch' | 'final';

/**
 * Anything a setter puts on the grid. Which fields a clue uses depends on its kind.
 * `C` is how cells are written: names in a file, numbers once the clue is on a board.
 */
export interface Clue<C = CellName> {
  readonly kind: string;
  /** In order, where order matters. Empty for a rule that covers the whole grid. */
  readonly cells: readonly C[];
  readonly value?: number;
  /** Several digits, as in a quadruple. */
  readonly values?: readonly number[];
  /** Further paths or groups: an arrow's shafts, a thermometer's branches, a clone's copy. */
  readonly lines?: readonly (readonly C[])[];
  /** Where an outside clue stands. Its `cells` are those it looks along. */
  readonly from?: CellName;
  /** A printed word or letter, such as a shape's name. */
  readonly text?: string;
  /** What a decoration looks like. */
  readonly drawing?: readonly Shape[];
  /** A rule of another format that we do not know, kept as it came so that it can be written back. */
  readonly foreign?: { readonly key: string; readonly data: unknown };
  /** The clue was inferred from an imported drawing. */
  readonly guessed?: boolean;
  /** Counted, but not drawn: the setter of an imported puzzle hid it. */
  readonly invisible?: boolean;
  /** A line's colour, in place of its kind's, because the setter's rules text calls it by that. */
  readonly colour?: Colour;
  /** Left out of the count. Muting only ever relaxes a puzzle: a muted dot is undecided, not absent. */
  readonly muted?: boolean;
}

/** Once all its cells hold their right digits, it clears the fog from some others. */
export interface FogTrigger {
  readonly cells: readonly CellName[];
  readonly lights: readonly CellName[];
}

/** Hides clues from a solver until right digits clear it. It changes the solving path, and no count. */
export interface Fog {
  /** The cells that are clear at the start. */
  readonly lit: readonly CellName[];
  /** Without these, a right digit clears its own cell and the eight around it. */
  readonly triggers?: readonly FogTrigger[];
}

/** The document, exactly as a puzzle file holds it. Never changed in place: an edit makes a new one. */
export interface Puzzle {
  readonly format: typeof FORMAT;
  readonly title?: string;
  readonly author?: string;
  readonly size: number;
  /** A preset's name, or the rules spelled out. */
  readonly ruleset: string | Ruleset;
  /** Absent means final. */
  readonly stage?: Stage;
  /** Replaces the ruleset's boxes. Empty means none. */
  readonly regions?: readonly (readonly CellName[])[];
  readonly clues: readonly Clue[];
  readonly fog?: Fog;
  /** The setter's own wording of the rules. When absent, the text is generated. */
  readonly rules?: string;
  /** The setter's private notes, never published. */
  readonly notes?: string;
  /** The answer an imported link carried, row by row, 0 for a blank. No count relies on it. */
  readonly solution?: readonly number[];
  /** The rules text and the answer came with a link, and nobody has yet confirmed that the clues say the same. */
  readonly imported?: {
    /** The sentences that were not understood, but that the setter has seen to. */
    readonly settled?: readonly string[];
    /** The answer broke the rules as they were first read. */
    readonly misfit?: boolean;
    /** The name of the preset that the text was taken to describe. */
    readonly ruleset?: string;
  };
}

/** A digit grid, row by row, together with a list of values for each hidden layer. */
export interface Solution {
  readonly digits: readonly number[];
  /** Each cell's tile, numbered from 0 in reading order, or `NO_TILE`. Null in a ruleset without tiles. */
  readonly tiles: readonly number[] | null;
  /** For each cell, 1 if it is shaded and 0 if not. Absent in a ruleset without a shading. */
  readonly shading?: readonly number[];
}

export const NO_TILE = -1;

/** The field of a solution that holds a hidden layer. */
export type LayerField = Exclude<keyof Solution, 'digits'>;

/** A solution before any layer is filled in. */
export const digitsAlone = (digits: readonly number[]): Solution => ({ digits, tiles: null });

/** For each hidden layer, in how many ways a puzzle's solutions fill it. */
export interface LayerCounts {
  /** Null in a ruleset without tiles. */
  readonly tilings: number | null;
  /** Null in a ruleset without a shading. Every count has it, but one that is built by hand need not. */
  readonly shadings?: number | null;
}

import type { Random } from '../../engine/random.ts';
import type { Digits } from '../../model/digits.ts';
import type { Model } from '../../model/model.ts';
import type { Cell, Grid } from '../../puzzle/grid.ts';
import type { CellName, Clue, Solution, Stage } from '../../puzzle/puzzle.ts';
import type { Ruleset } from '../../puzzle/ruleset.ts';
import type { Shape } from '../../shapes/shapes.ts';

/** A clue on a board, its cells as numbers. */
export type PlacedClue = Clue<Cell>;

/** What a rule can see of a puzzle. `Board` provides it, and stands above the rules because it looks them up. */
export interface BoardView {
  readonly grid: Grid;
  readonly size: number;
  readonly ruleset: Ruleset;
  readonly stage: Stage;
  /** Boxes or irregular regions. One with fewer than `size` cells only forbids repeats. */
  readonly regions: readonly (readonly Cell[])[];
  /** Every clue, muted ones too, in the order of the puzzle's. */
  readonly clues: readonly PlacedClue[];
  cell(name: CellName): Cell;
  kindOf(clue: { readonly kind: string }): ClueKind;
  /** The clues of some kinds, muted ones too. */
  cluesOf(...kinds: readonly string[]): PlacedClue[];
}

/** Everything the studio knows about one kind of clue. The palette, help, screen and exports derive from it. */
export interface ClueKind {
  /** The `kind` of its clues in a file. */
  readonly id: string;
  readonly name: string;
  readonly group: KindGroup;
  /** The key that picks its tool, if it has one. */
  readonly key?: string;
  readonly gesture: Gesture;
  readonly order: CellOrder;
  /** Its clues are only drawn, and the count leaves them out. */
  readonly decorative?: boolean;
  /** Its clues are the setter's working, and no published puzzle shows them. */
  readonly unpublished?: boolean;
  /** Only an import makes its clues: it has no tool, and they need not fit its gesture. */
  readonly imported?: boolean;
  /** Swapping the colours of a shading may break one of its clues. Without such a clue, the swap is the same solution. */
  readonly tellsColours?: boolean;

  /** The kinds whose clues' places it reads. Adding or deleting one of those changes what its own clues say. */
  readonly reads?: readonly string[];

  /** The rule, for the rules text and the help. `clues` are those in use, and may be none. */
  sentence(board: BoardView, clues: readonly PlacedClue[]): string;
  /** What a puzzle's rules say of it, if not just that sentence: also what is not given, for instance. May be empty. */
  paragraph?(board: BoardView, clues: readonly PlacedClue[]): string;
  /** Over that paragraph, if not its name. Paragraphs with one heading are joined. */
  heading?(board: BoardView, clues: readonly PlacedClue[]): string;
  /** What is wrong with a clue, beyond not fitting the gesture. */
  fault?(clue: PlacedClue, board: BoardView): string | undefined;
  /** Tells the model what the clue demands. */
  constrain(clue: PlacedClue, model: Model, board: BoardView): void;
  /** Tests a finished solution, plainly. Shares no logic with `constrain`, so that each checks the other. */
  check(clue: PlacedClue, solution: Solution, board: BoardView): boolean;
  /** For a rule of the whole grid that holds place by place: its check in pieces, which show where it is broken. */
  localChecks?(solution: Solution, board: BoardView): LocalCheck[];
  /**
   * What a solver would note of the clue, given its cells' candidates, such as "holds 1 and 2". It follows the clue's
   * name in a step of the solving path, which has a plainer sentence for a kind without one.
   */
  reading?(clue: PlacedClue, candidates: (cell: Cell) => Digits, board: BoardView): string | undefined;
  /**
   * What a solver can tell of a clue that is partly under fog, from the part that shows. A kind without this says
   * nothing until all of a clue shows.
   */
  glimpses?(clue: PlacedClue, isLit: IsLit, board: BoardView): Glimpse[];
  draw(clue: PlacedClue, board: BoardView): Shape[];
  /** A random clue that fits the board, if any does. The property tests and the palette's icons use it. */
  sample(random: Random, board: BoardView): PlacedClue | undefined;

  /** Every clue of this kind worth suggesting that is true of a solution. */
  propose?(solution: Solution, board: BoardView): PlacedClue[];
  /** Under the board's final rules a solution dictates where these clues are: none can be added or spared. */
  dictated?(board: BoardView): boolean;
  /** For a kind that says "nothing here": the clues that the final rules imply at every blank place. */
  implied?(board: BoardView): PlacedClue[];

  readonly fpuzzles?: FPuzzlesMapping;
  /** How a sentence of somebody else's rules names the kind, so that their drawing can be read as it. */
  readonly words?: RegExp;
  /** For a line that counts a cell as often as it passes it: lines that say what a walk over a forked one means. */
  unfork?(walk: readonly Cell[], board: BoardView): Cell[][];
  /** Setters draw it this way for nothing else, so a like drawing is taken for it even if no rules name it. */
  readonly customary?: boolean;
}

export interface LocalCheck {
  readonly cells: readonly Cell[];
  holds(): boolean;
}

/** Whether a cell is clear of fog. */
export type IsLit = (cell: Cell) => boolean;

/** One piece of a clue that shows through fog. */
export interface Glimpse {
  /** The clue, cut down to that piece. */
  readonly part: PlacedClue;
  /** What the piece demands, if that is less than a whole clue like it would. */
  constrain?(model: Model): void;
}

/**
 * Which listings of a clue's `cells` mean the same: only this one, as on a thermometer; also its reverse, as on a
 * whispers line; or any, as in a cage.
 */
export type CellOrder = 'fixed' | 'reversible' | 'free';

export type KindGroup =
  'tiling' | 'shading' | 'cells' | 'edges' | 'cages' | 'lines' | 'outside' | 'grid' | 'decoration';

/** How a clue is placed, and so which cells it may have. */
export interface Gesture {
  readonly place:
    | 'digit' // typed into the selected cells
    | 'cell' // a click in a cell
    | 'rays' // a cell in `cells`; each of `lines` is an arrow, `[cell, neighbour]`, in one of eight directions
    | 'edge' // a click between two cells
    | 'corner' // a click where four cells meet
    | 'point' // a click in a cell, on an edge or on a corner: one, two or four cells
    | 'area' // a drag over cells, in any order
    | 'line' // a drag along cells, diagonal steps included
    | 'tree' // a line in `cells`; each of `lines` is a branch, written in full from the same first cell
    | 'arrow' // a bulb in `cells`; each of `lines` is a shaft that starts on it
    | 'copy' // an area in `cells`, and the same area moved, cell for cell, in `lines[0]`
    | 'side' // a click outside, looking along a row or column
    | 'diagonal' // a click outside, looking along a diagonal
    | 'switch'; // on or off for the whole grid
  /** On an edge: it points from `cells[0]` to `cells[1]`, and a second click turns it round. */
  readonly directed?: boolean;
  /** The kinds that it contradicts in one place, and so replaces there, and they it. */
  readonly replaces?: readonly string[];
  /** What is typed after placing it. */
  readonly entry?: Entry;
}

export type Entry =
  | { readonly field: 'value'; readonly optional?: boolean; range(size: number): readonly [number, number] }
  | { readonly field: 'values'; readonly most?: number }
  | {
      readonly field: 'text';
      readonly choices?: readonly string[];
      /** The text is a list of numbers, such as "3 ? 12". */
      readonly numbers?: boolean;
    };

/** One item of an f-puzzles list, in that format's own spelling. */
export type FPuzzlesEntry = Readonly<Record<string, unknown>>;

export type FPuzzlesMapping =
  /** `key: true`, on any board where that `fits` the kind's meaning. It is read as the first kind to name it. */
  | { readonly flag: string; fits?(board: BoardView): boolean }
  /** A member of the `negative` list. */
  | { readonly negative: string }
  | {
      readonly key: string;
      /** Plain f-puzzles ignores the key, so the drawing goes along as a twin with this `fromConstraint`. */
      twin?(clue: PlacedClue, grid: Grid): string;
      /** A clue with the same meaning to write in its stead, where other solvers would misread this one. */
      restate?(clue: PlacedClue, board: BoardView): PlacedClue;
      /** The part of a clue's rule that the site's checker misses, to follow "does not check". */
      unchecked?(clue: PlacedClue): string | undefined;
      write(clue: PlacedClue, grid: Grid): FPuzzlesEntry;
      /** Undefined if the entry is malformed, or belongs to another kind with the same key. */
      read(entry: FPuzzlesEntry, grid: Grid): PlacedClue[] | undefined;
    };

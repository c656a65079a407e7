import type { Literal } from '../../engine/literal.ts';
import type { Store } from '../../engine/store.ts';
import type { Isolated } from '../../model/isolated.ts';
import type { Model } from '../../model/model.ts';
import type { Cell, Grid } from '../../puzzle/grid.ts';
import type { LayerCounts, LayerField, Solution } from '../../puzzle/puzzle.ts';
import type { Ruleset } from '../../puzzle/ruleset.ts';
import type { Shape } from '../../shapes/shapes.ts';
import type { BoardView, ClueKind, KindGroup } from './kind.ts';
import type { Violation } from './violation.ts';

/** Whether something is said of each cell or of each edge. Either goes by its number, its place. */
export type Per = 'cell' | 'edge';

export const placeCount = (per: Per, grid: Grid): number => (per === 'cell' ? grid.cells : grid.edges).length;

export const cellsAt = (per: Per, place: number, grid: Grid): readonly Cell[] =>
  per === 'cell' ? [place] : grid.edges[place];

/** A layer of one solution: for each place a small whole number, -1 at the least. */
export type Values = readonly number[];

/** The same where some places are still open. */
export type SomeValues = readonly (number | undefined)[];

/** A question of yes or no that a layer answers at every place, such as "is this edge a join?". */
export interface Flag {
  readonly per: Per;
  holds(values: Values, place: number, grid: Grid): boolean;
}

/** A kind whose clue just says whether a flag holds at its place, as a wall says that an edge is no join. */
export interface Statement {
  readonly kind: string;
  readonly flag: Flag;
  readonly holds: boolean;
  /** It shows a value outright, as a given digit does. Setters use as few as they can. */
  readonly isGiven?: boolean;
}

/** A flag at one place, over all solutions. If `open`, it holds in some and not in others. */
export type FlagState = 'always' | 'never' | 'open' | 'unsettled';

/** An `open` edge is a join in some solutions and a border in others. */
export type EdgeState = 'join' | 'border' | 'open' | 'unsettled';

/** A layer as the engine sees it. */
export interface LayerFacts {
  /** By flag, and then by place: the literal that it holds. */
  readonly literals: readonly (readonly Literal[])[];
  /** Its values in the solution that the search has just found. */
  read(store: Store): Values;
  /** What a clue that was stated in isolation says outright of this layer. */
  literalsFor?(clue: Isolated): Literal[];
}

/** On a board where it holds, values and their image are one solution, and just one of the two is normal. */
export interface Symmetry {
  holds(board: BoardView): boolean;
  /** With a clue of such a kind it does not hold. */
  isBrokenBy(kind: ClueKind): boolean;
  apply(values: Values): Values;
}

/** A short paragraph of the rules. */
export interface Section {
  readonly heading: string;
  readonly text: string;
}

/** What is certain of a layer, as the command prints it. */
export interface LayerReport {
  /** They join the JSON's `forced`. */
  readonly fields: object;
  readonly lines: readonly string[];
  /** By edge, to be drawn between the candidates. */
  readonly edges?: readonly EdgeState[];
}

/**
 * Something that a solution has beside its digits, such as a tiling. A method that takes a board is called only if
 * the board has the layer, unless it says otherwise. `Certain` is its share of what is forced.
 */
export interface Layer<Certain = object> {
  readonly field: LayerField;
  readonly countField: keyof LayerCounts;
  /** What one way to fill it is called, as in "4 tilings". */
  readonly noun: string;
  readonly per: Per;
  /** Together they must fix its values. Forced facts, differences and a solution's literals are made of them. */
  readonly flags: readonly Flag[];
  isIn(ruleset: Ruleset): boolean;
  /** Whether these rules make its values follow from the other layers'. */
  isImplied?(ruleset: Ruleset): boolean;

  /** The group of the kinds that speak of it. */
  readonly group?: KindGroup;
  /** Together they can single out any values. Guidance resorts to them when other clues cannot. */
  readonly statements?: readonly Statement[];
  /** The clue kinds that it brings. */
  kinds(ruleset: Ruleset): ClueKind[];
  /** The ids of those that its rules lean on, which the rules text explains even before one is placed. */
  essentialKinds?(board: BoardView): string[];
  paragraphs(board: BoardView): string[];
  /** The same for a puzzle's rules: headed, and silent about clues that it lacks. By default its noun heads them. */
  sections?(board: BoardView): Section[];
  /** The cells that it leaves out. */
  holes?(board: BoardView): Cell[];

  /** Tells the model what its rules demand, each under its own origin, before any clue speaks. */
  constrain(board: BoardView, model: Model): void;
  /**
   * Builds its search, once every clue has spoken. `method` picks one of its ways to search, for tests. `literalsOf`
   * gives those of an earlier layer's flag, by place.
   */
  build(
    board: BoardView,
    model: Model,
    method: string | undefined,
    literalsOf: (flag: Flag) => readonly Literal[],
  ): LayerFacts;
  /** Which kinds can go behind a switch, if not all. `stated` gives the board's unfinished model. */
  switchable?(board: BoardView, stated: () => Model): (kind: ClueKind) => boolean;
  /** Before `build`: takes over what an isolated clue demands of it, to hold whenever a literal does. */
  demandWhen?(when: Literal, clue: Isolated, model: Model): void;

  /** Shares no logic with `constrain` and `build`. */
  violations(solution: Solution, board: BoardView): Violation[];
  /** The values that clues give outright, if its clues can. */
  givenValues?(board: BoardView): SomeValues;
  /** The rules that those break, however the other places are filled. */
  breaks?(given: SomeValues, board: BoardView): Violation[];
  /** Whether values are written as the search writes them. If not, a count would take them for another solution. */
  isNormal(values: Values, board: BoardView): boolean;
  readonly symmetry?: Symmetry;

  /** From the states by flag and place. On a board without the layer each flag has none. */
  certain(states: readonly (readonly FlagState[])[], board: BoardView): Certain;
  /** Also asked on a board without the layer, so that the JSON always has the same fields. */
  report(certain: Certain, grid: Grid): LayerReport;

  draw(values: Values, board: BoardView): Shape[];
  /** If it divides the grid into areas: a number for each cell's. The terminal outlines them. */
  areas?(values: Values): Values;
  /** One character to print after a cell's digit in the terminal. */
  sign?(values: Values, cell: Cell): string | undefined;
  /** What a screen reader says after a cell's digit, such as "in tile 3". */
  cellWords(values: Values, cell: Cell): string | undefined;
}

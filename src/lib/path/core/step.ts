import type { CellName, Clue } from '../../puzzle/puzzle.ts';

/** From the easiest to the hardest. */
export const TIERS = ['rule', 'pattern', 'what-if', 'cases', 'search'] as const;

export type Tier = (typeof TIERS)[number];

/** How long what-ifs and cases are looked for, unless someone says otherwise. On a few puzzles that has no end in sight. */
export const PATIENCE_MS = 60_000;

export type CellPair = readonly [CellName, CellName];

/** Things that a solver can know. A list is left out where it would be empty. */
export interface Facts {
  places?: { readonly cell: CellName; readonly digit: number }[];
  removes?: { readonly cell: CellName; readonly digits: readonly number[] }[];
  joins?: CellPair[];
  borders?: CellPair[];
  /** Cells that do not touch, and are in one tile or are not. */
  together?: CellPair[];
  apart?: CellPair[];
  shaded?: CellName[];
  unshaded?: CellName[];
  /** Cells that are in some tile, and cells that are in none, where the rules leave that open. */
  covers?: CellName[];
  uncovers?: CellName[];
  /** Groups of cells that are not a tile. */
  excludes?: (readonly CellName[])[];
  /** The sizes that the tile on a cell does not have. */
  sizes?: { readonly cell: CellName; readonly not: readonly number[] }[];
  /** The tile on a cell is one of these. */
  choices?: { readonly cell: CellName; readonly tiles: readonly (readonly CellName[])[] }[];
}

const SORTS: Readonly<Record<keyof Facts, true>> = {
  places: true,
  removes: true,
  joins: true,
  borders: true,
  together: true,
  apart: true,
  shaded: true,
  unshaded: true,
  covers: true,
  uncovers: true,
  excludes: true,
  sizes: true,
  choices: true,
};

export const FACT_SORTS = Object.keys(SORTS) as readonly (keyof Facts)[];

/** All that a step rests on. */
export interface Premises {
  readonly known: Facts;
  readonly clues: readonly Clue[];
  /** The sentences of the ruleset's own rules. */
  readonly rules: readonly string[];
  /** Where to look. */
  readonly cells: readonly CellName[];
}

/** Its own facts are what it concludes. A step that concludes nothing has found a contradiction. */
export interface PathStep extends Facts {
  readonly tier: Tier;
  /** What solvers call it, such as "Hidden single". */
  readonly technique: string;
  /** At most 400 characters. */
  readonly text: string;
  /** The chains in words, a line for each link. */
  readonly because?: readonly string[];
  /** For each assumption that it tries: that assumption as a first step, and then what follows. */
  readonly chains?: readonly (readonly PathStep[])[];
  /** Candidates that go without saying, since their cells see a digit that it places. */
  readonly clears?: Facts['removes'];
  /** The cells from which its digits clear the fog. */
  readonly lights?: readonly CellName[];
  /** The tiles that it chooses among, where they are few. */
  readonly tiles?: readonly (readonly CellName[])[];
  readonly uses: Premises;
  /** How hard it is to find, with a single as 1. */
  readonly effort: number;
  /** How many of the path's steps could be taken at this point, itself among them. */
  readonly onOffer: number;
}

/** The technique of a search step under fog that nothing in sight proves. */
export const GUESS = 'Guess';

/** The same, where the whole of a clue that partly shows would prove it. A person may work out how that goes on. */
export const POSSIBLE_GUESS = 'Possible guess';

export const isGuess = ({ technique }: PathStep): boolean =>
  technique === GUESS || technique === POSSIBLE_GUESS;

/** The place of the first sure guess, or else of the first possible one. -1 if there is neither. */
export function firstGuess(steps: readonly PathStep[]): number {
  const sure = steps.findIndex(({ technique }) => technique === GUESS);
  return sure < 0 ? steps.findIndex(isGuess) : sure;
}

/** The technique of the step that says which colour is which, where nothing tells them apart. It is no deduction. */
export const NAMING = 'Naming the colours';

export function addFact<Sort extends keyof Facts>(
  facts: Facts,
  sort: Sort,
  fact: NonNullable<Facts[Sort]>[number],
): void {
  ((facts[sort] ??= []) as unknown[]).push(fact);
}

/** How an unknown of the values 1 and 2 is noted: as one sort of fact once it has lost each. At a contradiction it is both. */
export const noting =
  <Sort extends keyof Facts>(
    withoutFirst: Sort,
    withoutSecond: Sort,
    fact: NonNullable<Facts[Sort]>[number],
  ) =>
  (facts: Facts, lost: number): void => {
    if (lost & 1) addFact(facts, withoutFirst, fact);
    if (lost & 2) addFact(facts, withoutSecond, fact);
  };

/** All that some steps conclude, as one set of facts. */
export function factsOfSteps(steps: readonly Facts[]): Facts {
  return Object.fromEntries(
    FACT_SORTS.map((sort) => [sort, steps.flatMap((step): unknown[] => step[sort] ?? [])]),
  );
}

import type { Literal } from '../engine/literal.ts';
import { Search } from '../engine/search.ts';
import { leastDigit } from '../model/digits.ts';
import { Model } from '../model/model.ts';
import { lawOfLeftovers } from '../model/sums/irregular.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import type { Flag, LayerFacts } from '../rules/core/layer.ts';
import { solutionWith } from '../rules/layer-values.ts';
import { stateRules } from './state.ts';

/** A board as the engine sees it. The same board always compiles to the same literals. */
export interface Compiled {
  readonly board: Board;
  readonly search: Search;
  /** The literal that a cell holds a digit. */
  holds(cell: Cell, digit: number): Literal;
  /** The literal that a flag of one of the board's layers holds at a place. */
  flagged(flag: Flag, place: number): Literal;
  /** The solution that the search has just found. */
  solution(): Solution;
}

export interface Built {
  readonly board: Board;
  readonly model: Model;
  /** For each of the board's layers. */
  readonly facts: readonly LayerFacts[];
}

/** The one compiler, from a board's rules to items, options and pruners. Each layer picks its method unless told. */
export function buildModel(board: Board, method?: string): Built {
  return completeModel(board, stateRules(board), method);
}

/** Once every rule has spoken: merges and derives what speeds the search, and builds the hidden layers. */
export function completeModel(board: Board, model: Model, method?: string): Built {
  model.finish();
  for (const { origin, pruner } of lawOfLeftovers(model)) model.from(origin, () => model.prune(pruner));
  model.startPointing();
  const facts: LayerFacts[] = [];
  const flags = board.layers.flatMap((layer) => layer.flags);
  const literalsOf = (flag: Flag): readonly Literal[] =>
    facts.flatMap((own) => own.literals)[flags.indexOf(flag)];
  for (const layer of board.layers) facts.push(layer.build(board, model, method, literalsOf));
  return { board, model, facts };
}

/** Builds a board's model and sets a search on it. Throws an `InputError` if the ruleset is too large. */
export function compile(board: Board, method?: string): Compiled {
  return searchOn(buildModel(board, method));
}

export function searchOn({ board, model, facts }: Built): Compiled {
  const { grid, layers } = board;
  const flags = layers.flatMap((layer) => layer.flags);
  const literals = facts.flatMap((own) => own.literals);
  const search = new Search(model.problem);
  const { store } = search;
  return {
    board,
    search,
    holds: (cell, digit) => store.is(cell, digit - 1),
    flagged: (flag, place) => literals[flags.indexOf(flag)][place],
    solution() {
      const digits = grid.cells.map((cell) => leastDigit(store.live[cell]));
      return solutionWith(digits, layers, (_, index) => facts[index].read(store));
    },
  };
}

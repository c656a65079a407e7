import { FALSE, type Literal } from '../engine/literal.ts';
import { Search } from '../engine/search.ts';
import { leastDigit } from '../model/digits.ts';
import { Model } from '../model/model.ts';
import { lawOfLeftovers } from '../model/sums/irregular.ts';
import type { TilingFacts } from '../model/tiling/facts.ts';
import { addTileLayer, type TileMethod } from '../model/tiling/layer.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { stateRules, tileSpaceOf } from './state.ts';

/** A board as the engine sees it. The same board always compiles to the same literals. */
export interface Compiled {
  readonly board: Board;
  readonly search: Search;
  /** The literal that a cell holds a digit. */
  holds(cell: Cell, digit: number): Literal;
  /** The literal that the two cells of an edge, by its number, share a tile. `FALSE` without a tiling. */
  joined(edge: number): Literal;
  /** The literal that a cell is in some tile. `FALSE` without a tiling. */
  covered(cell: Cell): Literal;
  /** The solution that the search has just found. */
  solution(): Solution;
}

export interface Built {
  readonly board: Board;
  readonly model: Model;
  readonly facts?: TilingFacts;
}

/** The one compiler, from a board's rules to items, options and pruners. It picks the tile method unless told. */
export function buildModel(board: Board, tileMethod?: TileMethod): Built {
  return completeModel(board, stateRules(board), tileMethod);
}

/** Once every rule has spoken: merges and derives what speeds the search, and builds the hidden layers. */
export function completeModel(board: Board, model: Model, tileMethod?: TileMethod): Built {
  const { tiling } = board.ruleset;
  model.finish();
  for (const { origin, pruner } of lawOfLeftovers(model)) model.from(origin, () => model.prune(pruner));
  model.startPointing();
  return { board, model, facts: tiling && addTileLayer(model, tileSpaceOf(tiling, board), tileMethod) };
}

/** Builds a board's model and sets a search on it. Throws an `InputError` if the ruleset is too large. */
export function compile(board: Board, tileMethod?: TileMethod): Compiled {
  return searchOn(buildModel(board, tileMethod));
}

export function searchOn({ board, model, facts }: Built): Compiled {
  const { grid } = board;
  const search = new Search(model.problem);
  const { store } = search;
  return {
    board,
    search,
    holds: (cell, digit) => store.is(cell, digit - 1),
    joined: (edge) => facts?.joined[edge] ?? FALSE,
    covered: (cell) => facts?.covered[cell] ?? FALSE,
    solution: () => ({
      digits: grid.cells.map((cell) => leastDigit(store.live[cell])),
      tiles: facts?.readTiles(store) ?? null,
    }),
  };
}

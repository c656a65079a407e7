import { FALSE, type Literal } from '../engine/literal.ts';
import { Search } from '../engine/search.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { constrainTiling } from '../rules/tiling/index.ts';
import { leastDigit } from './digits.ts';
import { Model } from './model.ts';
import type { TilingFacts } from './tiling/facts.ts';
import { addTileLayer, type TileMethod } from './tiling/layer.ts';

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
  readonly model: Model;
  readonly facts?: TilingFacts;
}

/** The one compiler, from a board's rules to items, options and pruners. It picks the tile method unless told. */
export function buildModel(board: Board, tileMethod?: TileMethod): Built {
  const { grid } = board;
  const { tiling } = board.ruleset;
  const model = new Model(board);
  for (const house of [...grid.rows, ...grid.columns, ...board.regions]) model.distinct(house);
  if (tiling) constrainTiling(tiling, board, model.tiles);
  for (const clue of board.activeClues()) board.kindOf(clue).constrain(clue, model);
  model.finish();
  return { model, facts: tiling && addTileLayer(model, tiling, tileMethod) };
}

/** Builds a board's model and sets a search on it. Throws an `InputError` if the ruleset is too large. */
export function compile(board: Board, tileMethod?: TileMethod): Compiled {
  return searchOn(buildModel(board, tileMethod));
}

export function searchOn({ model, facts }: Built): Compiled {
  const { board, grid } = model;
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

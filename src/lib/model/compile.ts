import type { Literal } from '../engine/literal.ts';
import { Search } from '../engine/search.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { leastDigit } from './digits.ts';
import { Model } from './model.ts';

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

/** The one compiler, from a board's rules to items, options and pruners. */
export function compile(board: Board): Compiled {
  const { grid } = board;
  const model = new Model(board);
  for (const house of [...grid.rows, ...grid.columns, ...board.regions]) model.distinct(house);
  for (const clue of board.activeClues()) board.kindOf(clue).constrain(clue, model);
  model.finish();

  const search = new Search(model.problem);
  return {
    board,
    search,
    holds: (cell, digit) => model.holds(cell, digit),
    joined: () => 1,
    covered: () => 1,
    solution: () => ({ digits: grid.cells.map((cell) => leastDigit(search.store.live[cell])), tiles: null }),
  };
}

import type { CellName } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import type { Facts } from './core/step.ts';
import { Logic } from './logic.ts';
import { TileLogic } from './tiles/tile-logic.ts';

/** One way in which a tile can still lie over a cell. */
export interface TileLeft {
  readonly cells: readonly CellName[];
  /** The ruleset's name for its shape, if it has one. */
  readonly shape?: string;
}

/** The tiles that fit over a cell, given what is known. Undefined without a tiling, or if there are too many to list. */
export function tilesLeft(board: Board, known: Facts, cell: CellName): TileLeft[] | undefined {
  const tiles = new Logic(board, known).layers.find((layer) => layer instanceof TileLogic);
  const excluded = new Set(known.excludes?.map(String));
  return tiles
    ?.tilesAt(board.cell(cell))
    ?.map(({ cells, shape }) => ({ cells: cells.map((each) => board.grid.nameOf(each)), shape: shape.name }))
    .filter(({ cells }) => !excluded.has(String(cells)));
}

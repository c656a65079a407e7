import { type Publication, publicationOf } from '../formats/publish.ts';
import { Model } from '../model/model.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';

/** A puzzle as a player gets it, with what its clues say outright. No search has a part in it. */
export interface Handout extends Publication {
  /** For each cell, those that may not hold the same digit. */
  readonly seen: readonly (readonly Cell[])[];
  /** The edges that a clue shows to part two tiles, so that the player need not draw over them. */
  readonly parted: ReadonlySet<number>;
  /** Likewise those that a clue shows to be inside a tile. */
  readonly joined: ReadonlySet<number>;
  /** The puzzle as the editor counts it, where muted clues make that another. A tester's link has none. */
  readonly counted?: Board;
}

export function handoutOf(puzzle: Puzzle): Handout {
  const publication = publicationOf(puzzle);
  const { board } = publication;
  const { grid } = board;

  // The model is left unfinished: it then holds each clue's own word, and nothing deduced from several.
  const model = new Model(board);
  for (const house of [...grid.rows, ...grid.columns, ...board.regions]) model.distinct(house);
  for (const clue of board.activeClues()) board.kindOf(clue).constrain(clue, model);
  const edgesOf = (pairs: readonly (readonly [Cell, Cell])[]): Set<number> =>
    new Set(pairs.map(([a, b]) => grid.edgeBetween(a, b)).filter((edge) => edge >= 0));
  return {
    ...publication,
    seen: grid.cells.map((cell) => model.sight.seenByAll([cell])),
    parted: edgesOf(model.tiles.apartPairs),
    joined: edgesOf(model.tiles.togetherPairs),
    counted: puzzle.clues.some(({ muted }) => muted) ? new Board(puzzle) : undefined,
  };
}

import { stateRules } from '../compiler/state.ts';
import { type Publication, publicationOf } from '../formats/publishing/publication.ts';
import { sourcesOf } from '../model/origin.ts';
import type { PairDemand } from '../model/recorded-demands.ts';
import { FoggedBoard } from '../path/fogged-board.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { litCells } from '../rules/fog.ts';

/** A puzzle as a player gets it, with what its clues say outright. No search has a part in it. */
export interface Handout extends Publication {
  /** For each cell, those that may not hold the same digit. */
  readonly seen: readonly (readonly Cell[])[];
  /** The edges that a clue shows to part two tiles, so that the player need not draw over them. */
  readonly parted: ReadonlySet<number>;
  /** Likewise those that a clue shows to be inside a tile. */
  readonly joined: ReadonlySet<number>;
  /** The same with its muted clues, as the editor counts it, if it has any. A tester's link has none. */
  readonly counted?: Board;
  /** Under fog. The givens, `seen`, `parted` and `joined` then go by what is in sight too. */
  readonly fog?: { readonly lit: readonly boolean[]; readonly inSight: Board };
}

function saidOutright(board: Board): Pick<Handout, 'seen' | 'parted' | 'joined'> {
  const { grid } = board;
  const model = stateRules(board);
  const edgesOf = (pairs: readonly PairDemand[]): Set<number> =>
    new Set(
      pairs
        .filter(({ origin }) => sourcesOf(origin)[0].type === 'clue')
        .map(({ a, b }) => grid.edgeBetween(a, b))
        .filter((edge) => edge >= 0),
    );
  return {
    seen: grid.cells.map((cell) => model.sight.seenByAll([cell])),
    parted: edgesOf(model.tiles.apartPairs),
    joined: edgesOf(model.tiles.togetherPairs),
  };
}

export function handoutOf(puzzle: Puzzle): Handout {
  const publication = publicationOf(puzzle);
  const { board } = publication;
  const muted = puzzle.clues.filter((clue) => clue.muted);
  return {
    ...publication,
    ...saidOutright(board),
    counted: muted.length
      ? new Board({ ...board.puzzle, clues: [...board.puzzle.clues, ...muted] })
      : undefined,
  };
}

/** What the fog leaves of a handout, once those of a player's digits that are in the answer have cleared some. */
export function throughFog(
  handout: Handout,
  digits: readonly number[],
  answer: readonly number[] | undefined,
): Handout {
  const { board, givens } = handout;
  if (!board.puzzle.fog) return handout;
  const lit = litCells(board, (cell) => digits[cell] === answer?.[cell]);
  const fogged = new FoggedBoard(board, lit);
  return {
    ...handout,
    ...saidOutright(fogged),
    givens: givens.map((digit, cell) => (lit[cell] ? digit : 0)),
    fog: { lit, inSight: new Board(fogged.inFull) },
  };
}

import { InputError } from '../puzzle/input-error.ts';
import { FORMAT, type Puzzle, type Solution } from '../puzzle/puzzle.ts';
import type { Ruleset } from '../puzzle/ruleset.ts';
import { Board } from './board.ts';
import { violations } from './check.ts';
import type { PlacedClue } from './core/kind.ts';
import { missingMarkers } from './tiling/markers/missing.ts';
import { requiredMarkers } from './tiling/markers/places.ts';
import { allGivenPairs, NO_DOT, pairHolds } from './tiling/common/pair-test.ts';
import { solvedTiles } from './tiling/common/solved-tile.ts';

/** Whether a half-set grid breaks the real rules just by lacking clues. */
export function hasSketchStage({ tiling }: Ruleset): boolean {
  return tiling !== undefined && allGivenPairs(tiling).length + requiredMarkers(tiling).length > 0;
}

const placeOf = ({ kind, cells }: PlacedClue): string =>
  `${kind} ${Math.min(...cells)} ${Math.max(...cells)}`;

/**
 * The final puzzle that has this solution: adds every missing marker and dot. Muted markers and dots go, and so do
 * the setter's "nothing here" marks, since a final puzzle leaves no place undecided.
 */
export function finishSketch(puzzle: Puzzle, solution: Solution): Puzzle {
  const board = new Board(puzzle);
  const { tiling } = board.ruleset;
  const [broken] = violations(board, solution);
  if (broken) throw new InputError(`That is not a solution of this sketch. ${broken.message}`);
  const final = { ...puzzle };
  delete final.stage;
  if (!tiling) return final;

  const pairs = allGivenPairs(tiling);
  const settled = [...pairs, ...requiredMarkers(tiling)].map(({ kind }) => kind);
  const kept = board.clues.filter(
    (clue) => !board.kindOf(clue).unpublished && !(clue.muted && settled.includes(clue.kind)),
  );
  const present = new Set(kept.map(placeOf));
  const markers = solvedTiles(solution, board).flatMap(
    (tile) => missingMarkers(tile, tiling, board.stage, board.clues) ?? [],
  );
  const dots = pairs
    .flatMap((pair) =>
      board.grid.edges
        .filter((edge) => pairHolds(pair, edge, solution))
        .map((cells) => ({ kind: pair.kind, cells })),
    )
    .filter((dot) => !present.has(placeOf(dot)));
  const clues = [...kept, ...markers, ...dots].map((clue) => board.name(clue));
  if (!violations(new Board({ ...final, clues }), solution).length) return { ...final, clues };
  // The solution leans on a muted "no dot" to excuse an edge from a switch for ordinary dots.
  return {
    ...final,
    clues: [...clues, ...puzzle.clues.filter(({ kind, muted }) => muted && kind === NO_DOT)],
  };
}

/** Keeps every clue, and makes the blanks undecided again. */
export const backToSketch = (puzzle: Puzzle): Puzzle => ({ ...puzzle, stage: 'sketch' });

/** A preset's empty grid, in the stage at which setting begins. */
export function blankPuzzle(ruleset: string, size: number): Puzzle {
  const puzzle: Puzzle = { format: FORMAT, size, ruleset, clues: [] };
  return hasSketchStage(new Board(puzzle).ruleset) ? backToSketch(puzzle) : puzzle;
}

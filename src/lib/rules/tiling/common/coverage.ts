import { listWords } from '../../../english/words.ts';
import type { Cell } from '../../../puzzle/grid.ts';
import type { Solution } from '../../../puzzle/puzzle.ts';
import type { Tiling } from '../../../puzzle/ruleset.ts';
import { formOfCells, isConnected } from '../../../tiles/shape.ts';
import type { BoardView, PlacedClue } from '../../core/kind.ts';
import type { Violation } from '../../core/violation.ts';
import { isCovered, type SolvedTile } from './solved-tile.ts';

export const holesOf = (board: BoardView): Cell[] =>
  board.ruleset.tiling?.holes?.map((name) => board.cell(name)) ?? [];

/** The cells that a tile may cover. */
export function tileableCells(board: BoardView): Cell[] {
  const holes = holesOf(board);
  return board.grid.cells.filter((cell) => !holes.includes(cell));
}

/** The fault of a clue that speaks of the tile in a cell that has none. */
export function holeFault({ cells }: PlacedClue, board: BoardView): string | undefined {
  const hole = holesOf(board).find((cell) => cells.includes(cell));
  return hole === undefined ? undefined : `${board.grid.nameOf(hole)} is shaded, so it is in no tile.`;
}

export function coverageSentence({ holes = [], partial }: Tiling): string {
  const shaded = holes.length === 1 ? 'the shaded cell' : 'the shaded cells';
  const named = holes.length <= 4 ? `${shaded} ${listWords(holes, 'and')}` : shaded;
  if (partial) {
    return `Tiles do not overlap, and cells may stay uncovered.${holes.length ? ` No tile covers ${named}.` : ''}`;
  }
  const exception = `, except ${named}, which still ${holes.length === 1 ? 'takes a digit' : 'take digits'}`;
  return `Every cell is in exactly one tile${holes.length ? exception : ''}.`;
}

/** What the tile layer sees to by itself: coverage, holes, and connected tiles from the catalogue. */
export function coverageViolations(
  tiling: Tiling,
  tiles: readonly SolvedTile[],
  solution: Solution,
  board: BoardView,
): Violation[] {
  const found: Violation[] = [];
  const covered = holesOf(board).filter((cell) => isCovered(solution, cell));
  if (covered.length) found.push({ rule: 'holes', message: 'A tile covers a shaded cell.', cells: covered });
  const bare = tiling.partial ? [] : tileableCells(board).filter((cell) => !isCovered(solution, cell));
  if (bare.length) found.push({ rule: 'coverage', message: 'A cell is in no tile.', cells: bare });
  for (const { cells, shape } of tiles) {
    if (shape) continue;
    found.push(
      isConnected(formOfCells(cells, board.grid))
        ? { rule: 'catalogue', message: 'A tile has a shape that is not allowed.', cells }
        : { rule: 'connected', message: 'A tile is not in one piece.', cells },
    );
  }
  return found;
}

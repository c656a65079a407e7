import type { Cell } from '../../src/lib/puzzle/grid.ts';
import { NO_TILE, type Solution } from '../../src/lib/puzzle/puzzle.ts';
import type { Board } from '../../src/lib/rules/board.ts';
import { violations } from '../../src/lib/rules/check.ts';
import { catalogueOf } from '../../src/lib/tiles/catalogue.ts';
import type { TileShape } from '../../src/lib/tiles/tile.ts';

interface Piece {
  readonly cells: readonly Cell[];
  readonly shape: TileShape;
}

/** Every Latin square that keeps the givens and the regions. */
export function* digitGrids(board: Board, digits: number[] = []): Generator<number[]> {
  const { grid, size, regions } = board;
  const cell = digits.length;
  if (cell === grid.cells.length) return yield digits;
  const peers = [...grid.rows, ...grid.columns, ...regions].filter((house) => house.includes(cell)).flat();
  const givens = board.cluesOf('given').filter(({ cells, muted }) => cells[0] === cell && !muted);
  for (let digit = 1; digit <= size; digit++) {
    if (peers.some((peer) => digits[peer] === digit) || givens.some(({ value }) => value !== digit)) continue;
    yield* digitGrids(board, [...digits, digit]);
  }
}

/** Every set of cells whose shape is in the catalogue. */
function allPieces({ grid, ruleset: { tiling } }: Board): Piece[] {
  if (!tiling) return [];
  const catalogue = catalogueOf(tiling, grid.size);
  const pieces: Piece[] = [];
  const extend = (cells: Cell[], from: Cell): void => {
    const shape = cells.length > 0 && catalogue.shapeOf(cells);
    if (shape) pieces.push({ cells, shape });
    if (cells.length === catalogue.sizes.at(-1)) return;
    for (let cell = from; cell < grid.cells.length; cell++) extend([...cells, cell], cell + 1);
  };
  extend([], 0);
  return pieces;
}

/**
 * Lays one piece on the bare grid. A violation that lies wholly inside it stays whatever the other tiles are,
 * unless it is about how often a shape is used.
 */
function canStand(piece: Piece, digits: number[], board: Board): boolean {
  const tiles = board.grid.cells.map((cell) => (piece.cells.includes(cell) ? 0 : NO_TILE));
  return !violations(board, { digits, tiles }).some(
    ({ rule, cells }) =>
      rule !== 'shape-uses' && cells.length && cells.every((cell) => piece.cells.includes(cell)),
  );
}

/** Whether the pieces laid so far leave a piece no use of its shape, or one of them may not touch it. */
function isBarred(piece: Piece, laid: Piece[], { grid, ruleset }: Board): boolean {
  if (laid.filter(({ shape }) => shape === piece.shape).length >= piece.shape.most) return true;
  const around = piece.cells.flatMap((cell) => grid.neighbours[cell]);
  const touched = laid.filter(({ cells }) => cells.some((cell) => around.includes(cell)));
  return (ruleset.tiling?.rules ?? []).some(
    (rule) =>
      rule.rule === 'no-touching' &&
      touched.some(({ shape }) =>
        rule.same === 'size' ? shape.size === piece.shape.size : shape === piece.shape,
      ),
  );
}

/** Every way to lay pieces from a cell on. */
function* tilings(board: Board, pieces: Piece[], laid: Piece[] = [], cell = 0): Generator<number[]> {
  const { grid, ruleset } = board;
  const tileAt = (at: Cell): number => laid.findIndex(({ cells }) => cells.includes(at));
  if (cell === grid.cells.length) return yield grid.cells.map(tileAt);
  const mayPass = ruleset.tiling?.partial || ruleset.tiling?.holes?.includes(grid.nameOf(cell));
  if (tileAt(cell) !== NO_TILE || mayPass) yield* tilings(board, pieces, laid, cell + 1);
  for (const piece of pieces) {
    if (piece.cells[0] !== cell || piece.cells.some((at) => tileAt(at) !== NO_TILE)) continue;
    if (isBarred(piece, laid, board)) continue;
    yield* tilings(board, pieces, [...laid, piece], cell + 1);
  }
}

/**
 * All solutions of a 3×3 or 4×4 board, by plain enumeration and `violations`. Undefined if there are more than
 * `limit` candidates to test.
 */
export function bruteForce(board: Board, limit = Infinity): Solution[] | undefined {
  const pieces = allPieces(board);
  const candidates: Solution[] = [];
  for (const digits of digitGrids(board)) {
    const standing = pieces.filter((piece) => canStand(piece, digits, board));
    for (const tiles of board.ruleset.tiling ? tilings(board, standing) : [null]) {
      if (candidates.push({ digits, tiles }) > limit) return undefined;
    }
  }
  return candidates.filter((solution) => !violations(board, solution).length);
}

/** Solutions in a form that can be compared. */
export const solutionKeys = (solutions: readonly Solution[]): string[] =>
  solutions
    .map(
      ({ digits, tiles, shading }) =>
        `${digits.join('')} ${tiles?.join() ?? ''}${shading ? ` ${shading.join('')}` : ''}`,
    )
    .sort();

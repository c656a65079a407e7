import type { TileDemands } from '../../model/tiling/demands.ts';
import type { NoTouching } from '../../puzzle/ruleset.ts';
import type { Board } from '../board.ts';
import type { Violation } from '../check.ts';
import type { SolvedTile } from './solved-tile.ts';

export const noTouchingSentence = ({ same }: NoTouching): string =>
  `Two tiles of the same ${same} never share an edge.`;

/** A tile claims each edge of its outline for its shape, so that no like tile can lie on the other side. */
export function constrainNoTouching({ same }: NoTouching, { grid }: Board, tiles: TileDemands): void {
  if (same === 'size') return tiles.separateEqualSizes();
  tiles.quota({
    claims(tile) {
      const first = tile.shape.id * grid.edges.length;
      const keys: number[] = [];
      for (const cell of tile.cells) {
        for (const other of grid.neighbours[cell]) {
          if (!tile.has(other)) keys.push(first + grid.edgeBetween(cell, other));
        }
      }
      return keys;
    },
    most: () => 1,
  });
}

export function noTouchingViolations({ rule, same }: NoTouching, tiles: readonly SolvedTile[]): Violation[] {
  const alike = (a: SolvedTile, b: SolvedTile): boolean =>
    same === 'size' ? a.cells.length === b.cells.length : a.shape !== undefined && a.shape === b.shape;
  const touch = (a: SolvedTile, b: SolvedTile): boolean =>
    a.cells.some((cell) => a.grid.neighbours[cell].some((other) => b.cells.includes(other)));
  return tiles.flatMap((a, index) =>
    tiles
      .slice(index + 1)
      .filter((b) => alike(a, b) && touch(a, b))
      .map((b) => ({
        rule,
        message: `Two tiles of the same ${same} touch.`,
        cells: [...a.cells, ...b.cells],
      })),
  );
}

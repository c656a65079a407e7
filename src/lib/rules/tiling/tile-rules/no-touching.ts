import * as v from 'valibot';
import type { Quota } from '../../../model/tile-demands.ts';
import type { Grid } from '../../../puzzle/grid.ts';
import { MAX_TILE_SIZE, tileSizeBound } from '../../../puzzle/ruleset.ts';
import type { Tile } from '../../../tiles/tile.ts';
import { choice } from '../common/form.ts';
import type { SolvedTile } from '../common/solved-tile.ts';
import type { TileRulePart } from './part.ts';

const LIKENESSES = ['shape', 'size'] as const;

export interface NoTouching {
  readonly rule: 'no-touching';
  readonly same: (typeof LIKENESSES)[number];
}

/** A tile claims each edge of its outline for its `sort`, so that no like tile can lie on the other side. */
export const outlineQuota = (grid: Grid, sort: (tile: Tile) => number): Quota => ({
  claims(tile) {
    const first = sort(tile) * grid.edges.length;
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

const touch = (a: SolvedTile, b: SolvedTile): boolean =>
  a.cells.some((cell) => a.grid.neighbours[cell].some((other) => b.cells.includes(other)));

export const noTouching: TileRulePart<NoTouching> = {
  name: 'no-touching',
  title: 'No touching',
  section: 'rules',
  fields: { same: v.picklist(LIKENESSES) },
  initial: () => ({ rule: 'no-touching', same: 'shape' }),
  sentence: ({ same }) => `Two tiles of the same ${same} never share an edge.`,
  comparesShapes: ({ same }) => same === 'shape',
  form: (rule) => [
    'Two tiles of the same',
    choice('What they share', rule.same, { shape: 'shape', size: 'size' }, (same) => ({ ...rule, same })),
    'never share an edge.',
  ],
  faults: () => [],
  renamed: (rule) => rule,
  constrain({ same }, { catalogue }, { grid }, tiles) {
    if (same === 'shape') tiles.quota(outlineQuota(grid, ({ shape }) => shape.id));
    // The search has no variable for the size of a large rectangle.
    else if (tileSizeBound(catalogue) > MAX_TILE_SIZE)
      tiles.quota(outlineQuota(grid, ({ cells }) => cells.length));
    else tiles.separateEqualSizes();
  },
  check({ same }, _tiling, _board, tiles) {
    const alike = (a: SolvedTile, b: SolvedTile): boolean =>
      same === 'size' ? a.cells.length === b.cells.length : a.shape !== undefined && a.shape === b.shape;
    return tiles.flatMap((a, index) =>
      tiles
        .slice(index + 1)
        .filter((b) => alike(a, b) && touch(a, b))
        .map((b) => ({ message: `Two tiles of the same ${same} touch.`, cells: [...a.cells, ...b.cells] })),
    );
  },
  sample: (random) => ({ rule: 'no-touching', same: random.pick(LIKENESSES) }),
};

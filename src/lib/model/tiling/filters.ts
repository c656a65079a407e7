import type { Tile } from '../../tiles/tile.ts';
import type { TileFilter } from '../tile-demands.ts';
import type { Frame } from './frame.ts';

/** Fuses all the rules' filters into one. */
export function fuseFilters({ demands, grid }: Frame): TileFilter {
  const everywhere = demands.filters.filter(({ at }) => at === undefined).map(({ filter }) => filter);
  const local = grid.cells.map((): TileFilter[] => []);
  for (const { filter, at } of demands.filters) if (at !== undefined) local[at].push(filter);

  return (tile, digits) => {
    const { cells } = tile;
    for (let at = 0; at < cells.length; at++) if (!passes(local[cells[at]], tile, digits)) return false;
    if (!passes(everywhere, tile, digits)) return false;
    for (let at = 0; at < cells.length; at++) if (digits[cells[at]] === 0) return false;
    return true;
  };
}

function passes(filters: readonly TileFilter[], tile: Tile, digits: Int32Array): boolean {
  for (let at = 0; at < filters.length; at++) if (!filters[at](tile, digits)) return false;
  return true;
}

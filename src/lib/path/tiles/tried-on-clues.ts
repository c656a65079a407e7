// A clue that asks about tiles is a test of each placement too, as a marker is.
import type { FilterDemand } from '../../model/recorded-demands.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Unknown } from '../core/knowledge.ts';
import type { Constraint } from '../core/narrowing.ts';
import { BORDER, COVERED, JOIN, TileUnknowns } from './unknowns.ts';

/** Each reads its clue with one tile's outline and digits known, and nothing else. */
export function clueFilters(tiling: TileUnknowns, clues: readonly Constraint[]): FilterDemand[] {
  const { grid, edges, pairs, covers, context } = tiling;
  const { roots } = context.knowledge;
  const masks = [...roots];
  const cellsOf = new Map<Unknown, readonly Cell[]>([
    ...grid.edges.map((cells, edge) => [edges[edge], cells] as const),
    ...pairs.flatMap((own, a) => own.map(({ cell, unknown }) => [unknown, [a, cell]] as const)),
    ...covers.map((unknown, cell) => [unknown, [cell]] as const),
  ]);
  return clues.flatMap(({ scope, cells: places, origin, losses }) => {
    const asked = scope.flatMap((unknown) => {
      const [a, b] = cellsOf.get(unknown) ?? [];
      return a === undefined ? [] : { unknown, a, b };
    });
    if (!asked.length) return [];
    const own = scope.filter((unknown) => context.isCell(unknown));
    return places.map((at, index): FilterDemand => ({
      at,
      origin,
      filter(tile, digits) {
        // It has spoken already, at an earlier one of its places.
        for (let earlier = 0; earlier < index; earlier++) if (tile.has(places[earlier])) return true;
        for (const { unknown, a, b } of asked) {
          const inside = Number(tile.has(a)) + Number(tile.has(b ?? a));
          masks[unknown] = !inside
            ? roots[unknown]
            : b === undefined
              ? COVERED
              : inside === 2
                ? JOIN
                : BORDER;
        }
        for (const cell of own) masks[cell] = tile.has(cell) ? digits[cell] : roots[cell];
        const lost = losses(masks);
        if (!lost) return true;
        for (let each = 0; each < lost.length; each += 2)
          if (context.isCell(lost[each]) && tile.has(lost[each])) digits[lost[each]] &= ~lost[each + 1];
        return lost.length > 0;
      },
    }));
  });
}

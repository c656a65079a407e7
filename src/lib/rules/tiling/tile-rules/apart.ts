import * as v from 'valibot';
import type { Quota } from '../../../model/tile-demands.ts';
import type { Grid } from '../../../puzzle/grid.ts';
import { choice } from '../common/form.ts';
import type { SolvedTile } from '../common/solved-tile.ts';
import { outlineQuota } from './no-touching.ts';
import type { TileRulePart } from './part.ts';

const CONTACTS = ['side', 'corner'] as const;

/** No two tiles touch, so uncovered or shaded cells lie between them. */
export interface Apart {
  readonly rule: 'apart';
  readonly by: (typeof CONTACTS)[number];
}

/** A tile claims the four corners of each of its cells. */
const cornerQuota = (grid: Grid): Quota => ({
  claims: ({ cells }) => [
    ...new Set(
      cells.flatMap((cell) =>
        [0, 1, grid.size + 1, grid.size + 2].map((step) => cell + grid.rowOf(cell) + step),
      ),
    ),
  ],
  most: () => 1,
});

export const apart: TileRulePart<Apart> = {
  name: 'apart',
  title: 'Tiles kept apart',
  section: 'rules',
  fields: { by: v.picklist(CONTACTS) },
  initial: () => ({ rule: 'apart', by: 'side' }),
  sentence: ({ by }) =>
    by === 'side' ? 'No two tiles share an edge.' : 'No two tiles touch, not even at a corner.',
  comparesShapes: () => false,
  form: (rule) => [
    'No two tiles share',
    choice('What they may not share', rule.by, { side: 'an edge', corner: 'an edge or a corner' }, (by) => ({
      ...rule,
      by,
    })),
    'so some cells must stay uncovered or be shaded.',
  ],
  faults: () => [],
  renamed: (rule) => rule,
  constrain({ by }, _tiling, { grid }, tiles) {
    tiles.quota(by === 'side' ? outlineQuota(grid, () => 0) : cornerQuota(grid));
    tiles.hintTilesApart();
  },
  check({ by }, _tiling, { grid }, tiles) {
    const touch = (a: SolvedTile, b: SolvedTile): boolean =>
      a.cells.some((one) =>
        b.cells.some(
          (other) =>
            Math.hypot(grid.rowOf(one) - grid.rowOf(other), grid.columnOf(one) - grid.columnOf(other)) <
            (by === 'side' ? 1.2 : 1.5),
        ),
      );
    return tiles.flatMap((a, index) =>
      tiles
        .slice(index + 1)
        .filter((b) => touch(a, b))
        .map((b) => ({ message: 'Two tiles touch.', cells: [...a.cells, ...b.cells] })),
    );
  },
  sample: (random) => ({ rule: 'apart', by: random.pick(CONTACTS) }),
};

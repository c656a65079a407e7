import { plural } from '../english/words.ts';
import { NO_TILE, type Solution } from '../puzzle/puzzle.ts';
import { isTiled, SHADES } from '../puzzle/shading.ts';
import type { Board } from '../rules/board.ts';
import type { Values } from '../rules/core/layer.ts';
import type { Violation } from '../rules/core/violation.ts';
import { groupsOf } from '../rules/shading/groups.ts';
import { areJoined } from '../rules/tiling/common/solved-tile.ts';
import { tilingOf } from '../rules/tiling/layer.ts';
import type { Handout } from './handout.ts';
import type { LayerReader } from './layer-reader.ts';
import { LINES, type Marks } from './marks.ts';
import { readings, sourcesIn } from './readings.ts';

export const tileReader: LayerReader = {
  shown: 'tiles',
  missing: { is: 'untiled', advice: 'Draw their borders, colour them or join their cells.' },
  isBegun: (marks) => sourcesIn(marks).length > 0,
  readings: (marks, handout) =>
    readings(marks, tilingOf(handout.board.ruleset), handout).map(({ source, tiles }) => ({
      source,
      values: tiles,
      strays: strayLines(marks, tiles, handout),
    })),
  implied: groupsAsTiles,
  firstToMend,
};

function groupsAsTiles(solution: Solution, { grid, ruleset }: Board): Values {
  const tiles = grid.cells.map(() => NO_TILE);
  SHADES.filter((shade) => isTiled(ruleset.shading ?? {}, shade))
    .flatMap((shade) => groupsOf(solution, shade, grid))
    .sort(([a], [b]) => a - b)
    .forEach((cells, tile) => cells.forEach((cell) => (tiles[cell] = tile)));
  return tiles;
}

/** Lines that say the opposite of the tiling that they were read into. */
function strayLines({ edges }: Marks, tiles: Values, { board }: Handout): Violation[] {
  return board.grid.edges.flatMap((cells, edge) => {
    const inside = areJoined(tiles, ...cells);
    if (edges[edge] === LINES.border && inside)
      return {
        rule: 'stray-border',
        message: 'A border has the same tile on both sides. Look for a gap.',
        cells,
      };
    if (edges[edge] === LINES.join && !inside)
      return { rule: 'stray-join', message: 'A join leads to a cell that is in no tile.', cells };
    return [];
  });
}

/** A misshapen tile breaks most other rules too, and saying so would bury the cause. */
function firstToMend(faults: readonly Violation[]): readonly Violation[] {
  const misshapen = faults.filter(({ rule }) => rule === 'catalogue');
  if (!misshapen.length) return faults;
  return [
    ...misshapen.map((fault) => ({
      ...fault,
      message: `An area of ${plural(fault.cells.length, 'cell')} is not an allowed tile.`,
    })),
    ...faults.filter(({ rule }) => rule.startsWith('stray')),
  ];
}

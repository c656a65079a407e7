import type { Grid } from '../../puzzle/grid.ts';
import type { Solution } from '../../puzzle/puzzle.ts';
import { isTiled, SHADED, SHADES, type Shading, UNSHADED } from '../../puzzle/shading.ts';
import type { Violation } from '../core/violation.ts';
import { isCovered, shareTile } from '../tiling/common/solved-tile.ts';
import { COLOUR_RULES } from './colour-rules.ts';
import { colourRuleId } from './constrain.ts';
import { groupsOf, shadeAt } from './groups.ts';

export const TILED_RULE = 'colour-tiles';

export function shadingViolations(shading: Shading, solution: Solution, grid: Grid): Violation[] {
  const blank = grid.cells.filter((cell) => ![SHADED, UNSHADED].includes(solution.shading?.[cell] ?? -1));
  if (blank.length)
    return [{ rule: 'shading', message: 'A cell is neither shaded nor unshaded.', cells: blank }];
  const broken = SHADES.flatMap((shade) =>
    (shading[shade] ?? []).flatMap((name) => {
      const { breaches, message } = COLOUR_RULES[name];
      const rule = colourRuleId(shade, name);
      return breaches(solution, shade, grid).map((cells) => ({ rule, message: message(shade), cells }));
    }),
  );
  return shading.tiles ? [...broken, ...tiledViolations(shading, solution, grid)] : broken;
}

function tiledViolations(shading: Shading, solution: Solution, grid: Grid): Violation[] {
  return SHADES.flatMap((shade) => {
    if (!isTiled(shading, shade)) {
      const cells = grid.cells.filter(
        (cell) => shadeAt(solution, cell) === shade && isCovered(solution, cell),
      );
      return cells.length ? [{ rule: TILED_RULE, message: `A tile covers ${shade} cells.`, cells }] : [];
    }
    return groupsOf(solution, shade, grid)
      .filter(
        (cells) => String(cells) !== String(grid.cells.filter((cell) => shareTile(solution, cell, cells[0]))),
      )
      .map((cells) => ({
        rule: TILED_RULE,
        message: `A connected group of ${shade} cells is not one tile.`,
        cells,
      }));
  });
}

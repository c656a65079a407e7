// The registry of what can be asked of the cells of one colour.
import type { Model } from '../../model/model.ts';
import { connect, connectToEdge, forbidFull } from '../../model/shading/demands.ts';
import { blocksOf } from '../../puzzle/blocks.ts';
import type { Cell, Grid } from '../../puzzle/grid.ts';
import type { Solution } from '../../puzzle/puzzle.ts';
import type { ColourRuleName, Shade } from '../../puzzle/shading.ts';
import { groupsOf, shadeAt } from './groups.ts';

export interface ColourRule {
  /** For its box in the ruleset editor. */
  readonly label: string;
  sentence(shade: Shade): string;
  constrain(model: Model, shade: Shade): void;
  /** The groups of cells that break it. Shares no logic with `constrain`. */
  breaches(solution: Solution, shade: Shade, grid: Grid): (readonly Cell[])[];
  /** What is wrong with such a group. */
  message(shade: Shade): string;
}

const fullOnes = (
  groups: readonly (readonly Cell[])[],
  solution: Solution,
  shade: Shade,
): (readonly Cell[])[] => groups.filter((cells) => cells.every((cell) => shadeAt(solution, cell) === shade));

export const COLOUR_RULES: Readonly<Record<ColourRuleName, ColourRule>> = {
  connected: {
    label: 'All connected',
    sentence: (shade) => `All ${shade} cells are connected through their edges.`,
    constrain: connect,
    breaches: (solution, shade, grid) =>
      groupsOf(solution, shade, grid)
        .sort((a, b) => b.length - a.length)
        .slice(1),
    message: (shade) => `Some ${shade} cells are cut off from the others.`,
  },
  'to-edge': {
    label: 'Connected to the edge of the grid',
    sentence: (shade) => `Every connected group of ${shade} cells reaches the edge of the grid.`,
    constrain: connectToEdge,
    breaches: (solution, shade, grid) =>
      groupsOf(solution, shade, grid).filter((cells) =>
        cells.every((cell) => grid.neighbours[cell].length === 4),
      ),
    message: (shade) => `Some ${shade} cells are cut off from the edge of the grid.`,
  },
  'no-2x2': {
    label: 'No 2×2 block',
    sentence: (shade) => `No 2×2 block is wholly ${shade}.`,
    constrain: (model, shade) => forbidFull(model, shade, blocksOf(model.grid)),
    breaches: (solution, shade, grid) => fullOnes(blocksOf(grid), solution, shade),
    message: (shade) => `A 2×2 block is wholly ${shade}.`,
  },
  'never-adjacent': {
    label: 'Never side by side',
    sentence: (shade) => `No two ${shade} cells share an edge.`,
    constrain: (model, shade) => forbidFull(model, shade, model.grid.edges),
    breaches: (solution, shade, grid) => fullOnes(grid.edges, solution, shade),
    message: (shade) => `Two ${shade} cells share an edge.`,
  },
};

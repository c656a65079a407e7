// What rules can demand of a shading.
import { type Literal, not } from '../../engine/literal.ts';
import { blocksOf, rimOf } from '../../puzzle/blocks.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { type Shade, SHADES } from '../../puzzle/shading.ts';
import type { Model } from '../model.ts';
import { CellGraph } from './cell-graph.ts';
import { Colours } from './colours.ts';
import { ConnectionPruner } from './connection-pruner.ts';
import { RimPruner } from './rim-pruner.ts';

export function connect(model: Model, shade: Shade): void {
  model.prune(new ConnectionPruner(new CellGraph(model.grid, Colours.of(model)[shade])));
}

export function connectToEdge(model: Model, shade: Shade): void {
  model.prune(new ConnectionPruner(new CellGraph(model.grid, Colours.of(model)[shade], true)));
}

/** None of these groups is wholly of the colour. */
export function forbidFull(model: Model, shade: Shade, groups: readonly (readonly Cell[])[]): void {
  const has = Colours.of(model)[shade];
  for (const cells of groups) model.problem.clause(cells.map((cell) => not(has[cell])));
}

/** No 2×2 block has one colour on one diagonal and the other on the other. */
export function forbidChequerboards(model: Model): void {
  for (const shade of SHADES) {
    const has = Colours.of(model)[shade];
    for (const [a, b, c, d] of blocksOf(model.grid))
      model.problem.clause([not(has[a]), has[b], has[c], not(has[d])]);
  }
}

/** Round the rim, the colour changes at most twice. */
export function keepRimInTwo(model: Model): void {
  const { shaded } = Colours.of(model);
  model.prune(new RimPruner(rimOf(model.grid).map((cell) => shaded[cell])));
}

/** A tiling's literals: by edge that it is a join, and by cell that it is covered. */
export interface TileLiterals {
  readonly joined: readonly Literal[];
  readonly covered: readonly Literal[];
}

/** The tiles are the connected groups of one colour, or of both. */
export function tieToTiles(model: Model, tiled: Shade | 'both', { joined, covered }: TileLiterals): void {
  const { problem, grid } = model;
  const colours = Colours.of(model);
  if (tiled === 'both')
    return grid.edges.forEach(([a, b], edge) => colours.equateLikeness(a, b, joined[edge]));
  const has = colours[tiled];
  for (const cell of grid.cells) {
    problem.clause([not(has[cell]), covered[cell]]);
    problem.clause([has[cell], not(covered[cell])]);
  }
  grid.edges.forEach(([a, b], edge) => problem.clause([not(has[a]), not(has[b]), joined[edge]]));
}

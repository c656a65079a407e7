import type { Cell, Grid } from '../../puzzle/grid.ts';
import type { EdgeState, FlagState, LayerReport } from '../core/layer.ts';

/** What every solution's tiling has, as far as that is settled. */
export interface CertainTiles {
  /** By edge number. Empty without a tiling. */
  readonly edges: readonly EdgeState[];
  /** The tiles that every solution has. */
  readonly tiles: readonly (readonly Cell[])[];
  /** The cells that no solution covers. */
  readonly uncovered: readonly Cell[];
}

const EDGE_STATES: Record<FlagState, EdgeState> = {
  always: 'join',
  never: 'border',
  open: 'open',
  unsettled: 'unsettled',
};

export function certainTiles([joined, covered]: readonly (readonly FlagState[])[], grid: Grid): CertainTiles {
  const edges = joined.map((state) => EDGE_STATES[state]);
  const cellsCovered = (state: FlagState): Cell[] => grid.cells.filter((cell) => covered[cell] === state);
  return { edges, tiles: closedTiles(grid, edges, cellsCovered('always')), uncovered: cellsCovered('never') };
}

/** The groups of cells held together by certain joins that have certain borders all round. */
function closedTiles(grid: Grid, edges: readonly EdgeState[], covered: readonly Cell[]): Cell[][] {
  const between = (a: Cell, b: Cell): EdgeState => edges[grid.edgeBetween(a, b)];
  const waiting = new Set(covered);
  const tiles: Cell[][] = [];
  for (const first of waiting) {
    const tile = new Set([first]);
    for (const cell of tile) {
      waiting.delete(cell);
      for (const other of grid.neighbours[cell]) if (between(cell, other) === 'join') tile.add(other);
    }
    const isClosed = (cell: Cell): boolean =>
      grid.neighbours[cell].every((other) => tile.has(other) || between(cell, other) === 'border');
    if ([...tile].every(isClosed)) tiles.push([...tile].sort((a, b) => a - b));
  }
  return tiles;
}

export function reportTiles({ edges, tiles, uncovered }: CertainTiles, grid: Grid): LayerReport {
  const namesOf = (cells: readonly Cell[]): string[] => cells.map((cell) => grid.nameOf(cell));
  const edgesThatAre = (state: EdgeState): string[][] =>
    grid.edges.filter((_, edge) => edges[edge] === state).map(namesOf);
  return {
    fields: {
      joins: edgesThatAre('join'),
      borders: edgesThatAre('border'),
      tiles: tiles.map(namesOf),
      uncovered: namesOf(uncovered),
    },
    lines: tiles.length ? ['Certain tiles:', ...tiles.map((cells) => `  ${namesOf(cells).join(' ')}`)] : [],
    edges,
  };
}

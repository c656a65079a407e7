import type { Random } from '../../engine/random.ts';
import type { TileDemands } from '../../model/tile-demands.ts';
import type { Cell, Edge, Grid } from '../../puzzle/grid.ts';
import { centreOf } from '../../puzzle/points.ts';
import type { Colour, Shape } from '../../shapes/shapes.ts';
import { catalogueOf } from '../../tiles/catalogue.ts';
import { formOfCells, isConnected } from '../../tiles/shape.ts';
import type { BoardView, ClueKind, PlacedClue } from '../core/kind.ts';
import { holeFault, tileableCells } from './common/coverage.ts';
import { drawSide } from './common/figures.ts';
import { shareTile, solvedTiles, tileAt } from './common/solved-tile.ts';

const LINK_BLUE: Colour = '#9DB8E0';
const OUTLINE_BLUE: Colour = '#2B5CAB';
const SIDES = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];

function demandOneTile(cells: readonly Cell[], grid: Grid, tiles: TileDemands): void {
  for (const cell of cells) tiles.cover(cell);
  // Every pair of neighbours is named, not just enough of them to connect the group, as each settles an edge.
  const group = new Set(cells);
  for (const [a, b] of grid.edges) if (group.has(a) && group.has(b)) tiles.together(a, b);
  for (const [a, b] of shortestLinks(cells, grid)) if (grid.edgeBetween(a, b) < 0) tiles.together(a, b);
}

/** Pairs of cells that join them all, as short as can be, by Prim's method. Of equal links the earliest wins. */
function shortestLinks(cells: readonly Cell[], grid: Grid): Edge[] {
  const [first, ...others] = new Set(cells);
  const waiting = others.map((to) => ({ to, from: first, turn: 0, length: Infinity }));
  const links: Edge[] = [];
  for (let latest = first; waiting.length;) {
    let best = waiting[0];
    for (const link of waiting) {
      const { to } = link;
      const length =
        (grid.rowOf(latest) - grid.rowOf(to)) ** 2 + (grid.columnOf(latest) - grid.columnOf(to)) ** 2;
      if (length < link.length) Object.assign(link, { from: latest, turn: links.length, length });
      if ((link.length - best.length || link.turn - best.turn) < 0) best = link;
    }
    waiting.splice(waiting.indexOf(best), 1);
    latest = best.to;
    links.push([Math.min(best.from, latest), Math.max(best.from, latest)]);
  }
  return links;
}

/** A clue on up to `size` connected cells that tiles may cover. */
function sampleGroup(kind: string, size: number, random: Random, board: BoardView): PlacedClue | undefined {
  const tileable = tileableCells(board);
  const cells: Cell[] = [];
  let reachable = tileable;
  while (cells.length < size && reachable.length) {
    cells.push(random.pick(reachable));
    reachable = cells
      .flatMap((cell) => board.grid.neighbours[cell])
      .filter((cell) => tileable.includes(cell) && !cells.includes(cell));
  }
  return cells.length ? { kind, cells: cells.sort((a, b) => a - b) } : undefined;
}

export const sameTile: ClueKind = {
  id: 'same-tile',
  name: 'Same tile',
  group: 'tiling',
  gesture: { place: 'area' },
  order: 'free',
  sentence: () => 'Cells linked in pale blue are in the same tile, which may have other cells too.',
  fault: holeFault,
  constrain: ({ cells }, { grid, tiles }) => demandOneTile(cells, grid, tiles),
  check: ({ cells }, solution) => cells.every((cell) => shareTile(solution, cells[0], cell)),
  draw: ({ cells }, { grid }) => [
    ...shortestLinks(cells, grid).map((link): Shape => {
      return {
        type: 'line',
        points: link.map((cell) => centreOf(grid, cell)),
        colour: LINK_BLUE,
        width: 0.08,
      };
    }),
    ...cells.map((cell): Shape => {
      return { type: 'disc', centre: centreOf(grid, cell), width: 0.24, height: 0.24, fill: LINK_BLUE };
    }),
  ],
  sample: (random, board) => sampleGroup('same-tile', 2 + random.below(2), random, board),
  propose: (solution, { grid }) =>
    grid.edges.filter(([a, b]) => shareTile(solution, a, b)).map((cells) => ({ kind: 'same-tile', cells })),
};

export const givenTile: ClueKind = {
  id: 'given-tile',
  name: 'Given tile',
  group: 'tiling',
  gesture: { place: 'area' },
  order: 'free',
  sentence: () => 'An area outlined in blue is one whole tile.',
  fault: (clue, board) =>
    isConnected(formOfCells(clue.cells, board.grid))
      ? holeFault(clue, board)
      : 'The cells of a tile must be joined through their edges.',
  constrain({ cells }, { grid, tiles }) {
    demandOneTile(cells, grid, tiles);
    for (const [a, b] of grid.edges) if (cells.includes(a) !== cells.includes(b)) tiles.apart(a, b);
  },
  check({ cells }, solution, board) {
    const tile = tileAt(cells[0], solution, board);
    return tile?.cells.length === new Set(cells).size && tile.cells.every((cell) => cells.includes(cell));
  },
  draw: ({ cells }, { grid }) =>
    cells.flatMap((cell) =>
      SIDES.filter(([down, right]) => !cells.includes(grid.step(cell, down, right) ?? -1)).map(
        ([down, right]) => drawSide(grid, cell, down, right, OUTLINE_BLUE),
      ),
    ),
  sample(random, board) {
    const { tiling } = board.ruleset;
    return (
      tiling && sampleGroup('given-tile', random.pick(catalogueOf(tiling, board.size).sizes), random, board)
    );
  },
  propose: (solution, board) =>
    solvedTiles(solution, board).map(({ cells }) => ({ kind: 'given-tile', cells })),
};

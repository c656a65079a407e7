import { outlines } from '$lib/shapes/outline.ts';
import { centreOf, cornerOf } from '$lib/puzzle/points.ts';
import type { Point } from '$lib/shapes/shapes.ts';
import { pathData } from '$lib/drawing/svg.ts';
import { type Cell, type Edge, type Grid, parsePosition } from '$lib/puzzle/grid.ts';
import type { Board } from '$lib/rules/board.ts';
import { cluePlace } from '$lib/rules/core/clue-place.ts';
import { coveredCells } from '$lib/rules/core/covered-cells.ts';
import type { PlacedClue } from '$lib/rules/core/kind.ts';

/** How far from the middle of an edge a mark stays, if a dot sits there. */
const DOT_CLEARANCE = 0.21;
/** With its rim. */
const DOT_RADIUS = 0.145;

/** Turns distances along an edge and across it, from its middle, into a point. */
function frameOf(grid: Grid, [a, b]: Edge): (along: number, across: number) => Point {
  const { x, y } = centreOf(grid, a, b);
  const upright = b === a + 1;
  return (along, across) => (upright ? { x: x + across, y: y + along } : { x: x + along, y: y + across });
}

/** Lines along some edges, out to `reach` from their middles. Those that are `dotted` leave room for the dot. */
export function alongEdges(
  grid: Grid,
  edges: readonly number[],
  dotted: ReadonlySet<number>,
  reach: number,
): string {
  return pathData(
    ...edges.flatMap((edge) => {
      const at = frameOf(grid, grid.edges[edge]);
      if (!dotted.has(edge)) return [[at(-reach, 0), at(reach, 0)]];
      return [-1, 1].map((side) => [at(side * DOT_CLEARANCE, 0), at(side * reach, 0)]);
    }),
  );
}

/** A pair of stitches across each of some edges. */
export function acrossEdges(grid: Grid, edges: readonly number[], dotted: ReadonlySet<number>): string {
  return pathData(
    ...edges.flatMap((edge) => {
      const at = frameOf(grid, grid.edges[edge]);
      const apart = dotted.has(edge) ? DOT_CLEARANCE + 0.03 : 0.055;
      return [-apart, apart].map((along) => [at(along, -0.075), at(along, 0.075)]);
    }),
  );
}

export function aroundCells(grid: Grid, cells: readonly Cell[], inset: number): string {
  const corners = [...new Set(cells)].map((cell) => cornerOf(grid, cell));
  return pathData(...outlines(corners, inset));
}

export const ring = ({ x, y }: Point, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

/** The whole grid but for its dots, as an even-odd clip for outlines that would run through them. */
export function exceptDots(grid: Grid, dotted: ReadonlySet<number>): string {
  const dots = [...dotted].map((edge) => ring(centreOf(grid, ...grid.edges[edge]), DOT_RADIUS));
  return aroundCells(grid, grid.cells, 0) + dots.join('');
}

/** An outline that picks out a clue of any kind. A rule of the whole grid has none. */
export function aroundClue(board: Board, clue: PlacedClue): string {
  const { grid } = board;
  const place = cluePlace(clue, board);
  const outside = clue.from && parsePosition(clue.from);
  if (outside) return ring({ x: outside.column + 0.5, y: outside.row + 0.5 }, 0.42);
  if (place === 'edge') return ring(centreOf(grid, ...clue.cells), 0.25);
  if (place === 'corner') return ring(centreOf(grid, ...clue.cells), 0.36);
  return aroundCells(grid, coveredCells(clue, board), 0.06);
}

/** The numbers of the edges on which a clue stands. */
export function dottedEdges(board: Board): Set<number> {
  const onEdges = board.clues.filter(
    (clue) => !board.kindOf(clue).unpublished && cluePlace(clue, board) === 'edge',
  );
  return new Set(onEdges.map(({ cells: [a, b] }) => board.grid.edgeBetween(a, b)));
}

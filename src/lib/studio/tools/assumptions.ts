import { outlines } from '$lib/shapes/outline.ts';
import { cellFill, centreOf, cornerOf } from '$lib/puzzle/points.ts';
import type { Colour, LineShape, Point, Shape } from '$lib/shapes/shapes.ts';
import type { Cell, Grid } from '$lib/puzzle/grid.ts';
import type { Shade } from '$lib/puzzle/shading.ts';
import type { ClueKind, PlacedClue } from '$lib/rules/core/kind.ts';
import { COLOUR_KEYS, givenShaded, givenUnshaded } from '$lib/rules/shading/given.ts';
import { markedColourShapes } from '$lib/rules/shading/picture.ts';
import { givenTile, sameTile } from '$lib/rules/tiling/groups.ts';
import { wall } from '$lib/rules/tiling/wall.ts';
import { paintPiece } from './area-gestures.ts';
import { PLACINGS } from './gestures.ts';
import type { StrokeTool } from './toolbox.ts';

type AssumingTool = StrokeTool & { draw(cells: readonly Cell[], grid: Grid): Shape[] };

const PENCIL: Colour = '#D2691E';

/** Dashes, which no clue of a tiling has, tell a working mark from the puzzle. */
const pencilled = (points: readonly Point[], width: number): LineShape => ({
  type: 'line',
  points,
  colour: PENCIL,
  width,
  dashed: true,
});

const assumedColour = (shade: Shade, kind: ClueKind, name: string): AssumingTool => ({
  ...PLACINGS.cell,
  does: 'assume',
  kind,
  id: `tool:${shade}`,
  name,
  key: COLOUR_KEYS[shade],
  brief: 'Drag over cells',
  hint: `Drag over cells to assume that they are ${shade}. Drag again to rub it out.`,
  draw: ([cell], grid) => [
    ...markedColourShapes(shade, cell, grid, PENCIL),
    ...outlines([cornerOf(grid, cell)], 0.07).map((loop) => pencilled(loop, 0.025)),
  ],
});

/** The tools for working marks, which are written as clues of these kinds but drawn in their own way. */
export const ASSUMING: readonly AssumingTool[] = [
  {
    ...PLACINGS.area,
    rule: paintPiece,
    does: 'assume',
    kind: givenTile,
    id: 'tool:piece',
    name: 'Piece',
    key: 'p',
    hint: 'Drag over cells to assume that they are one whole tile. Click a piece to remove it.',
    modifierHint: undefined,
    draw: (cells, grid) => [
      ...cells.map((cell) => cellFill(grid, cell, `${PENCIL}1F`)),
      ...outlines(
        cells.map((cell) => cornerOf(grid, cell)),
        0.07,
      ).map((loop) => pencilled(loop, 0.045)),
    ],
  },
  {
    ...PLACINGS.edge,
    does: 'assume',
    kind: wall,
    id: 'tool:border',
    name: 'Border',
    key: 'i',
    brief: 'Drag along edges',
    hint: 'Drag along edges to assume that tiles part there. Drag again to rub them out.',
    draw([a, b], grid) {
      const { x, y } = centreOf(grid, a, b);
      const [across, down] = grid.rowOf(a) === grid.rowOf(b) ? [0, 0.4] : [0.4, 0];
      return [
        pencilled(
          [
            { x: x - across, y: y - down },
            { x: x + across, y: y + down },
          ],
          0.07,
        ),
      ];
    },
  },
  {
    ...PLACINGS.edge,
    does: 'assume',
    kind: sameTile,
    id: 'tool:join',
    name: 'Join',
    key: 'j',
    brief: 'Drag across edges',
    hint: 'Drag from cell to cell to assume that they share a tile. Drag again to rub it out.',
    draw([a, b], grid) {
      // Two short rails across the edge, which leave both digits and any dot in sight.
      const { x, y } = centreOf(grid, a, b);
      const turned = (along: number, aside: number): Point =>
        grid.rowOf(a) === grid.rowOf(b) ? { x: x + along, y: y + aside } : { x: x + aside, y: y + along };
      return [-0.17, 0.17].map((aside) => ({
        ...pencilled([turned(-0.15, aside), turned(0.15, aside)], 0.05),
        dashed: false,
      }));
    },
  },
  assumedColour('shaded', givenShaded, 'Shaded'),
  assumedColour('unshaded', givenUnshaded, 'Unshaded'),
];

export function assumptionShapes(assumptions: readonly PlacedClue[], grid: Grid): Shape[] {
  return assumptions.flatMap(
    ({ kind, cells }) => ASSUMING.find((tool) => tool.kind.id === kind)?.draw(cells, grid) ?? [],
  );
}

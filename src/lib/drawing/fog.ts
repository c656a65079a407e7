import { cellFill } from '../puzzle/points.ts';
import type { Board } from '../rules/board.ts';
import { peeksOut } from '../rules/core/in-sight.ts';
import { litCells } from '../rules/fog.ts';
import type { Colour, LineShape, Point, Shape } from '../shapes/shapes.ts';
import { clueShapes, frameShapes, holeShapes, inPaintOrder, publishedClues, puzzleScene } from './scene.ts';

export const FOG: Colour = '#B4B8C2';

/** Fog that the setter can see through. */
export function veilShapes({ grid }: Board, lit: readonly boolean[], opacity = '70'): Shape[] {
  return grid.cells
    .filter((cell) => !lit[cell])
    .map((cell) => ({ ...cellFill(grid, cell, `#8F95A3${opacity}`), layer: 'over' }));
}

/** The frame's lines, a cell's side at a time, wherever no lit cell is beside them. */
function frameInFog(board: Board, isLitAt: (point: Point) => boolean): LineShape[] {
  return frameShapes(board).flatMap((line) =>
    line.points.slice(1).flatMap((to, at) => {
      const from = line.points[at];
      const [right, down] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
      const along = (by: number, aside = 0): Point => ({
        x: from.x + by * right + aside * down,
        y: from.y + by * down + aside * right,
      });
      return Array.from({ length: Math.abs(to.x - from.x + to.y - from.y) }, (_, step) => step)
        .filter((step) => [-0.5, 0.5].every((aside) => !isLitAt(along(step + 0.5, aside))))
        .map((step) => ({ ...line, points: [along(step), along(step + 1)] }));
    }),
  );
}

/** The published puzzle as a solver first sees it. A clue that is wholly under fog is not drawn at all. */
export function openingScene(board: Board): Shape[] {
  if (!board.puzzle.fog) return puzzleScene(board);
  const { grid } = board;
  const lit = litCells(board);
  const isLitAt = ({ x, y }: Point): boolean => lit[grid.at(Math.floor(y), Math.floor(x)) ?? -1] ?? false;
  const clues = publishedClues(board).filter((clue) => peeksOut(clue, (cell) => lit[cell], board));
  // A cage's label is painted last of all, so the fog would not cover it.
  const shapes = clueShapes(board, clues).map((shape) =>
    shape.type === 'cage' &&
    !isLitAt(shape.cells.toSorted((a, b) => a.y - b.y || a.x - b.x)[0] ?? { x: -1, y: -1 })
      ? { ...shape, label: undefined }
      : shape,
  );
  return [
    ...inPaintOrder([...holeShapes(board), ...frameShapes(board), ...shapes]),
    // The rim closes the hairlines between cells.
    ...grid.cells.flatMap((cell) =>
      lit[cell] ? [] : { ...cellFill(grid, cell, FOG), stroke: FOG, strokeWidth: 0.01 },
    ),
    ...frameInFog(board, isLitAt).map((line) => (line.width < 0.03 ? { ...line, colour: '#8F95A3' } : line)),
  ];
}

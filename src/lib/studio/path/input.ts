import { digitBit } from '$lib/model/digits.ts';
import { centreOf } from '$lib/puzzle/points.ts';
import type { Point } from '$lib/shapes/shapes.ts';
import { candidateShape } from '$lib/walkthrough/known-shapes.ts';
import type { Subject } from '$lib/walkthrough/why.ts';
import type { GridPointer } from '../grid/GridSurface.svelte';
import { cellAt, distance } from '../grid/spots.ts';
import { digitOf, stepOf } from '../tools/shortcuts.ts';
import type { PathView } from './path-view.svelte.ts';

/** How far from an edge a press still means the edge, in cells. */
const EDGE_REACH = 0.12;

/** A press means a candidate only in the cell that is picked already, or no cell could be picked at all. */
function subjectAt(point: Point, { board, subject, frame }: PathView): Subject | undefined {
  const { grid, ruleset, size } = board;
  const cell = cellAt(grid, point);
  if (cell === undefined) return undefined;
  const centre = centreOf(grid, cell);
  const towards = (other: number): number => {
    const { x, y } = centreOf(grid, other);
    return (x - centre.x) * (point.x - centre.x) + (y - centre.y) * (point.y - centre.y);
  };
  const beyond = grid.neighbours[cell].find((other) => towards(other) > 0.5 - EDGE_REACH);
  if (ruleset.tiling && beyond !== undefined) return { edge: grid.edgeBetween(cell, beyond) };
  if (!subject || !('cell' in subject) || subject.cell !== cell || frame.known.digits[cell]) return { cell };
  const digit = Array.from({ length: size }, (_, index) => index + 1).find((digit) => {
    const shape = candidateShape(grid, cell, digit, frame.known.candidates[cell]);
    return frame.known.candidates[cell] & digitBit(digit) && distance(shape.centre, point) < 0.6 * shape.size;
  });
  return { cell, digit };
}

export function pointerOf(view: PathView): GridPointer {
  /** What the first press of a double click picked. */
  let earlier: Subject | undefined;
  return {
    press(point) {
      earlier = view.subject;
      view.subject = subjectAt(point, view);
    },
    dragTo() {},
    doubleClick: () => view.ask(earlier),
  };
}

/** What each command of the shortcuts table does to the path. */
export function pathCommands(view: PathView): Readonly<Record<string, (event: KeyboardEvent) => void>> {
  const pickedCell = (): number | undefined => {
    const { subject, board } = view;
    return subject && ('cell' in subject ? subject.cell : board.grid.edges[subject.edge][0]);
  };
  return {
    step(event) {
      const { x = 0, y = 0 } = stepOf(event) ?? {};
      if (x) view.goTo(view.position + x);
      else view.showFrame(view.frameIndex + y);
    },
    first: () => view.goTo(0),
    last: () => view.goTo(Infinity),
    play: () => view.togglePlaying(),
    pick(event) {
      const { x = 0, y = 0 } = stepOf(event) ?? {};
      const cell = pickedCell();
      view.subject = { cell: cell === undefined ? 0 : (view.board.grid.step(cell, y, x) ?? cell) };
    },
    why: () => view.ask(),
    'why-digit'(event) {
      const [cell, digit] = [pickedCell(), digitOf(event)];
      if (cell !== undefined && digit && digit <= view.board.size) view.ask({ cell, digit });
    },
    escape: () => (view.subject = undefined),
  };
}

import type { Cell } from '$lib/puzzle/grid.ts';
import { cellsOfStroke, cluesThrough, type GestureRule, pickAt, replace } from './move.ts';

const union = (...lists: (readonly Cell[])[]): Cell[] => [...new Set(lists.flat())].sort((a, b) => a - b);

/** A drag makes an area, or grows the one it starts in. With Shift it adds to or takes from the one in hand. */
export const paintArea: GestureRule = (stroke, context) => {
  const cells = cellsOfStroke(stroke, context.board);
  const held = context.held?.clue;
  if (stroke.adding && held) {
    const changed = held.cells.includes(cells[0])
      ? held.cells.filter((cell) => !cells.includes(cell))
      : union(held.cells, cells);
    return changed.length ? replace(held, { ...held, cells: changed }) : { remove: [held] };
  }
  const [old] = cluesThrough(cells[0], context);
  if (!old || stroke.adding) return { add: [{ ...context.blank, cells: union(cells) }] };
  const grown = union(old.cells, cells);
  return grown.length > old.cells.length
    ? replace(old, { ...old, cells: grown })
    : (pickAt(cells[0], context) ?? {});
};

/** An area that stands alone: a click removes it, and it takes the place of any it is painted over. */
export const paintPiece: GestureRule = (stroke, context) => {
  const { pick, add = [], remove = [] } = paintArea(stroke, context);
  if (pick) return { remove: [pick] };
  const covered = context.clues.filter(({ cells }) => cells.some((cell) => add[0]?.cells.includes(cell)));
  return { add, remove: [...new Set([...remove, ...covered])] };
};

/** First an area, then a click where its first cell is repeated. */
export const paintAndCopy: GestureRule = (stroke, context) => {
  const { grid } = context.board;
  const cells = cellsOfStroke(stroke, context.board);
  const held = context.held?.clue;
  if (!held || held.lines) {
    const pick = cells.length === 1 ? pickAt(cells[0], context) : undefined;
    return pick ?? { add: [{ ...context.blank, cells: union(cells) }] };
  }
  if (stroke.adding) return paintArea(stroke, context);

  const [from, to] = [held.cells[0], cells[cells.length - 1]];
  const [down, right] = [grid.rowOf(to) - grid.rowOf(from), grid.columnOf(to) - grid.columnOf(from)];
  const copy = held.cells.flatMap((cell) => grid.step(cell, down, right) ?? []);
  if (from === to) return { refusal: 'The copy must stand somewhere else.' };
  if (copy.length < held.cells.length) return { refusal: 'The copy would not fit on the grid there.' };
  return replace(held, { ...held, lines: [copy] });
};

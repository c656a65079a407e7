import { withField } from '$lib/puzzle/edits.ts';
import type { Cell } from '$lib/puzzle/grid.ts';
import type { PlacedClue } from '$lib/rules/core/kind.ts';
import {
  cellsOfStroke,
  cluesThrough,
  type StrokeContext,
  type GestureRule,
  type Move,
  pickAt,
  replace,
} from './move.ts';

type Path = readonly Cell[];

/** A path continued along more cells. Stepping back rubs out the last step. */
function walk(path: Path, cells: Path): Cell[] {
  const walked = [...path];
  for (const cell of cells) {
    if (cell === walked.at(-2)) walked.pop();
    else if (cell !== walked.at(-1)) walked.push(cell);
  }
  return walked;
}

/** A click picks the clue under it; only a drag draws. */
function drawing(draw: (cells: Path, context: StrokeContext) => Move): GestureRule {
  return (stroke, context) => {
    const cells = cellsOfStroke(stroke, context.board);
    if (cells.length > 1) return draw(cells, context);
    return pickAt(cells[0], context) ?? { refusal: 'Drag along at least two cells.' };
  };
}

/** Adds a new clue, unless the drag came all the way back. */
const addIfLong = (path: Path, clue: PlacedClue): Move => (path.length > 1 ? { add: [clue] } : {});

/** Lines often meet end to end, so only one that was clicked first is continued from its ends. */
export const drawLine = drawing((cells, { blank, held }) => {
  const old = held && !held.fresh ? held.clue : undefined;
  if (!old || (cells[0] !== old.cells[0] && cells[0] !== old.cells.at(-1))) {
    const path = walk([], cells);
    return addIfLong(path, { ...blank, cells: path });
  }
  const path =
    cells[0] === old.cells.at(-1) ? walk(old.cells, cells) : walk(old.cells.toReversed(), cells).reverse();
  return path.length > 1 ? replace(old, { ...old, cells: path }) : { remove: [old] };
});

/** Paths from a common root after a drag from one of their cells: a tip moves, any other cell branches. */
function grow(paths: readonly Path[], cells: Path): Path[] {
  const tip = paths.find((path) => path.at(-1) === cells[0]);
  const stem = paths.find((path) => path.includes(cells[0])) ?? [];
  const grown = tip
    ? paths.map((path) => (path === tip ? walk(path, cells) : path))
    : [...paths, walk(stem.slice(0, stem.indexOf(cells[0])), cells)];
  const liesOn = (path: Path, other: Path): boolean => path.every((cell, index) => cell === other[index]);
  const isSpare = (path: Path, index: number): boolean =>
    grown.some((other, at) => liesOn(path, other) && (other.length > path.length || at < index));
  return grown.filter((path, index) => path.length > 1 && !isSpare(path, index));
}

export const drawTree = drawing((cells, context) => {
  const [old] = cluesThrough(cells[0], context);
  const [trunk, ...branches] = grow(old ? [old.cells, ...(old.lines ?? [])] : [], cells);
  if (!trunk) return { remove: old ? [old] : [] };
  const clue = withField(
    { ...(old ?? context.blank), cells: trunk },
    'lines',
    branches.length ? branches : undefined,
  );
  return old ? replace(old, clue) : { add: [clue] };
});

const drawShaft = drawing((cells, context) => {
  // A shaft's tip is often the next arrow's bulb, so it too moves only after a click.
  const picked = context.held && !context.held.fresh ? context.held.clue : undefined;
  const old = picked?.lines?.flat().includes(cells[0])
    ? picked
    : cluesThrough(cells[0], context).find((clue) => clue.cells.includes(cells[0]));
  if (!old) {
    const shaft = walk([], cells);
    return addIfLong(shaft, { ...context.blank, cells: [cells[0]], lines: [shaft] });
  }
  const lines = fromBulb(grow(old.lines ?? [], cells), old.cells);
  return lines.length ? replace(old, { ...old, lines }) : { remove: [old] };
});

/** Each shaft from the cell where it leaves the bulb. */
function fromBulb(shafts: readonly Path[], bulb: Path): Path[] {
  return shafts.flatMap((shaft) => {
    const outside = shaft.findIndex((cell) => !bulb.includes(cell));
    return outside > 0 ? [shaft.slice(outside - 1)] : [];
  });
}

/** A drag draws a shaft from its bulb. With Shift it draws the bulb, a pill, or lengthens one. */
export const drawArrow: GestureRule = (stroke, context) => {
  if (!stroke.adding) return drawShaft(stroke, context);
  const cells = cellsOfStroke(stroke, context.board);
  const old = context.clues.find((clue) => clue.cells.includes(cells[0]));
  // A pill is read from left to right, or downwards.
  const bulb = [...new Set([...(old?.cells ?? []), ...cells])].sort((a, b) => a - b);
  if (!old) return { add: [{ ...context.blank, cells: bulb, lines: [] }] };
  return replace(old, { ...old, cells: bulb, lines: fromBulb(old.lines ?? [], bulb) });
};

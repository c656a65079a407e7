// What a player has written on the grid, and the moves that change it. Nothing here is changed in place.
import { digitBit } from '../model/digits.ts';
import type { Cell, Grid } from '../puzzle/grid.ts';
import { type Shade, SHADES } from '../puzzle/shading.ts';
import { givenColours } from '../rules/shading/given.ts';
import type { Handout } from './handout.ts';

export const CELL_LAYERS = ['digits', 'corner', 'centre', 'colours'] as const;
export const LAYERS = [...CELL_LAYERS, 'edges', 'shades'] as const;
export type CellLayer = (typeof CELL_LAYERS)[number];
export type MarkLayer = (typeof LAYERS)[number];

/** What a pen leaves on an edge. */
export const LINES = { border: 1, join: 2 } as const;
export type Line = keyof typeof LINES;

/** What marks a cell as one colour of a hidden shading: one more than the colour's value in a solution. */
export const shadeMark = (shade: Shade): number => SHADES.indexOf(shade) + 1;
export const shadeOf = (mark: number): Shade | undefined => SHADES[mark - 1];

const COLOUR_COUNT = 9;

/**
 * A number for each cell, or each edge, with 0 for nothing. Corner marks, centre marks and colours are sets,
 * as bit masks.
 */
export type Marks = Readonly<Record<MarkLayer, readonly number[]>>;

export function blankMarks({ cells, edges }: Grid): Marks {
  const blank = cells.map(() => 0);
  return {
    digits: blank,
    corner: blank,
    centre: blank,
    colours: blank,
    edges: edges.map(() => 0),
    shades: blank,
  };
}

/** The greatest number that can be typed into a layer. */
export const mostOf = (layer: CellLayer, size: number): number => (layer === 'colours' ? COLOUR_COUNT : size);

/** By cell, the mark of the colour that a clue gives it, or 0. */
export const givenShades = ({ board, fog }: Handout): number[] =>
  givenColours(fog?.inSight ?? board).map((value = -1) => value + 1);

/** The marks as the grid shows them: a given takes the place of the player's digit or shade, and any digit hides small marks. */
export function inSight(marks: Marks, handout: Handout): Marks {
  const { givens, board } = handout;
  const given = givenShades(handout);
  // A draft keeps its test when its ruleset loses the shading.
  const shades = marks.shades.map((mark, cell) => (board.ruleset.shading ? given[cell] || mark : 0));
  const digits = marks.digits.map((digit, cell) => givens[cell] || digit);
  const unhidden = (masks: readonly number[]): number[] =>
    masks.map((mask, cell) => (digits[cell] ? 0 : mask));
  return { ...marks, digits, shades, corner: unhidden(marks.corner), centre: unhidden(marks.centre) };
}

function rewritten(
  marks: Marks,
  layer: MarkLayer,
  places: readonly number[],
  to: (old: number) => number,
): Marks {
  return { ...marks, [layer]: marks[layer].map((old, place) => (places.includes(place) ? to(old) : old)) };
}

/** Those of the cells in which the player can see and change a layer. */
function writable(marks: Marks, layer: CellLayer, cells: readonly Cell[], { givens }: Handout): Cell[] {
  return cells.filter(
    (cell) => layer === 'colours' || (!givens[cell] && (layer === 'digits' || !marks.digits[cell])),
  );
}

/** Writes a digit, mark or colour in the cells, or takes it out if all of them have it. */
export function typed(
  marks: Marks,
  layer: CellLayer,
  value: number,
  cells: readonly Cell[],
  handout: Handout,
): Marks {
  if (value < 1 || value > mostOf(layer, handout.board.size)) return marks;
  const targets = writable(marks, layer, cells, handout);
  if (layer === 'digits') {
    const allHave = targets.every((cell) => marks.digits[cell] === value);
    return rewritten(marks, layer, targets, () => (allHave ? 0 : value));
  }
  const bit = digitBit(value);
  const allHave = targets.every((cell) => marks[layer][cell] & bit);
  return rewritten(marks, layer, targets, (old) => (allHave ? old & ~bit : old | bit));
}

/** Empties one layer of the cells: `first` if they show anything in it, or else the uppermost that does. */
export function erased(marks: Marks, first: CellLayer, cells: readonly Cell[], handout: Handout): Marks {
  for (const layer of [first, ...CELL_LAYERS]) {
    const targets = writable(marks, layer, cells, handout).filter((cell) => marks[layer][cell]);
    if (targets.length) return rewritten(marks, layer, targets, () => 0);
  }
  return withoutShades(marks, cells);
}

/** A stroke of a pen. One that starts on its own kind of line rubs that kind out. */
export function drawn(marks: Marks, line: Line, edges: readonly number[]): Marks {
  const ink = LINES[line];
  const rubs = marks.edges[edges[0]] === ink;
  return rewritten(marks, 'edges', edges, (old) => (!rubs ? ink : old === ink ? 0 : old));
}

/** Marks cells as one colour of the shading, or takes that mark out if the first of them has it. */
export function shaded(marks: Marks, shade: Shade, cells: readonly Cell[], handout: Handout): Marks {
  const given = givenShades(handout);
  const targets = cells.filter((cell) => !given[cell]);
  const mark = shadeMark(shade);
  const rubs = marks.shades[targets[0]] === mark;
  return rewritten(marks, 'shades', targets, (old) => (!rubs ? mark : old === mark ? 0 : old));
}

export function withoutShades(marks: Marks, cells: readonly Cell[]): Marks {
  return rewritten(marks, 'shades', cells, () => 0);
}

export function withoutLines(marks: Marks, edges: readonly number[]): Marks {
  return rewritten(marks, 'edges', edges, () => 0);
}

/** The cells that show all that this one shows in a layer: `first` if it shows anything there, or else the uppermost. */
export function likeCells(marks: Marks, first: CellLayer, cell: Cell, handout: Handout): Cell[] {
  const shown = inSight(marks, handout);
  const { cells } = handout.board.grid;
  const layer = [first, ...CELL_LAYERS].find((layer) => shown[layer][cell]);
  if (!layer) return cells.filter((other) => CELL_LAYERS.every((layer) => !shown[layer][other]));
  const wanted = shown[layer][cell];
  return cells.filter((other) => (shown[layer][other] & (layer === 'digits' ? -1 : wanted)) === wanted);
}

// Each mark has a form of its own as well as a colour.
import { clueShapes, frameShapes, holeShapes, inPaintOrder, publishedClues } from '../drawing/scene.ts';
import { digitShape } from '../drawing/solution.ts';
import { digitBit, type Digits } from '../model/digits.ts';
import type { Facts, Premises } from '../path/core/step.ts';
import type { Cell, Grid } from '../puzzle/grid.ts';
import { cellFill, centreOf, cornerOf } from '../puzzle/points.ts';
import type { CellName } from '../puzzle/puzzle.ts';
import { SHADES } from '../puzzle/shading.ts';
import type { Board } from '../rules/board.ts';
import { markedColourShapes } from '../rules/shading/picture.ts';
import { outlines } from '../shapes/outline.ts';
import type { Colour, LineShape, Point, Shape } from '../shapes/shapes.ts';
import type { Frame, Marking } from './frames.ts';
import { candidateShape, edgeShape, knownShapes, tieShape } from './known-shapes.ts';
import { edgeOf } from './known.ts';
import { veilShapes } from '../drawing/fog.ts';

const USED: Colour = '#D98A00';
const FOUND: Colour = '#0B8043';
const RULED_OUT: Colour = '#C62828';
const POSSIBLE: Colour = '#7A4FD0';
/** More tiles than this are drawn thinly. */
const FEW_TILES = 3;
/** Likewise lines between distant cells. */
const FEW_TIES = 8;

const LEGEND =
  'Yellow cells with corner marks are where to look, and a small flag or a yellow band marks what else the step uses. ' +
  'A new digit is underlined, a new border or join is drawn as a double line, and a lost candidate is struck through. ' +
  'A possible tile has a solid outline, and one that is ruled out a dashed one. ' +
  'A cell shows its candidates once few are left, or when a step needs them.';

const TIES_LEGEND =
  ' A line between two distant cells says that they share a tile, and a dashed one that they do not.';
const SHADING_LEGEND =
  ' A shaded cell is grey, an unshaded one has a small ring in its corner, and a new colour has a frame.';

/** What the marks mean, as far as a board can have them. */
export const legendOf = ({ ruleset: { tiling, shading, kinds } }: Board): string =>
  LEGEND + (tiling && kinds?.length ? TIES_LEGEND : '') + (shading ? SHADING_LEGEND : '');

const line = (points: readonly Point[], colour: Colour, width: number): LineShape => ({
  type: 'line',
  layer: 'over',
  points,
  colour,
  width,
});

/** Points in a cell, from its top left corner. */
function within(grid: Grid, cell: Cell, ...offsets: readonly (readonly [number, number])[]): Point[] {
  const { x, y } = cornerOf(grid, cell);
  return offsets.map(([right, down]) => ({ x: x + right, y: y + down }));
}

/** Where to look. */
export function lookShapes(cells: readonly Cell[], grid: Grid, colour = USED): Shape[] {
  const inwards = (at: number): number => at + (at < 0.5 ? 0.13 : -0.13);
  return cells.flatMap((cell) => [
    cellFill(grid, cell, colour === USED ? '#FFC21A38' : `${colour}24`),
    ...[0.08, 0.92].flatMap((x) =>
      [0.08, 0.92].map((y) =>
        line(within(grid, cell, [inwards(x), y], [x, y], [x, inwards(y)]), colour, 0.028),
      ),
    ),
  ]);
}

function edgesIn({ joins = [], borders = [] }: Facts, board: Board): [number, 'join' | 'border'][] {
  return [
    ...joins.map((pair): [number, 'join'] => [edgeOf(pair, board), 'join']),
    ...borders.map((pair): [number, 'border'] => [edgeOf(pair, board), 'border']),
  ];
}

function premiseShapes({ known, clues, cells }: Premises, board: Board, colour?: Colour): Shape[] {
  const { grid } = board;
  const { places = [], removes = [], shaded = [], unshaded = [] } = known;
  const used = [
    ...[...places, ...removes].map(({ cell }) => cell),
    ...shaded,
    ...unshaded,
    ...clues.flatMap((clue) => clue.cells),
  ];
  // In a shading the upper corner has the colour's own mark.
  const [near, far] = board.ruleset.shading ? [0.94, 0.78] : [0.06, 0.22];
  const flagged = [...new Set(used)].filter((name) => !cells.includes(name)).map((name) => board.cell(name));
  return [
    ...lookShapes(
      cells.map((name) => board.cell(name)),
      grid,
      colour,
    ),
    ...flagged.map((cell) => ({
      ...line(within(grid, cell, [0.78, near], [0.94, near], [0.94, far], [0.78, near]), USED, 0.01),
      fill: USED,
    })),
    ...edgesIn(known, board).map(([edge, state]): Shape => ({
      ...edgeShape(grid, edge, state, '#FFC21A99', 0.19),
      layer: 'under',
    })),
    ...tieShapes(known, board, USED, 0.04),
  ];
}

function tieShapes(
  { together = [], apart = [] }: Facts,
  board: Board,
  colour: Colour,
  width: number,
): Shape[] {
  const thinned = together.length + apart.length > FEW_TIES ? width / 3 : width;
  return [
    ...together.map((pair) => tieShape(pair, board, colour, thinned)),
    ...apart.map((pair) => tieShape(pair, board, colour, thinned, true)),
  ];
}

/** A new colour is drawn as a known one is, and has a frame. */
function colourShapes(facts: Facts, board: Board): Shape[] {
  const { grid } = board;
  return SHADES.flatMap((shade) =>
    (facts[shade] ?? []).flatMap((name): Shape[] => [
      ...markedColourShapes(shade, board.cell(name), grid, FOUND),
      {
        type: 'box',
        layer: 'over',
        centre: centreOf(grid, board.cell(name)),
        width: 0.9,
        height: 0.9,
        stroke: FOUND,
        strokeWidth: 0.05,
      },
    ]),
  );
}

function tileShapes(tiles: readonly (readonly CellName[])[], board: Board, isOut: boolean): Shape[] {
  const colour = isOut ? RULED_OUT : POSSIBLE;
  const isFew = tiles.length <= FEW_TILES;
  return tiles.flatMap((names, index) => {
    const cells = names.map((name) => board.cell(name));
    const corners = cells.map((cell) => cornerOf(board.grid, cell));
    const loops = outlines(corners, isFew ? 0.085 + 0.045 * index : 0.08 + 0.025 * (index % 3));
    return [
      ...(tiles.length === 1 ? cells.map((cell) => cellFill(board.grid, cell, `${colour}1C`)) : []),
      ...loops.map((points) => ({ ...line(points, colour, isFew ? 0.028 : 0.012), dashed: isOut })),
    ];
  });
}

/** By cell, the candidates that a picture has room for: those that are known, and those that it strikes. */
function withStruck(candidates: readonly Digits[], { removes = [] }: Facts, board: Board): Digits[] {
  const room = board.grid.cells.map((cell) => candidates[cell] ?? 0);
  for (const { cell, digits } of removes)
    for (const digit of digits) room[board.cell(cell)] |= digitBit(digit);
  return room;
}

function conclusionShapes(facts: Facts, board: Board, candidates: readonly Digits[]): Shape[] {
  const room = withStruck(candidates, facts, board);
  const { grid } = board;
  const { places = [], removes = [], uncovers = [] } = facts;
  return [
    ...edgesIn(facts, board).flatMap(([edge, state]) => [
      edgeShape(grid, edge, state, FOUND, 0.125),
      edgeShape(grid, edge, state, '#FFFFFF', 0.035),
    ]),
    ...places.flatMap(({ cell, digit }) => [
      { ...digitShape(grid, board.cell(cell), digit), colour: FOUND },
      line(within(grid, board.cell(cell), [0.32, 0.8], [0.68, 0.8]), FOUND, 0.045),
    ]),
    ...removes.flatMap(({ cell, digits }) =>
      digits.flatMap((digit): Shape[] => {
        const text = candidateShape(grid, board.cell(cell), digit, room[board.cell(cell)], RULED_OUT);
        const { centre, size } = text;
        const points = [-0.42, 0.42].map((by) => ({ x: centre.x + by * size, y: centre.y - by * size }));
        return [text, { ...line(points, RULED_OUT, 0.02), role: 'given' }];
      }),
    ),
    ...colourShapes(facts, board),
    ...tieShapes(facts, board, FOUND, 0.06),
    ...(board.ruleset.shading?.tiles ? [] : uncovers).map((name): Shape => ({
      type: 'box',
      centre: centreOf(grid, board.cell(name)),
      width: 0.8,
      height: 0.8,
      fill: '#80808038',
      stroke: FOUND,
    })),
  ];
}

/** Chains and searches rest on most of the grid, so only where to look is marked. Each link marks its own. */
function premisesOf({ tier, uses, chains }: Marking): Premises | undefined {
  return uses && (chains || tier === 'search') ? { ...uses, known: {}, clues: [] } : uses;
}

/** What a step uses and concludes, to paint over what is known. */
export function markingShapes(
  marking: Marking,
  board: Board,
  contradicts = false,
  candidates: readonly Digits[] = [],
): Shape[] {
  const { tiles = [], excludes = [] } = marking;
  const uses = premisesOf(marking);
  const joinsOutside = (tile: readonly CellName[]): Facts['joins'] =>
    marking.joins?.filter((pair) => !pair.every((cell) => tile.includes(cell)));
  const out = new Set(excludes.map(String));
  return [
    ...(uses ? premiseShapes(uses, board, contradicts ? RULED_OUT : undefined) : []),
    ...tileShapes(
      tiles.filter((cells) => !out.has(String(cells))),
      board,
      false,
    ),
    ...tileShapes(excludes, board, true),
    // The outline of a single tile says that its cells are joined.
    ...conclusionShapes(
      tiles.length === 1 ? { ...marking, joins: joinsOutside(tiles[0]) } : marking,
      board,
      candidates,
    ),
  ];
}

/** A whole picture: the puzzle, what is known, and what the frame points out. */
export function frameScene(
  { known, marking, contradicts }: Omit<Frame, 'text' | 'depth'>,
  board: Board,
  spelled: readonly Cell[] = [],
): Shape[] {
  const { places = [], removes = [] } = marking;
  // What the marking writes in a cell takes the place of what was there.
  const candidates = [...known.candidates];
  for (const { cell } of places) candidates[board.cell(cell)] = 0;
  for (const { cell, digits } of removes)
    for (const digit of digits) candidates[board.cell(cell)] &= ~digitBit(digit);
  const inQuestion = [...removes, ...(premisesOf(marking)?.known.removes ?? [])].map(({ cell }) =>
    board.cell(cell),
  );
  const marks = markingShapes(marking, board, contradicts, known.candidates);
  return inPaintOrder([
    ...holeShapes(board),
    ...frameShapes(board),
    ...knownShapes(
      { ...known, candidates },
      board,
      [...spelled, ...inQuestion],
      withStruck(known.candidates, marking, board),
    ),
    ...marks,
    // A given would be drawn over the fog, so it waits until it is known.
    ...clueShapes(
      board,
      publishedClues(board).filter(
        ({ kind, cells }) => !known.lit || kind !== 'given' || known.digits[cells[0]],
      ),
    ),
    ...(known.lit ? veilShapes(board, known.lit, '78') : []),
  ]);
}

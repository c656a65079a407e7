import { type CandidatePlace, packedPlaces, packsCandidates } from '../drawing/candidate-layout.ts';
import { digitShape } from '../drawing/solution.ts';
import { countBits } from '../engine/bits.ts';
import { digitBit, type Digits, listDigits } from '../model/digits.ts';
import type { CellPair } from '../path/core/step.ts';
import type { Cell, Grid } from '../puzzle/grid.ts';
import { cellFill, centreOf, cornerOf } from '../puzzle/points.ts';
import type { Board } from '../rules/board.ts';
import { markedColourShapes } from '../rules/shading/picture.ts';
import { holesOf } from '../rules/tiling/common/coverage.ts';
import { cornerNote, groupColours, tint } from '../rules/tiling/picture.ts';
import type { Colour, LineShape, Point, Shape, TextShape } from '../shapes/shapes.ts';
import { catalogueOf } from '../tiles/catalogue.ts';
import { edgeByColours, type Known } from './known.ts';

const PENCIL: Colour = '#6C7180';
const PEN: Colour = '#2F4BC4';
const UNCOVERED: Colour = '#80808038';
/** How far a line between two cells stays from their middles. */
const TIE_GAP = 0.42;

/** Each digit has its own place in a cell, low enough to clear a cage's sum. */
function ownPlace({ size }: Grid, digit: number): CandidatePlace {
  const across = Math.ceil(Math.sqrt(size));
  const down = Math.ceil(size / across);
  const pitch = 0.66 / across;
  return {
    x: 0.5 + (((digit - 1) % across) - (across - 1) / 2) * pitch * 1.08,
    y: 0.56 + (Math.floor((digit - 1) / across) - (down - 1) / 2) * pitch,
    size: pitch * 0.92,
  };
}

/** `among` is all that the cell shows, struck candidates too. On a large grid that decides the place. */
export function candidateShape(
  grid: Grid,
  cell: Cell,
  digit: number,
  among: Digits,
  colour = PENCIL,
): TextShape {
  const shown = listDigits(among | digitBit(digit));
  const { x, y, size } = packsCandidates(grid.size)
    ? packedPlaces(shown.length)[shown.indexOf(digit)]
    : ownPlace(grid, digit);
  const corner = cornerOf(grid, cell);
  return {
    type: 'text',
    role: 'given',
    centre: { x: corner.x + x, y: corner.y + y },
    text: `${digit}`,
    size,
    colour,
  };
}

/** A border runs along its edge, and a join is a short bar across it. */
export function edgeShape(
  grid: Grid,
  edge: number,
  state: 'join' | 'border',
  colour: Colour,
  width: number,
): LineShape {
  const [a, b] = grid.edges[edge];
  const { x, y } = centreOf(grid, a, b);
  const reach = state === 'join' ? 0.13 : 0.5;
  const isLevel = (b === a + 1) === (state === 'join');
  const points = [-reach, reach].map((by): Point => (isLevel ? { x: x + by, y } : { x, y: y + by }));
  return { type: 'line', layer: 'over', points, colour, width };
}

/** Beside a shading, a cell that is in no tile has a small cross in its corner. */
function crossShape(grid: Grid, cell: Cell): TextShape {
  const { x, y } = cornerOf(grid, cell);
  return { type: 'text', centre: { x: x + 0.16, y: y + 0.84 }, text: '×', size: 0.26, colour: PEN };
}

/** A line from near one cell's digit to near the other's. It is dashed if they are in different tiles. */
export function tieShape(
  pair: CellPair,
  board: Board,
  colour: Colour,
  width: number,
  dashed = false,
): LineShape {
  const [a, b] = pair.map((name) => centreOf(board.grid, board.cell(name)));
  const share = TIE_GAP / Math.hypot(b.x - a.x, b.y - a.y);
  const points = [share, 1 - share].map((by) => ({ x: a.x + by * (b.x - a.x), y: a.y + by * (b.y - a.y) }));
  return { type: 'line', layer: 'over', points, colour, width, dashed };
}

/** The distant cells of one tile that neither joins nor earlier pairs lead between. */
function looseTies({ edges, together }: Known, board: Board): CellPair[] {
  const { grid } = board;
  let labels: readonly Cell[] = grid.cells;
  const unite = ([a, b]: readonly Cell[]): boolean => {
    const [from, to] = [labels[a], labels[b]];
    labels = labels.map((label) => (label === from ? to : label));
    return from !== to;
  };
  if (together.length) grid.edges.filter((_, edge) => edges[edge] === 'join').forEach(unite);
  return together.filter((pair) => unite(pair.map((name) => board.cell(name))));
}

/**
 * What a solver knows, to paint among the puzzle's own shapes: digits, candidates, borders and joins, shades, and
 * finished tiles in colour. A cell with many candidates is left blank, unless it is among `spelled`. `room` is, by cell,
 * the candidates to leave room for.
 */
export function knownShapes(
  known: Known,
  board: Board,
  spelled: readonly Cell[] = [],
  room: readonly Digits[] = known.candidates,
): Shape[] {
  const { grid, size, ruleset } = board;
  const { digits, candidates, edges, covered, shades, tiles } = known;
  const givens = new Set(board.activeClues().flatMap(({ kind, cells }) => (kind === 'given' ? cells : [])));
  const [finished, holes] = [new Set(tiles.flat()), holesOf(board)];
  const isShownByColours = (edge: number): boolean =>
    !!ruleset.shading?.tiles &&
    !!edgeByColours(ruleset.shading, ...grid.edges[edge].map((cell) => shades[cell]));
  const colours = groupColours(tiles, grid);
  return [
    ...tiles.flatMap((cells, tile) => {
      const name = ruleset.tiling && catalogueOf(ruleset.tiling, size).shapeOf(cells)?.name;
      return [
        // Any other fill would be taken for the shading.
        ...(ruleset.shading ? [] : cells).map((cell) => cellFill(grid, cell, tint(colours[tile]))),
        ...(name && cells.every((cell) => digits[cell]) ? [cornerNote(name, cells, grid)] : []),
      ];
    }),
    ...grid.cells
      .filter((cell) => covered[cell] === false && !holes.includes(cell) && !ruleset.shading?.tiles)
      .map((cell) => (ruleset.shading ? crossShape(grid, cell) : cellFill(grid, cell, UNCOVERED))),
    ...shades.flatMap((shade, cell) => (shade ? markedColourShapes(shade, cell, grid, PEN) : [])),
    ...looseTies(known, board).map((pair) => tieShape(pair, board, PEN, 0.035)),
    ...edges.flatMap((state, edge) =>
      !state || isShownByColours(edge) || (state === 'join' && finished.has(grid.edges[edge][0]))
        ? []
        : [edgeShape(grid, edge, state, PEN, state === 'join' ? 0.055 : 0.075)],
    ),
    ...grid.cells.flatMap((cell) => {
      if (digits[cell]) return givens.has(cell) ? [] : [digitShape(grid, cell, digits[cell])];
      if (countBits(candidates[cell]) > Math.max(3, Math.ceil(size / 2)) && !spelled.includes(cell))
        return [];
      return listDigits(candidates[cell]).map((digit) => candidateShape(grid, cell, digit, room[cell]));
    }),
  ];
}

import type { Symmetry } from '../puzzle/design.ts';
import { type Cell, parsePosition, type Position, positionName } from '../puzzle/grid.ts';
import { type Board, mapCells } from '../rules/board.ts';
import { coveredCells } from '../rules/core/covered-cells.ts';
import type { PlacedClue } from '../rules/core/kind.ts';
import { raysFrom } from '../rules/core/rays.ts';

/** A turn or a reflection of the grid and the ring around it. `last` is the number of the last row. */
type Motion = (position: Position, last: number) => Position;

const quarter: Motion = ({ row, column }, last) => ({ row: column, column: last - row });
const half: Motion = ({ row, column }, last) => ({ row: last - row, column: last - column });
const threeQuarters: Motion = ({ row, column }, last) => ({ row: last - column, column: row });
const leftRight: Motion = ({ row, column }, last) => ({ row, column: last - column });
const topBottom: Motion = ({ row, column }, last) => ({ row: last - row, column });
const falling: Motion = ({ row, column }) => ({ row: column, column: row });
const rising: Motion = ({ row, column }, last) => ({ row: last - column, column: last - row });

/** Each symmetry's whole group, but for staying put. */
const MOTIONS: Readonly<Record<Symmetry, readonly Motion[]>> = {
  'half-turn': [half],
  'quarter-turn': [quarter, half, threeQuarters],
  'left-right': [leftRight],
  'top-bottom': [topBottom],
  'both-mirrors': [leftRight, topBottom, half],
  'falling-diagonal': [falling],
  'rising-diagonal': [rising],
  'both-diagonals': [falling, rising, half],
};

const ascending = (cells: readonly Cell[]): Cell[] => cells.toSorted((a, b) => a - b);

function moved(clue: PlacedClue, motion: Motion, board: Board): PlacedClue {
  const { grid, size } = board;
  const { gesture, order } = board.kindOf(clue);
  const image = mapCells(clue, (cell) => {
    const { row, column } = motion({ row: grid.rowOf(cell), column: grid.columnOf(cell) }, size - 1);
    return row * size + column;
  });
  const outside = clue.from && parsePosition(clue.from);
  if (outside) return { ...image, from: positionName(motion(outside, size - 1)) };
  if (gesture.place === 'rays') {
    const aimed = image.lines?.map(([, neighbour]) => neighbour);
    return { ...image, lines: raysFrom(grid, image.cells[0]).filter(([, to]) => aimed?.includes(to)) };
  }
  // A pill is read from left to right, or downwards, wherever it lies.
  const isSorted = gesture.place === 'arrow' || (order === 'free' && gesture.place !== 'copy');
  return isSorted ? { ...image, cells: ascending(image.cells) } : image;
}

/** The clue after each motion of a symmetry, always in the same order. On an axis some of these coincide. */
export function imagesOf(clue: PlacedClue, symmetry: Symmetry | undefined, board: Board): PlacedClue[] {
  return symmetry ? MOTIONS[symmetry].map((motion) => moved(clue, motion, board)) : [];
}

/** The same for two clues of one kind that take up the same room, whatever they say and whichever way they point. */
export function spotKey(clue: PlacedClue, board: Board): string {
  return `${clue.kind} ${clue.from ?? ''} ${ascending(coveredCells(clue, board))}`;
}

/** Whether two clues are areas, such as cages, that share a cell. Lines may cross. */
export function overlap(a: PlacedClue, b: PlacedClue, board: Board): boolean {
  return board.kindOf(a).gesture.place === 'area' && a.cells.some((cell) => b.cells.includes(cell));
}

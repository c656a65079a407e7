// Setters draw some clues in more pieces than we do, or in fewer. These readings need a rules text to name the kind.
import type { Cell } from '../../puzzle/grid.ts';
import type { Board } from '../../rules/board.ts';
import type { ClueKind, PlacedClue } from '../../rules/core/kind.ts';
import { groupBy } from '../shapes/grouping.ts';
import type { Figure } from './figure.ts';

/** What some patches of one colour come to as clues of a kind. None if they cannot be that kind. */
export function shadedAs(
  patches: readonly Figure[],
  { id: kind, gesture }: ClueKind,
  board: Board,
): PlacedClue[] {
  const areas = patches.map(({ cells }) => cells);
  if (gesture.place === 'cell') return areas.flat().map((cell) => ({ kind, cells: [cell] }));
  if (gesture.place === 'area') {
    const isOneHouse = areas.flat().length === board.size;
    return (isOneHouse ? [areas.flat()] : areas).map((cells) => ({ kind, cells }));
  }
  const { grid } = board;
  const shapeOf = (cells: readonly Cell[]): string =>
    cells.map((cell) => [cell - cells[0], grid.columnOf(cell) - grid.columnOf(cells[0])]).join();
  const alike = [...groupBy(areas, shapeOf).values()];
  if (gesture.place !== 'copy' || alike.some((copies) => copies.length < 2)) return [];
  return alike.flatMap(([cells, ...copies]) => copies.map((copy) => ({ kind, cells, lines: [copy] })));
}

/** A line that runs through several circles is a clue from each to the next. */
export function cutAt(circled: ReadonlySet<Cell>, cells: readonly Cell[]): Cell[][] {
  const closed = cells[0] === cells.at(-1);
  const start = closed
    ? Math.max(
        0,
        cells.findIndex((cell) => circled.has(cell)),
      )
    : 0;
  const path = closed ? [...cells.slice(start, -1), ...cells.slice(0, start + 1)] : cells;
  const stops = [...path.keys()].filter((at) => !at || at === path.length - 1 || circled.has(path[at]));
  const pieces = stops.slice(1).map((stop, index) => path.slice(stops[index], stop + 1));
  // The walk over a forked line goes along a branch and back.
  return pieces.filter(
    (piece, index) => !pieces.slice(0, index).some((other) => `${other.toReversed()}` === `${piece}`),
  );
}

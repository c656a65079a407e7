// One of our own links whose drawing was edited elsewhere: a clue on its list counts only if it is still drawn.
import type { Colour, Point, Shape } from '../../shapes/shapes.ts';
import type { Clue } from '../../puzzle/puzzle.ts';
import { Board } from '../../rules/board.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import { GIVEN_COLOURS } from '../../rules/shading/given.ts';
import { colourGap, OWN_COLOUR } from '../shapes/colours.ts';
import { mappingOf } from '../fpuzzles/rules.ts';
import { anchorsOf, distance, pointKey, snap } from '../shapes/geometry.ts';
import { groupBy } from '../shapes/grouping.ts';
import type { Sheet } from '../sheet/sheet.ts';
import { isValid } from '../sheet/valid.ts';

const placeOf = (shape: Shape): string => `${shape.type} ${anchorsOf(shape).map(snap).map(pointKey)}`;

const paintOf = (shape: Shape): Colour | undefined =>
  'colour' in shape ? shape.colour : (shape.fill ?? shape.stroke);

function detailOf(shape: Shape): unknown {
  if (shape.type === 'cage') return shape.label;
  if (shape.type === 'line') return !!shape.head;
  // Penpa+ has only a few sizes.
  const proportion =
    shape.type === 'text' ? shape.text : [!shape.fill, Math.round(shape.width - shape.height)];
  return `${proportion} ${shape.angle ?? 0}`;
}

/** For two shapes of one type at about the same places. */
function looksAlike(a: Shape, b: Shape): boolean {
  const [first, second] = [paintOf(a), paintOf(b)];
  const isNear = (point: Point, index: number): boolean => distance(point, anchorsOf(b)[index]) < 0.05;
  return (
    detailOf(a) === detailOf(b) &&
    (first && second ? colourGap(first, second) < OWN_COLOUR : first === second) &&
    anchorsOf(a).every(isNear)
  );
}

function fitsBoard(clue: Clue, board: Board): boolean {
  const names = [clue.cells, ...(clue.lines ?? [])].flat();
  const kind = board.kinds.get(clue.kind);
  const onGrid = names.every((name) => board.grid.find(name) !== undefined);
  return !!kind && !kind.decorative && onGrid && isValid(board.place(clue), board);
}

/** A spot in a cell's corner stands for nothing else, so it needs no listing. */
function everyGivenColour({ grid, kinds }: Board): Clue[] {
  return GIVEN_COLOURS.filter(({ id }) => kinds.has(id)).flatMap(({ id }) =>
    grid.cells.map((cell) => ({ kind: id, cells: [grid.nameOf(cell)] })),
  );
}

/** The listed clues that the sheet still bears out, and the shapes that none of them accounts for. */
export function stillDrawn(
  { carried, names, redrawn }: Sheet,
  shapes: readonly Shape[],
  empty: Board,
): { clues: PlacedClue[]; rest: Shape[] } {
  const listed = (carried?.listing?.clues ?? []).filter((clue) => fitsBoard(clue, empty));
  const board = new Board({ ...empty.puzzle, clues: [...listed, ...everyGivenColour(empty)] });
  const left = new Set(shapes);
  const byPlace = groupBy(
    shapes.filter(({ role }) => role !== 'decoration'),
    placeOf,
  );

  /** Accounts for the shapes that look like these, if all of them are there. */
  const take = (drawn: readonly Shape[]): boolean => {
    const found = drawn.map((own) =>
      byPlace.get(placeOf(own))?.find((shape) => left.has(shape) && looksAlike(own, shape)),
    );
    if (!found.every((shape) => shape !== undefined)) return false;
    for (const shape of found) left.delete(shape);
    return true;
  };

  const clues = board.clues.filter((clue) => {
    const drawn = board.kindOf(clue).draw(clue, board);
    // Where the format has a word for the rule, that word decides.
    if (mappingOf(clue, board) && (names === 'all' || (names === 'whole-grid' && !drawn.length)))
      return false;
    if (take(drawn)) return true;
    const written = redrawn?.(drawn) ?? [];
    return written.length > 0 && take(written);
  });
  return { clues, rest: [...left] };
}

import { type Cell, type Grid, type Position, positionName } from '$lib/puzzle/grid.ts';
import type { PlacedClue } from '$lib/rules/core/kind.ts';
import { cellsAround, positionAt } from '../grid/spots.ts';
import { lacksEntry } from './entry.ts';
import { type GestureRule, isHeld, replace, sameCells } from './move.ts';

/** A click on a cell, an edge or a corner places or removes. A drag does the same to all it passes. */
export const toggleSpots: GestureRule = ({ spots }, context) => {
  const { board, blank, clues } = context;
  const places = spots
    .map((spot) => cellsAround(board.grid, spot))
    .filter((cells, index, all) => all.findIndex((other) => sameCells(other, cells)) === index);
  const at = (cells: readonly Cell[]): PlacedClue[] =>
    clues.filter((clue) => sameCells(clue.cells, cells) && (!blank.text || clue.text === blank.text));

  const [first] = at(places[0]);
  if (first) {
    // A clue with something typed on it is picked before it is removed, so that its value can be changed.
    const typedOn = first.value !== undefined || first.values || first.text !== blank.text;
    if (typedOn && places.length === 1 && !isHeld(first, context)) return { pick: first };
    return { remove: places.flatMap(at) };
  }
  const free = places.filter((cells) => !at(cells).length);
  const oneAtATime = lacksEntry(blank, board.kindOf(blank).gesture);
  return { add: (oneAtATime ? free.slice(0, 1) : free).map((cells) => ({ ...blank, cells })) };
};

/** Points lie so close that a click which slips would pass several, so only the first counts. */
export const togglePoint: GestureRule = (stroke, context) =>
  toggleSpots({ ...stroke, spots: stroke.spots.slice(0, 1) }, context);

type Step = readonly [down: number, right: number];

function cellsSeen(grid: Grid, { row, column }: Position, [down, right]: Step): Cell[] {
  const first = grid.at(row + down, column + right);
  if (first === undefined) return [];
  return [first, ...cellsSeen(grid, { row: row + down, column: column + right }, [down, right])];
}

/** A click outside the grid. Where it could look two ways, a drag chooses, and another click turns it. */
function lookAlong(steps: readonly Step[]): GestureRule {
  return ({ spots }, context) => {
    const { board, blank, clues } = context;
    const origin = positionAt(spots[0]);
    const from = positionName(origin);
    const sights = steps.map((step) => cellsSeen(board.grid, origin, step)).filter((cells) => cells.length);
    if (!sights.length) return { refusal: 'Choose a place beside a row or a column.' };

    const passed = spots.slice(1).flatMap((spot) => cellsAround(board.grid, spot));
    const aimed = sights.find((cells) => passed.includes(cells[0]));
    const here = clues.filter((clue) => clue.from === from);
    const old = here.find((clue) => isHeld(clue, context)) ?? here.at(0);
    if (!old) return { add: [{ ...blank, from, cells: aimed ?? sights[0] }] };

    const turned = sights.find(([first]) => first !== old.cells[0]);
    const turns = aimed ? aimed === turned : isHeld(old, context);
    // With nothing to type on it and no way left to turn it, a click takes it off, as in a cell.
    const isLastWay = !turned || (turns && !aimed && turned === sights[0]);
    if (isLastWay && !board.kindOf(old).gesture.entry) return { remove: [old] };
    if (!turned || !turns) return { pick: old };
    const other = here.find((clue) => clue.cells[0] === turned[0]);
    return other ? { pick: other } : replace(old, { ...old, cells: turned });
  };
}

export const lookAlongSide = lookAlong([
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
]);
export const lookAlongDiagonal = lookAlong([
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
]);

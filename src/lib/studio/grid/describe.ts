import type { Point } from '$lib/shapes/shapes.ts';
import { positionName } from '$lib/puzzle/grid.ts';
import type { Board } from '$lib/rules/board.ts';
import { coveredCells } from '$lib/rules/core/covered-cells.ts';
import type { PlacedClue } from '$lib/rules/core/kind.ts';
import { directionOf } from '$lib/rules/core/rays.ts';
import { cellsAround, positionAt } from './spots.ts';

/** What is typed on a clue, as the setter would read it. */
export function entryText({ value, values, text }: PlacedClue): string {
  return `${value ?? values?.join(' ') ?? text ?? ''}`;
}

/** Which way a directed clue points. Empty for any other. */
export function directionText(clue: PlacedClue, board: Board): string {
  const { place, directed } = board.kindOf(clue).gesture;
  if (directed) return `pointing at ${board.grid.nameOf(clue.cells[1])}`;
  if (place !== 'rays') return '';
  return `pointing ${(clue.lines ?? []).map((ray) => directionOf(board.grid, ray)?.name).join(' and ')}`;
}

/** A cell, edge, corner or outside place in words, with those of `clues` that touch it. */
export function describeSpot(spot: Point, board: Board, clues: readonly PlacedClue[]): string {
  const { grid } = board;
  const around = cellsAround(grid, spot);
  const names = around.map((cell) => grid.nameOf(cell));
  const outside = positionName(positionAt(spot));
  const touches = (clue: PlacedClue): boolean => {
    if (clue.from || !around.length) return !around.length && clue.from === outside;
    return around.every((cell) => coveredCells(clue, board).includes(cell));
  };
  const described = clues.filter(touches).map((clue) => {
    const others = clue.from ? clue.cells.slice(0, 1) : clue.cells.filter((cell) => !around.includes(cell));
    const link = others.length === 1 && `${clue.from ? 'towards' : 'with'} ${grid.nameOf(others[0])}`;
    return [
      clue.muted && 'muted',
      board.kindOf(clue).name,
      entryText(clue),
      directionText(clue, board) || link,
    ]
      .filter(Boolean)
      .join(' ');
  });

  const place = [`Outside, ${outside}`, names[0], `Edge of ${names.join(' and ')}`][around.length];
  const isHole = around.length === 1 && board.ruleset.tiling?.holes?.includes(names[0]);
  return [
    place ?? `Corner of ${names[0]} and ${names[3]}`,
    ...(isHole ? [board.ruleset.shading ? 'in no tile' : 'shaded'] : []),
    ...(described.length ? described : ['no clue']),
  ].join(', ');
}

import { plural } from '$lib/english/words.ts';
import { withField } from '$lib/puzzle/edits.ts';
import type { Cell } from '$lib/puzzle/grid.ts';
import type { Puzzle } from '$lib/puzzle/puzzle.ts';
import type { Board } from '$lib/rules/board.ts';

export interface FogEdit {
  readonly label: string;
  readonly puzzle: Puzzle;
}

/** By cell, whether the setter has left it clear. Triggers may clear more before the first digit. */
export function paintedClear({ puzzle: { fog }, grid }: Board): boolean[] {
  const lit = new Set(fog?.lit.map((name) => grid.find(name)));
  return grid.cells.map((cell) => !fog || lit.has(cell));
}

/** Once every cell is clear the puzzle has no fog. */
export function withLit(label: string, isLit: (cell: Cell) => boolean, { puzzle, grid }: Board): FogEdit {
  const lit = grid.cells.filter(isLit).map((cell) => grid.nameOf(cell));
  return {
    label,
    puzzle: withField(puzzle, 'fog', lit.length < grid.cells.length ? { ...puzzle.fog, lit } : undefined),
  };
}

/** A stroke covers its cells, unless it starts in the fog: then it clears them. */
export function paintedFog(cells: readonly Cell[], board: Board): FogEdit {
  const was = paintedClear(board);
  const clears = !was[cells[0]];
  const label = `${clears ? 'Clear the fog from' : 'Put fog on'} ${plural(new Set(cells).size, 'cell')}`;
  return withLit(label, (cell) => (cells.includes(cell) ? clears : was[cell]), board);
}

export const withoutTriggers = ({ puzzle }: Board): FogEdit => ({
  label: 'Let each digit clear the fog around it',
  puzzle: withField(puzzle, 'fog', puzzle.fog && { lit: puzzle.fog.lit }),
});

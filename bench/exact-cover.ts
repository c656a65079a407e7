// Puzzles as plain exact cover, for the other dancing-links libraries.
import { DancingLinks } from 'dancing-links';
import dlxlib from 'dlxlib';
import type { Cell } from '../src/lib/puzzle/grid.ts';
import type { Board } from '../src/lib/rules/board.ts';
import { catalogueOf } from '../src/lib/tiles/catalogue.ts';

export interface ExactCover {
  readonly primaryColumns: number;
  readonly secondaryColumns: number;
  readonly options: readonly { primary: number[]; secondary: number[] }[];
}

const DIGIT_ITEMS = 4 * 81;

/** The cell, and the digit's place in its row, column and box. */
function digitItems(cell: Cell, digit: number): number[] {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  const box = 3 * Math.floor(row / 3) + Math.floor(column / 3);
  return [cell, ...[9 + row, 18 + column, 27 + box].map((house) => 9 * house + digit - 1)];
}

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** From 81 characters, with `.` for a blank. */
export function classicCover(grid: string): ExactCover {
  const options = [...grid].flatMap((given, cell) =>
    (given === '.' ? DIGITS : [Number(given)]).map((digit) => ({
      primary: digitItems(cell, digit),
      secondary: [],
    })),
  );
  return { primaryColumns: DIGIT_ITEMS, secondaryColumns: 0, options };
}

/**
 * An option is a pentomino together with the two cells that hold its key digit, or a digit by itself. A secondary
 * item for each cell and digit keeps the key digit out of the pentomino's other cells.
 */
export function pentominokuCover(board: Board): ExactCover {
  const { grid, ruleset } = board;
  const holes = ruleset.tiling?.holes?.map((name) => board.cell(name)) ?? [];
  const tiled = grid.cells.filter((cell) => !holes.includes(cell));
  const stars = board.cluesOf('star').map(({ cells }) => cells[0]);
  const barred = (cell: Cell, digit: number): number => 9 * cell + digit - 1;
  const options = grid.cells.flatMap((cell) =>
    DIGITS.map((digit) => ({ primary: digitItems(cell, digit), secondary: [barred(cell, digit)] })),
  );
  for (const { offsets, shape } of (ruleset.tiling && catalogueOf(ruleset.tiling, 9).orientations) ?? []) {
    const key = shape.number ?? 0;
    for (const corner of grid.cells) {
      const cells = offsets.map(({ row, column }) => grid.step(corner, row, column) ?? -1);
      if (!cells.every((cell) => tiled.includes(cell))) continue;
      for (const pair of cells.flatMap((a, at) => cells.slice(at + 1).map((b) => [a, b]))) {
        const others = cells.filter((cell) => !pair.includes(cell));
        const items = pair.flatMap((cell) => digitItems(cell, key));
        if (new Set(items).size < items.length || others.some((cell) => stars.includes(cell))) continue;
        options.push({
          primary: [...items, ...cells.map((cell) => DIGIT_ITEMS + tiled.indexOf(cell))],
          secondary: others.map((cell) => barred(cell, key)),
        });
      }
    }
  }
  return { primaryColumns: DIGIT_ITEMS + tiled.length, secondaryColumns: 81 * 9, options };
}

/** Counts up to two solutions with the package `dancing-links`. */
export function countByDancingLinks({ primaryColumns, secondaryColumns, options }: ExactCover): number {
  const links = new DancingLinks<number>();
  if (secondaryColumns === 0) {
    const solver = links.createSolver({ columns: primaryColumns });
    solver.addSparseConstraints(options.map(({ primary }, data) => ({ data, columnIndices: primary })));
    return solver.find(2).length;
  }
  const solver = links.createSolver({ primaryColumns, secondaryColumns });
  solver.addSparseConstraints(options.map((columnIndices, data) => ({ data, columnIndices })));
  return solver.find(2).length;
}

/** The same with `dlxlib`, which has no secondary items: each gets an option of its own to take up the slack. */
export function countByDlxlib({ primaryColumns, secondaryColumns, options }: ExactCover): number {
  const slack = Array.from({ length: secondaryColumns }, (_, item) => ({ primary: [], secondary: [item] }));
  const matrix = [...options, ...slack].map(({ primary, secondary }) => {
    const row = new Array<number>(primaryColumns + secondaryColumns).fill(0);
    for (const item of primary) row[item] = 1;
    for (const item of secondary) row[primaryColumns + item] = 1;
    return row;
  });
  return dlxlib.solve(matrix, null, null, 2).length;
}

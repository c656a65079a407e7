import { blocksOf } from '../../../puzzle/blocks.ts';
import type { Cell, Grid } from '../../../puzzle/grid.ts';
import { type CellChoice, NO_CELL, ofCell } from '../language/symbolic.ts';
import { type Chapter, defined, signed } from '../language/word.ts';

function rayOf(grid: Grid, cell: Cell, down: number, right: number): Cell[] {
  const next = down || right ? grid.step(cell, down, right) : undefined;
  return next === undefined ? [] : [next, ...rayOf(grid, next, down, right)];
}

function leapsOf(grid: Grid, cell: Cell, a: number, b: number): Cell[] {
  const moves = [a, -a].flatMap((x) =>
    [b, -b].flatMap((y) => [grid.step(cell, x, y) ?? [], grid.step(cell, y, x) ?? []].flat()),
  );
  return [...new Set(moves)].filter((other) => other !== cell).sort((x, y) => x - y);
}

export const GRID: Chapter = {
  title: 'The grid',
  words: [
    {
      ...signed('size', 'number', 'The grid’s side, which is also its largest digit.'),
      fixed: ({ board }) => board.size,
    },
    { ...signed('grid', 'cell[]', 'Every cell, in reading order.'), fixed: ({ board }) => board.grid.cells },
    { ...signed('rows', 'cell[][]', 'Every row.'), fixed: ({ board }) => board.grid.rows },
    { ...signed('columns', 'cell[][]', 'Every column.'), fixed: ({ board }) => board.grid.columns },
    {
      ...signed('boxes', 'cell[][]', 'Every box or given region.'),
      fixed: ({ board }) => board.regions.map((region) => region.toSorted((a, b) => a - b)),
    },
    defined('houses', 'cell[][]', 'Every row, column and box.', 'flatten([rows, columns, boxes])'),
    { ...signed('blocks', 'cell[][]', 'Every 2×2 block.'), fixed: ({ board }) => blocksOf(board.grid) },
    {
      ...signed('edges', 'cell[][]', 'Every two cells that share a side.'),
      fixed: ({ board }) => board.grid.edges,
    },
    {
      ...signed(
        'digit(cell)',
        'cell -> number',
        'Its digit, or 0 for no cell. Seldom needed, as a cell stands for its digit.',
      ),
      run: ({ solution }, cell: Cell) => solution.digits[cell] ?? 0,
      expand: ({ terms, board }, cell: CellChoice) =>
        ofCell(cell, 'number', terms, (each) => terms.unknown(each, 1, board.size)),
    },
    {
      ...signed('row(cell)', 'cell -> number', 'Its row’s number, from 1 at the top.'),
      fixed: ({ board }, cell: Cell) => board.grid.rowOf(cell) + 1,
    },
    {
      ...signed('column(cell)', 'cell -> number', 'Its column’s number, from 1 at the left.'),
      fixed: ({ board }, cell: Cell) => board.grid.columnOf(cell) + 1,
    },
    {
      ...signed('box(cell)', 'cell -> number', 'Its box’s number, from 1, or 0 if it is in none.'),
      fixed: ({ board }, cell: Cell) => board.regions.findIndex((region) => region.includes(cell)) + 1,
    },
    defined('rowOf(cell)', 'cell -> cell[]', 'The cells of its row.', 'at(rows, row(cell))'),
    defined('columnOf(cell)', 'cell -> cell[]', 'The cells of its column.', 'at(columns, column(cell))'),
    defined('boxOf(cell)', 'cell -> cell[]', 'The cells of its box.', 'at(boxes, box(cell))'),
    {
      ...signed(
        'cellAt(row, column)',
        'number; number -> cell',
        'The cell there. Off the grid it is no cell.',
      ),
      fixed: ({ board }, row: number, column: number) => board.grid.at(row - 1, column - 1) ?? NO_CELL,
    },
    {
      ...signed(
        'step(cell, down, right)',
        'cell; number; number -> cell',
        'The cell so far down and to the right.',
      ),
      fixed: ({ board }, cell: Cell, down: number, right: number) =>
        board.grid.step(cell, down, right) ?? NO_CELL,
    },
    {
      ...signed(
        'ray(cell, down, right)',
        'cell; number; number -> cell[]',
        'The cells met by repeating a step, up to the rim. The cell is not one.',
      ),
      fixed: ({ board }, cell: Cell, down: number, right: number) => rayOf(board.grid, cell, down, right),
    },
    defined(
      'cross(cell)',
      'cell -> cell[][]',
      'Its four rays: up, right, down and left.',
      '[ray(cell, -1, 0), ray(cell, 0, 1), ray(cell, 1, 0), ray(cell, 0, -1)]',
    ),
    defined(
      'diagonals(cell)',
      'cell -> cell[][]',
      'Its four diagonal rays, clockwise from up-right.',
      '[ray(cell, -1, 1), ray(cell, 1, 1), ray(cell, 1, -1), ray(cell, -1, -1)]',
    ),
    {
      ...signed('neighbours(cell)', 'cell -> cell[]', 'The cells that share a side with it.'),
      fixed: ({ board }, cell: Cell) => board.grid.neighbours[cell],
    },
    {
      ...signed('around(cell)', 'cell -> cell[]', 'The cells that share a side or a corner with it.'),
      fixed: ({ board: { grid } }, cell: Cell) =>
        [...grid.neighbours[cell], ...leapsOf(grid, cell, 1, 1)].sort((a, b) => a - b),
    },
    {
      ...signed(
        'leaps(cell, a, b)',
        'cell; number; number -> cell[]',
        'The cells a one way and b the other. A knight leaps 1 and 2.',
      ),
      fixed: ({ board }, cell: Cell, a: number, b: number) => leapsOf(board.grid, cell, a, b),
    },
    {
      ...signed('exists(cell)', 'cell -> truth', 'It is a cell of the grid, rather than no cell.'),
      fixed: () => true,
    },
    {
      ...signed('sameCell(a, b)', 'cell; cell -> truth', 'They are one cell. a == b compares their digits.'),
      fixed: (_, a: Cell, b: Cell) => a === b,
    },
    defined(
      'onRim(cell)',
      'cell -> truth',
      'It is in the first or last row or column.',
      'exists(cell) && count(neighbours(cell)) < 4',
    ),
    defined(
      'width(cells)',
      'cell[] -> number',
      'How many columns they have cells in.',
      'countDistinct(map(cells, column))',
    ),
    defined(
      'height(cells)',
      'cell[] -> number',
      'How many rows they have cells in.',
      'countDistinct(map(cells, row))',
    ),
    defined(
      'opposite(cell, cells)',
      'cell; cell[] -> cell',
      'Where a half turn about the middle of some cells takes the cell.',
      'cellAt(min(cells, row) + max(cells, row) - row(cell), min(cells, column) + max(cells, column) - column(cell))',
    ),
  ],
};

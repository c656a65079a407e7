import { centreOf } from '../../puzzle/points.ts';
import { INK, PAPER, type Shape } from '../../shapes/shapes.ts';
import { type Cell, type Grid } from '../../puzzle/grid.ts';
import type { Board } from '../../rules/board.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import { CARRIED_KEY, readCarried } from '../sheet/carried.ts';
import { colourOf } from '../shapes/colours.ts';
import { groupBy } from '../shapes/grouping.ts';
import { checkSize } from '../parsing/limits.ts';
import { digitOf, entriesOf, type Fields, fieldsOf, listOf, numberOf, textOf } from '../parsing/loose.ts';
import { damaged } from '../parsing/packing.ts';
import { detailOf, detailsOf, type Sheet, solutionOf } from '../sheet/sheet.ts';
import { plainBoard } from '../sheet/valid.ts';
import { CELL_FILLS, COSMETIC_KEYS, readCosmetic } from './cosmetics.ts';
import { takeFog } from './fog.ts';
import { readRules } from './rules.ts';
import { twinTest } from './twins.ts';
import { redrawn } from './write-cosmetics.ts';

/** Keys that say nothing of what is on the board. */
const OFF_BOARD = [
  ...['title', 'author', 'ruleset', 'solution', 'metadata', 'successMessage', CARRIED_KEY],
  ...['highlightConflicts', 'disabledlogic', 'truecandidatesoptions'],
];

/** Keys that hold no rule. Any other that we do not know is kept. */
const NO_RULE = new Set<string>([...OFF_BOARD, ...COSMETIC_KEYS, 'size', 'grid']);

export function boardData(data: Fields): Fields {
  return Object.fromEntries(Object.entries(data).filter(([key]) => !OFF_BOARD.includes(key)));
}

export function readFPuzzles(data: Fields): Sheet {
  const rows = listOf(data.grid).map(listOf);
  const size = numberOf(data.size);
  if (size === undefined || !rows.length) throw damaged('f-puzzles link', 'it has no "size" or no "grid"');
  checkSize(size, size);
  if (rows.length !== size || rows.some((row) => row.length !== size)) {
    throw damaged('f-puzzles link', `its "grid" is not ${size}×${size}`);
  }
  const cells = rows.flat().map(fieldsOf);
  const board = plainBoard(size);
  const { fog, rest } = takeFog(data, board.grid);

  const givenPencilMarks = cells.flatMap(({ givenPencilMarks: values }, cell) =>
    listOf(values).length ? [{ cell: board.grid.nameOf(cell).toUpperCase(), values }] : [],
  );
  const rules = Object.entries(rest).filter(([key]) => !NO_RULE.has(key));
  const details = {
    ...detailsOf(entriesOf(data.cage).map(({ value }) => value)),
    ...fieldsOf(data.metadata),
  };
  // SudokuPad takes a grid full of entered digits for the answer.
  const entered = cells.map(({ value }) => digitOf(value, size));
  const isWorked = entered.every(Boolean) && cells.some(({ given }) => !given);
  const solution = solutionOf(data.solution ?? details.solution, size) ?? (isWorked ? entered : undefined);
  // A link with an answer is sound, so a number that its rule cannot reach must have another meaning.
  const clues = [{ givenPencilMarks, ...Object.fromEntries(rules) }, oldCellRules(cells, board.grid)].flatMap(
    (named) => readRules(named, board, { impossible: !solution }),
  );
  return {
    size,
    title: textOf(data.title) || textOf(details.title),
    author: textOf(data.author) || textOf(details.author),
    rules: textOf(data.ruleset) || textOf(details.rules),
    regions: regionsOf(cells, board.grid),
    givens: cells.map(({ value, given }) => (given ? digitOf(value, size) : 0)),
    solution,
    clues,
    shapes: [
      ...cells.flatMap((fields, cell) => cellShapes(fields, cell, board.grid)),
      ...cosmetics(rest, clues, board),
    ],
    fog,
    redrawn: (shapes) => redrawn(shapes, board.grid),
    names: 'all',
    carried: readCarried(data[CARRIED_KEY], boardData(data)),
  };
}

/** Old links state parity and fortress cells in the grid itself. */
function oldCellRules(cells: readonly Fields[], grid: Grid): Fields {
  const marked = (field: string, rule: string): [string, Fields[]] => [
    rule,
    grid.cells
      .filter((cell) => textOf(cells[cell][field]).toLowerCase() === rule)
      .map((cell) => ({ cell: grid.nameOf(cell) })),
  ];
  return Object.fromEntries([
    ...['odd', 'even'].map((rule) => marked('parity', rule)),
    ...['minimum', 'maximum'].map((rule) => marked('extreme', rule)),
  ]);
}

/** The region that f-puzzles gives each cell that names none. At a prime size it is the cell's row. */
export function defaultRegions(grid: Grid): number[] {
  const groups = grid.boxes.length ? grid.boxes : grid.rows;
  return grid.cells.map((cell) => groups.findIndex((group) => group.includes(cell)));
}

function regionsOf(cells: readonly Fields[], grid: Grid): Cell[][] {
  const defaults = defaultRegions(grid);
  const regions = groupBy(grid.cells, (cell) => {
    const { region = defaults[cell] } = cells[cell];
    return numberOf(region);
  });
  regions.delete(undefined);
  return [...regions.values()];
}

/** A cell's colour, and a given that is no digit of this grid. */
function cellShapes({ c, cArray, value, given }: Fields, cell: Cell, grid: Grid): Shape[] {
  const centre = centreOf(grid, cell);
  const colour = c ?? listOf(cArray)[0];
  const fill = CELL_FILLS[numberOf(colour) ?? -1] ?? colourOf(colour);
  const shapes: Shape[] = [];
  if (fill && fill !== PAPER) shapes.push({ type: 'box', centre, width: 1, height: 1, fill });
  if (given && textOf(value) && !digitOf(value, grid.size)) {
    shapes.push({ type: 'text', centre, text: textOf(value), size: 0.66, colour: INK });
  }
  return shapes;
}

function cosmetics(data: Fields, clues: readonly PlacedClue[], board: Board): Shape[] {
  const isTwin = twinTest(clues, board, CARRIED_KEY in data);
  return COSMETIC_KEYS.flatMap((key) =>
    entriesOf(data[key]).flatMap((entry) => {
      if (key === 'cage' && !entry.isDecoration && detailOf(entry.value)) return [];
      return readCosmetic(key, entry).filter((shape) => !isTwin(shape, entry));
    }),
  );
}

// What a solver types in at a portal to show that they have solved the puzzle.
import { capitalised, listWords } from '../../english/words.ts';
import type { Cell, Grid } from '../../puzzle/grid.ts';
import { InputError } from '../../puzzle/input-error.ts';
import type { Solution } from '../../puzzle/puzzle.ts';
import type { Board } from '../../rules/board.ts';
import type { Layer, Values } from '../../rules/core/layer.ts';
import { layersOf } from '../../rules/layer-values.ts';

/** One for each of a solution's layers, in turn. */
const MARKS = [
  { sign: '-', name: 'a dash (-)' },
  { sign: '/', name: 'a slash (/)' },
  { sign: '+', name: 'a plus (+)' },
];

export interface CodeLine {
  /** Such as `r5` or `c3`. */
  readonly id: string;
  /** Such as "row 5". */
  readonly name: string;
  readonly direction: string;
  readonly cells: readonly Cell[];
}

export interface CodeChoice {
  /** The ids of its rows and columns, in order. */
  readonly lines: readonly string[];
  /** It tests the hidden layers too. */
  readonly layers: boolean;
}

export interface SolutionCode {
  readonly description: string;
  readonly code: string;
}

export const codeLines = ({ rows, columns }: Grid): CodeLine[] => [
  ...rows.map((cells, at) => ({
    id: `r${at + 1}`,
    name: `row ${at + 1}`,
    direction: 'left to right',
    cells,
  })),
  ...columns.map((cells, at) => ({
    id: `c${at + 1}`,
    name: `column ${at + 1}`,
    direction: 'top to bottom',
    cells,
  })),
];

/** It asks only where a layer changes, so that it holds whichever way round two colours are taken. */
function isMarked(layer: Layer, values: Values, a: Cell, b: Cell, grid: Grid): boolean {
  if (layer.per === 'edge') return layer.flags[0].holds(values, grid.edgeBetween(a, b), grid);
  const areas = layer.areas?.(values) ?? values;
  return areas[a] !== areas[b];
}

function whereWords({ areas, per, noun }: Layer): string {
  if (per === 'edge') return `wherever the ${noun} lies between two cells`;
  return areas ? `at each border of the ${noun}` : `wherever the ${noun} changes`;
}

function written({ cells }: CodeLine, solution: Solution, withLayers: boolean, grid: Grid): string {
  const layers = withLayers ? layersOf(solution) : [];
  const marksBefore = (at: number): string =>
    layers
      .map(({ layer, values }, index) =>
        isMarked(layer, values, cells[at - 1], cells[at], grid) ? MARKS[index].sign : '',
      )
      .join('');
  return cells.map((cell, at) => (at ? marksBefore(at) : '') + solution.digits[cell]).join('');
}

export function solutionCode({ grid, size }: Board, solution: Solution, choice: CodeChoice): SolutionCode {
  const lines = choice.lines.map((id) => {
    const line = codeLines(grid).find((each) => each.id === id.toLowerCase());
    if (!line)
      throw new InputError(
        `A solution code takes rows r1 to r${size} and columns c1 to c${size}, not "${id}".`,
      );
    return line;
  });
  if (!lines.length) throw new InputError('A solution code needs a row or a column.');
  const marks = choice.layers
    ? layersOf(solution).map(({ layer }, at) => `${MARKS[at].name} ${whereWords(layer)}`)
    : [];
  const sentences = [
    capitalised(lines.map(({ name, direction }) => `${name} from ${direction}`).join(', then ')) +
      (marks.length ? `, with ${listWords(marks, 'and')}` : ''),
    ...(marks.length > 1 ? ['Where marks meet, they go in that order'] : []),
    `No spaces${marks.length ? `, and no mark at either end of ${lines.length > 1 ? 'a line' : 'it'}` : ''}`,
  ];
  return {
    description: `${sentences.join('. ')}.`,
    code: lines.map((line) => written(line, solution, choice.layers, grid)).join(''),
  };
}

/** The line with the fewest givens, of those that best test the layers, and the nearest to the middle. */
export function usualCode(board: Board, solution: Solution): CodeChoice {
  const { grid, size, layers } = board;
  const givens = new Set(board.activeClues().flatMap(({ kind, cells }) => (kind === 'given' ? cells : [])));
  const holes = new Set(layers.flatMap((layer) => layer.holes?.(board) ?? []));
  const costOf = (line: CodeLine, at: number): number => {
    const text = written(line, solution, true, grid);
    const counts = layers.map((_, index) => text.split(MARKS[index].sign).length - 1);
    // A line with no mark, or with nothing but marks, is the first that anyone would try.
    const plain = counts.filter((count) => count === 0 || count === size - 1).length;
    const known = line.cells.filter((cell) => givens.has(cell) || holes.has(cell)).length;
    return 1000 * plain + 20 * known + Math.abs((at % size) - (size - 1) / 2);
  };
  const lines = codeLines(grid);
  const costs = lines.map(costOf);
  return { lines: [lines[costs.indexOf(Math.min(...costs))].id], layers: layers.length > 0 };
}

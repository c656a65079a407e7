// The names by which a formula knows its own clue.
import type { Type } from '../../formula/types.ts';
import type { FormulaKind, Place, RulePlace } from '../../puzzle/formula-kind.ts';
import type { BoardView, PlacedClue } from '../core/kind.ts';
import { DIRECTIONS, rayCells } from '../core/rays.ts';
import type { Plain } from './language/symbolic.ts';
import { cellsOf } from './words/clues.ts';

export interface OwnName {
  readonly name: string;
  readonly type: Type;
  readonly help: string;
  /** Ends "it is known only…". */
  readonly where: string;
  isIn(kind: Pick<FormulaKind, 'place' | 'printed'>): boolean;
  read(clue: PlacedClue, board: BoardView): Plain;
}

const at =
  (...places: readonly Place[]): OwnName['isIn'] =>
  ({ place }) =>
    places.includes(place);

/** Several printed numbers, such as "3 ? 12". */
export const NUMBERS_PATTERN = /^\s*(\d{1,9}|\?)([\s,]+(\d{1,9}|\?))*\s*$/;
export const printedNumbers = (text = ''): string[] => text.match(/\d+|\?/g) ?? [];

export const OWN_NAMES: readonly OwnName[] = [
  {
    name: 'cell',
    type: 'cell',
    help: 'The clue’s cell.',
    where: 'for a clue in one cell, or a rule for every cell',
    isIn: at('cell', 'rays', 'every-cell'),
    read: ({ cells }) => cells[0],
  },
  {
    name: 'cells',
    type: 'cell[]',
    help: 'The clue’s cells: along a line as drawn, from an outside clue inwards, and otherwise in reading order.',
    where: 'for a clue, or a rule for every edge, block, house or tile',
    isIn: ({ place }) => place !== 'grid' && place !== 'every-cell',
    read: cellsOf,
  },
  ...(['a', 'b'] as const).map((name, index): OwnName => ({
    name,
    type: 'cell',
    help: index
      ? 'The edge’s other cell.'
      : 'The edge’s upper or left cell, or the one that a chevron points from.',
    where: 'on an edge, or after a function has named it',
    isIn: at('edge', 'every-edge'),
    read: (clue, board) => cellsOf(clue, board)[index],
  })),
  {
    name: 'rays',
    type: 'cell[][]',
    help: 'For each arrow, clockwise from the top, the cells that it points at.',
    where: 'for a cell with directions',
    isIn: at('rays'),
    read: ({ cells: [cell], lines = [] }, { grid }) =>
      DIRECTIONS.flatMap(({ down, right }) =>
        lines.filter((ray) => ray[1] === grid.step(cell, down, right)),
      ).map((ray) => rayCells(grid, ray)),
  },
  {
    name: 'value',
    type: 'number',
    help: 'The printed number, or 0 if the clue has none.',
    where: 'for a kind with a printed number',
    isIn: ({ printed }) => printed === 'number' || printed === 'optional-number',
    read: ({ value = 0 }) => value,
  },
  {
    name: 'hasValue',
    type: 'truth',
    help: 'The clue has a printed number.',
    where: 'for a kind whose printed number may be left out',
    isIn: ({ printed }) => printed === 'optional-number',
    read: ({ value }) => value !== undefined,
  },
  {
    name: 'values',
    type: 'number[]',
    help: 'The printed numbers, in order. A ? among them is -1.',
    where: 'for a kind with several printed numbers',
    isIn: ({ printed }) => printed === 'numbers',
    read: ({ text }) => printedNumbers(text).map((each) => (each === '?' ? -1 : Number(each))),
  },
];

/** A whole-grid rule is its formula, as `holds`, put to each of its places. */
export const EVERYWHERE: Readonly<Record<Exclude<RulePlace, 'grid'>, string>> = {
  'every-cell': 'all(grid, cell => holds)',
  'every-edge': 'all(edges, cells => let a = first(cells); let b = last(cells); holds)',
  'every-block': 'all(blocks, cells => holds)',
  'every-house': 'all(houses, cells => holds)',
  'every-tile': 'all(tiles, cells => holds)',
};

// SudokuMaker's built-in rules as clues.
import { numberedRoom } from '../../rules/ready-made/digit-outside.ts';
import { entriesOf, listOf, numberOf, textOf } from '../parsing/loose.ts';
import { sameRegions } from '../shapes/borders.ts';
import { blocksMeet, LOOK_AND_SAY } from './formulas.ts';
import { LINE_READERS } from './lines.ts';
import { PAIR_READERS } from './pairs.ts';
import { cellsOf, cornerCells, digitSetsOf, linesOf, sightOf } from './places.ts';
import { type Reader, type Readers, type Statement, switchedOn } from './statement.ts';

const wholeGrid =
  (kind: string): Reader =>
  () =>
    switchedOn(kind);

const inEachCell =
  (kind: string): Reader =>
  ({ cells }, { grid }) =>
    cellsOf(cells, grid).map((cell) => ({ kind, cells: [cell] }));

const area =
  (kind: string): Reader =>
  ({ cells }, { grid }) =>
    listOf(cells).length ? [{ kind, cells: [...new Set(cellsOf(cells, grid))] }] : [];

/** SudokuMaker drops a clue that has no number. */
const outside =
  (kind: Statement['kind']): Reader =>
  ({ clues }, { grid }) =>
    entriesOf(clues)
      .filter(({ value }) => textOf(value))
      .map(({ outerCell, diagonal, value }) => ({
        kind,
        ...sightOf(outerCell, diagonal, grid),
        value: numberOf(value),
      }));

/** It goes by the places in the actual regions, and our kind by those in the usual boxes. */
const disjointGroups: Reader = (_, { regions, grid }) =>
  sameRegions(regions, grid.boxes)
    ? switchedOn('disjoint-groups')
    : grid.rows
        .map((_, place) => regions.flatMap((region) => region[place] ?? []))
        .filter((cells) => cells.length > 1)
        .map((cells) => ({ kind: 'extra-region', cells, invisible: true }));

const killerCages: Reader = ({ cages }, { grid }) =>
  entriesOf(cages).map(({ cells, value }) => ({
    kind: 'killer-cage',
    cells: cellsOf(cells, grid),
    value: numberOf(value) || undefined,
  }));

const lookAndSayCages: Reader = ({ cages }, { grid }) =>
  entriesOf(cages).map(({ cells, value }) => ({
    kind: LOOK_AND_SAY,
    cells: cellsOf(cells, grid),
    text: /^(\d\d)+$/.test(textOf(value)) ? textOf(value).replace(/\d\d(?=\d)/g, '$& ') : undefined,
  }));

/** All the cells of a group are equal, so each is the copy of the one before. */
const clones: Reader = ({ groups }, { grid }) =>
  linesOf(groups, grid).map((cells) => ({
    kind: 'clone',
    cells: cells.slice(0, -1),
    lines: [cells.slice(1)],
  }));

const quadruples: Reader = ({ clues }, { grid }) =>
  entriesOf(clues)
    .filter(({ digits }) => listOf(digits).length)
    .map(({ corner, digits }) => ({
      kind: 'quadruple',
      cells: cornerCells(corner, grid),
      values: listOf(digits).map((digit) => numberOf(digit) ?? 0),
    }));

export const READERS: Readers = {
  10: wholeGrid('diagonal-falling'),
  11: wholeGrid('diagonal-rising'),
  12: wholeGrid('anti-king'),
  13: wholeGrid('anti-knight'),
  14: disjointGroups,
  15: wholeGrid('non-consecutive'),
  16: ({ groups }, { grid }) => switchedOn(blocksMeet(digitSetsOf(groups, grid))),
  100: inEachCell('even'),
  101: inEachCell('odd'),
  102: inEachCell('maximum'),
  103: inEachCell('minimum'),
  ...PAIR_READERS,
  301: killerCages,
  302: clones,
  303: quadruples,
  304: lookAndSayCages,
  305: area('extra-region'),
  ...LINE_READERS,
  500: outside('little-killer'),
  501: outside('sandwich'),
  502: outside('x-sum'),
  503: outside('skyscraper'),
  504: (entry, board, all) => outside(numberedRoom.define({}, board.size))(entry, board, all),
  600: area('row-indexer'),
  601: area('column-indexer'),
};

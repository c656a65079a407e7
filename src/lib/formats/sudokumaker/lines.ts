// SudokuMaker's lines, thermometers and arrows.
import type { Cell } from '../../puzzle/grid.ts';
import { digitsAlone } from '../../puzzle/puzzle.ts';
import type { Board } from '../../rules/board.ts';
import { parityLine } from '../../rules/ready-made/digit-lines.ts';
import type { Colour } from '../../shapes/shapes.ts';
import { entriesOf, type Fields, fieldsOf, numberOf } from '../parsing/loose.ts';
import { colourOf, opaque } from '../shapes/colours.ts';
import { clusters, groupBy } from '../shapes/grouping.ts';
import { walk } from '../shapes/walk.ts';
import { forkedLine } from '../sheet/valid.ts';
import { regionTotalLine, sequenceLine, setsLine } from './formulas.ts';
import { cellsOf, digitSetsOf, linesOf, NOWHERE } from './places.ts';
import type { Reader, Readers, Statement } from './statement.ts';

const colourIn = ({ style }: Fields): Colour => opaque(colourOf(fieldsOf(style).color) ?? '#AAAAAA');

const each =
  (kindOf: string | ((entry: Fields, board: Board) => Statement['kind'])): Reader =>
  (entry, board) => {
    const kind = typeof kindOf === 'string' ? kindOf : kindOf(entry, board);
    return linesOf(entry.lines, board.grid).map((cells) => ({ kind, cells }));
  };

/** One drawn line is stored as several lists where it forks. */
const joined = ({ lines }: Fields, { grid }: Board): Cell[][][] =>
  clusters(linesOf(lines, grid), (cells) => cells);

const renbans: Reader = (entry, board) =>
  joined(entry, board).map((parts) => ({ kind: 'renban', cells: walk(parts) }));

const regionSums: Reader = (entry, board) =>
  joined(entry, board).flatMap((parts): Statement[] => {
    const cells = walk(parts);
    const regions = cells.map((cell) => board.regions.findIndex((region) => region.includes(cell)));
    const visits = regions.filter((region, at) => region !== regions[at - 1]);
    const returns = new Set(visits).size < visits.length || new Set(cells).size < cells.length;
    if (entry.singleRegionTotals && returns) return [{ kind: regionTotalLine(colourIn(entry)), cells }];
    const line = { kind: 'region-sum-line', cells };
    return cells.includes(NOWHERE) ? [line] : forkedLine(line, board);
  });

const whispers: Reader = (entry, board, all) => {
  const [least, usual] = [numberOf(entry.minDifference) ?? 5, Math.ceil(board.size / 2)];
  const lines = each(least === usual - 1 ? 'dutch-whispers' : 'whispers')(entry, board, all);
  return least === usual || least === usual - 1 ? lines : lines.map((line) => ({ ...line, value: least }));
};

/** A standard kind, if it sorts the digits into these very sets. */
function setsKind(entry: Fields, board: Board): Statement['kind'] {
  const sets = digitSetsOf(entry.groups, board.grid);
  const digits = board.grid.rows.map((_, index) => index + 1);
  const sortsAs = (count: number, differ: (a: number, b: number) => boolean): boolean =>
    sets.length === count &&
    sets.flat().length === board.size &&
    digits.every((a) =>
      digits.every((b) => differ(a, b) !== sets.some((set) => set.includes(a) && set.includes(b))),
    );
  if (sortsAs(2, (a, b) => (a + b) % 2 === 1)) return parityLine.define({}, board.size);
  const thirds = ['entropic-line', 'modular-line'].find((kind) =>
    sortsAs(3, (a, b) => board.kindOf({ kind }).check({ kind, cells: [0, 1] }, digitsAlone([a, b]), board)),
  );
  return thirds ?? setsLine(sets, colourIn(entry));
}

/** A list that starts on another's stem is a branch, which we write in full from the bulb. */
const thermometers: Reader = (entry, { grid }) => {
  const lists = linesOf(entry.thermometers, grid);
  const fromBulb = (cells: Cell[], others: readonly Cell[][]): Cell[] => {
    const stem = cells.length < grid.cells.length && others.find((other) => other.indexOf(cells[0]) > 0);
    const rest = others.filter((other) => other !== stem);
    return stem ? fromBulb([...stem.slice(0, stem.indexOf(cells[0])), ...cells], rest) : cells;
  };
  const paths = lists.map((cells) =>
    fromBulb(
      cells,
      lists.filter((other) => other !== cells),
    ),
  );
  return [...groupBy(paths, ([bulb]) => bulb).values()].map(([cells, ...lines]) => ({
    kind: entry.slow ? 'slow-thermometer' : 'thermometer',
    cells,
    lines: lines.length ? lines : undefined,
  }));
};

const arrows: Reader = (entry, { grid }) =>
  entriesOf(entry.bulbsWithArrows).map(({ bulbCells, arrows }) => ({
    kind: 'arrow',
    cells: cellsOf(bulbCells, grid),
    lines: linesOf(arrows, grid),
  }));

export const LINE_READERS: Readers = {
  300: thermometers,
  400: renbans,
  401: whispers,
  402: each('palindrome'),
  403: each('between-line'),
  404: regionSums,
  405: each((entry) => sequenceLine(colourIn(entry))),
  406: each(setsKind),
  407: each('lockout-line'),
  408: arrows,
  409: each('double-arrow'),
};

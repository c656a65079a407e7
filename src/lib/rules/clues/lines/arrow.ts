import { centreOf } from '../../../puzzle/points.ts';
import { PAPER, type Shape } from '../../../shapes/shapes.ts';
import { sumAtMost } from '../../../model/sums/at-most.ts';
import { sumToNumber } from '../../../model/sums/sums.ts';
import type { Cell, Grid } from '../../../puzzle/grid.ts';
import type { Solution } from '../../../puzzle/puzzle.ts';
import type { BoardView, ClueKind, Glimpse, IsLit, PlacedClue } from '../../core/kind.ts';
import { DARK_GREY, ring, stroke } from '../common/figures.ts';
import { readCells, readLines, writeCells } from '../common/fpuzzles.ts';
import { stretchesInSight } from '../common/glimpses.ts';
import { digitsIn, inReadingOrder, total } from '../common/lists.ts';
import { between, samplePath } from '../common/samples.ts';
import { freePaths } from './family.ts';

const kind = 'arrow';
const BULB = 0.8;
const PEN = 0.05;
const LONGEST_PILL = 3;

function bulbShapes(cells: readonly Cell[], grid: Grid): Shape[] {
  const [first, last] = [centreOf(grid, cells[0]), centreOf(grid, cells[cells.length - 1])];
  const [across, down] = [last.x - first.x, last.y - first.y];
  if (across * down !== 0 || across + down !== cells.length - 1) {
    // A bent or slanting pill is a thick line, hollowed out.
    return [stroke(grid, cells, DARK_GREY, BULB + PEN), stroke(grid, cells, PAPER, BULB - PEN)];
  }
  const circle = ring('disc', centreOf(grid, ...cells), BULB, DARK_GREY);
  return [{ ...circle, width: BULB + across, height: BULB + down, role: 'arrow' }];
}

function check({ cells, lines = [] }: PlacedClue, solution: Solution): boolean {
  const number = digitsIn(inReadingOrder(cells), solution).reduce((tens, digit) => 10 * tens + digit);
  return lines.every(([, ...shaft]) => total(digitsIn(shaft, solution)) === number);
}

/** A shaft that runs into the fog sums to at least what shows of it. */
function glimpses({ cells: bulb, lines = [] }: PlacedClue, isLit: IsLit, board: BoardView): Glimpse[] {
  const hasPills = board.cluesOf(kind).some(({ cells }) => cells.length > 1);
  return lines
    .flatMap((line) => stretchesInSight(line, isLit, board.grid))
    .flatMap(({ cells, hasStart, hasEnd }): Glimpse[] => {
      const [first, ...shaft] = cells;
      if (hasStart && hasEnd && bulb.every(isLit)) return [{ part: { kind, cells: bulb, lines: [cells] } }];
      const part = { kind, cells: [first], lines: [cells] };
      if (hasStart)
        return bulb.length > 1 ? [] : [{ part, constrain: (model) => sumAtMost(model, shaft, [first]) }];
      // Its circle may be in either of the cells that it runs into.
      const shown = cells.filter(isLit);
      return hasPills ? [] : [{ part, constrain: (model) => sumAtMost(model, shown, [], board.size) }];
    });
}

export const arrow: ClueKind = {
  id: kind,
  name: 'Arrow',
  group: 'lines',
  key: 'a',
  gesture: { place: 'arrow' },
  order: 'free',
  sentence: (_, clues) =>
    clues.length && clues.every(({ cells }) => cells.length === 1)
      ? 'The digits along an arrow sum to the digit in its circle.'
      : 'The digits along an arrow sum to the digit in its circle, or to the number in its pill, read rightwards or downwards.',
  fault: ({ cells }) =>
    cells.length > LONGEST_PILL ? `A pill has at most ${LONGEST_PILL} cells.` : undefined,
  constrain({ cells, lines = [] }, model) {
    for (const line of lines) sumToNumber(model, line.slice(1), inReadingOrder(cells));
  },
  check,
  glimpses,
  draw: ({ cells, lines = [] }, { grid }) => [
    ...lines.map((line): Shape => ({ ...stroke(grid, line, DARK_GREY, PEN), head: 0.26, role: 'arrow' })),
    ...bulbShapes(inReadingOrder(cells), grid),
  ],
  sample(random, { grid }) {
    const isPill = random.below(6) === 0;
    const cells = isPill ? random.pick(grid.edges) : [random.pick(grid.cells)];
    const shaft = (): Cell[] => samplePath(random, grid, between(random, 3, 4) + (isPill ? 2 : 0), cells[0]);
    return { kind, cells, lines: random.below(6) ? [shaft()] : [shaft(), shaft()] };
  },
  propose: (solution, board) =>
    freePaths(board)
      .map((path) => ({ kind, cells: [path[0]], lines: [path] }))
      .filter((clue) => check(clue, solution)),
  fpuzzles: {
    key: kind,
    write: ({ cells, lines = [] }, grid) => ({
      cells: writeCells(inReadingOrder(cells), grid),
      lines: lines.map((line) => writeCells(line, grid)),
    }),
    read(entry, grid) {
      const [cells, lines] = [readCells(entry.cells, grid), readLines(entry.lines, grid)];
      return cells && lines && [{ kind, cells, lines }];
    },
  },
  words: /(?<!double[ -])arrow/i,
  customary: true,
};

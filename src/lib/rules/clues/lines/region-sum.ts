import { sumAtMost } from '../../../model/sums/at-most.ts';
import { sumAlike } from '../../../model/sums/sums.ts';
import type { Cell } from '../../../puzzle/grid.ts';
import type { BoardView, ClueKind } from '../../core/kind.ts';
import { allOf, anyOf, SUM } from '../../core/words.ts';
import { line } from './family.ts';

type Regions = Pick<BoardView, 'regions'>;

const regionOf = (cell: Cell, { regions }: Regions): number =>
  regions.findIndex((region) => region.includes(cell));

/** The line, cut at each border. A closed line has no cut where it happens to start. */
function stretches(cells: readonly Cell[], board: Regions): Cell[][] {
  const closed = cells[0] === cells[cells.length - 1];
  const found: Cell[][] = [];
  cells.forEach((cell, at) => {
    if (at === 0 || regionOf(cell, board) !== regionOf(cells[at - 1], board)) found.push([]);
    found[found.length - 1].push(cell);
  });
  if (closed && found.length > 1) found[0].push(...(found.pop() ?? []).slice(0, -1));
  return found;
}

/** A closed line, cut open at a border so that no stretch is split. */
function opened(cells: readonly Cell[], board: BoardView): readonly Cell[] {
  if (cells[0] !== cells[cells.length - 1]) return cells;
  const border = cells.findIndex((cell) => regionOf(cell, board) !== regionOf(cells[0], board));
  const start = Math.max(0, border);
  return [...cells.slice(start, -1), ...cells.slice(0, start)];
}

/** The parts of a forked line that hang together in one region, two to a line wherever it crosses a border. */
function unfork(walk: readonly Cell[], board: BoardView): Cell[][] {
  const parts = new Map(walk.map((cell) => [cell, [cell]]));
  const steps = walk.slice(1).map((cell, before) => [walk[before], cell]);
  const crosses = ([a, b]: Cell[]): boolean => regionOf(a, board) !== regionOf(b, board);
  const around = (step: Cell[]): Cell[] => [...new Set(step.flatMap((cell) => parts.get(cell) ?? []))];
  for (const step of steps.filter((step) => !crosses(step))) {
    const joined = around(step);
    for (const cell of joined) parts.set(cell, joined);
  }
  const lines = steps.filter(crosses).map((step) => around(step.toSorted((a, b) => a - b)));
  return [...new Map(lines.map((line) => [`${line}`, line])).values()];
}

const kind = line({
  id: 'region-sum-line',
  name: 'Region sum line',
  colour: '#2ECBFF',
  width: 0.15625,
  words: anyOf(
    /region[ -]sum|equal[ -]sum line/,
    allOf(/line|segment/, /box|region|segment/, /same|equal/, SUM),
    /box borders (divide|split|cut)/,
  ),
  fpuzzles: { key: 'regionsumline', twin: 'Region Sum Line', cells: opened },
  sentence: () => 'Box borders cut a blue region sum line into stretches that all have the same sum.',
  constrain: (cells, model) => sumAlike(model, stretches(cells, model)),
  inFog({ cells, hasStart, hasEnd }, model) {
    // A piece that closes on itself may be less than it seems.
    if (cells[0] === cells.at(-1)) return;
    const all = stretches(cells, model);
    const whole = all.filter((_, at) => (at > 0 || hasStart) && (at < all.length - 1 || hasEnd));
    sumAlike(model, whole);
    for (const part of all) if (whole.length && !whole.includes(part)) sumAtMost(model, part, whole[0]);
  },
  check(digits, { cells }, board) {
    const regions = cells.map((cell) => regionOf(cell, board));
    const sums = [digits[0]];
    for (let at = 1; at < cells.length; at++) {
      sums.push(digits[at] + (regions[at] === regions[at - 1] ? (sums.pop() ?? 0) : 0));
    }
    if (cells[0] === cells.at(-1) && sums.length > 1) sums[0] += (sums.pop() ?? 0) - digits[0];
    return sums.every((sum) => sum === sums[0]);
  },
});

export const regionSum: ClueKind = {
  ...kind,
  unfork,
  // A line inside one region says nothing.
  propose: (solution, board) =>
    kind.propose?.(solution, board).filter(({ cells }) => stretches(cells, board).length > 1) ?? [],
};

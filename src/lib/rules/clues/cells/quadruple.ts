import { centreOf } from '../../../puzzle/points.ts';
import { INK } from '../../../shapes/shapes.ts';
import { contain } from '../../../model/contain.ts';
import type { Cell, Grid } from '../../../puzzle/grid.ts';
import type { ClueKind } from '../../core/kind.ts';
import { label, ring } from '../common/figures.ts';
import { readCells, readNumbers, writeCells } from '../common/fpuzzles.ts';
import { allDiffer, digitsIn, inReadingOrder } from '../common/lists.ts';
import { between } from '../common/samples.ts';

const kind = 'quadruple';

const blocks = (grid: Grid): Cell[][] =>
  grid.cells
    .filter((cell) => grid.step(cell, 1, 1) !== undefined)
    .map((cell) => [cell, cell + 1, cell + grid.size, cell + grid.size + 1]);

const timesIn = (digits: readonly number[], digit: number): number =>
  digits.filter((other) => other === digit).length;

export const quadruple: ClueKind = {
  id: kind,
  name: 'Quadruple',
  group: 'cells',
  key: 'u',
  gesture: { place: 'corner', entry: { field: 'values', most: 4 } },
  order: 'free',
  sentence: () => 'The digits in a circle on a corner all appear in the four surrounding cells.',
  constrain: ({ cells, values = [] }, model) => contain(model, cells, values),
  check: ({ cells, values = [] }, solution) =>
    values.every((digit) => timesIn(digitsIn(cells, solution), digit) >= timesIn(values, digit)),
  draw({ cells, values = [] }, { grid }) {
    const { x, y } = centreOf(grid, ...cells);
    const digits = values.toSorted((a, b) => a - b);
    const rows = digits.length > 2 ? [digits.slice(0, 2), digits.slice(2)] : [digits];
    const size = digits.some((digit) => digit > 9) ? 0.16 : 0.22;
    return [
      { ...ring('disc', { x, y }, 0.62, INK), layer: 'over' },
      ...rows.map((row, index) =>
        label({ x, y: y + 0.21 * (index - (rows.length - 1) / 2) }, row.join(' '), size),
      ),
    ];
  },
  sample: (random, { grid }) => ({
    kind,
    cells: random.pick(blocks(grid)),
    values: Array.from({ length: between(random, 1, 4) }, () => between(random, 1, grid.size)),
  }),
  propose: (solution, { grid }) =>
    blocks(grid).map((cells) => ({ kind, cells, values: digitsIn(cells, solution).sort((a, b) => a - b) })),
  fpuzzles: {
    key: kind,
    unchecked: ({ values = [] }) =>
      allDiffer(values) ? undefined : 'that a digit which a quadruple repeats appears twice',
    write: ({ cells, values }, grid) => ({ cells: writeCells(inReadingOrder(cells), grid), values }),
    read(entry, grid) {
      const [cells, values] = [readCells(entry.cells, grid), readNumbers(entry.values)];
      return cells && values && [{ kind, cells, values }];
    },
  },
  words: /quad|surround|four cells|2\s?[x×]\s?2/i,
  customary: true,
};

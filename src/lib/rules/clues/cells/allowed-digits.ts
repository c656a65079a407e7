import { centreOf } from '../../../drawing/points.ts';
import { digitsWhere } from '../../../model/digits.ts';
import type { ClueKind } from '../../kind.ts';
import { label } from '../figures.ts';
import { readCell, readNumbers, writeCell } from '../fpuzzles.ts';
import { between, sampleDigits } from '../samples.ts';

const kind = 'allowed-digits';
const LONGEST_ROW = 6;

export const allowedDigits: ClueKind = {
  id: kind,
  name: 'Allowed digits',
  group: 'cells',
  gesture: { place: 'cell', entry: { field: 'values' } },
  sentence: () => 'A cell with small digits along its foot holds one of them.',
  constrain: ({ cells, values = [] }, model) =>
    model.allow(
      cells[0],
      digitsWhere(model.size, (digit) => values.includes(digit)),
    ),
  check: ({ cells, values = [] }, { digits }) => values.includes(digits[cells[0]]),
  draw({ cells, values = [] }, { grid }) {
    const { x, y } = centreOf(grid, ...cells);
    const digits = [...new Set(values)].sort((a, b) => a - b);
    const perRow = digits.length > LONGEST_ROW ? Math.ceil(digits.length / 2) : LONGEST_ROW;
    const rows = [digits.slice(0, perRow), digits.slice(perRow)]
      .filter((row) => row.length)
      .map((row) => row.join(digits.some((digit) => digit > 9) ? ' ' : ''));
    const size = Math.min(0.24, 1.45 / Math.max(...rows.map((row) => row.length), 1));
    return rows.map((row, at) => label({ x, y: y + 0.34 - 0.9 * size * (rows.length - 1 - at) }, row, size));
  },
  sample: (random, { grid }) => ({
    kind,
    cells: [random.pick(grid.cells)],
    values: sampleDigits(random, grid.size, between(random, 2, grid.size - 1)),
  }),
  fpuzzles: {
    key: 'givenPencilMarks',
    write: ({ cells, values }, grid) => ({ cell: writeCell(cells[0], grid), values }),
    read(entry, grid) {
      const [cell, values] = [readCell(entry.cell, grid), readNumbers(entry.values)];
      return cell !== undefined && values ? [{ kind, cells: [cell], values }] : undefined;
    },
  },
};

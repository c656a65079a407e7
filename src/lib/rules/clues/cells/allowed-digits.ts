import { centreOf } from '../../../puzzle/points.ts';
import { digitsWhere } from '../../../model/digits.ts';
import type { ClueKind } from '../../core/kind.ts';
import { label } from '../common/figures.ts';
import { readCell, readNumbers, writeCell } from '../common/fpuzzles.ts';
import { between, sampleDigits } from '../common/samples.ts';

const kind = 'allowed-digits';

export const allowedDigits: ClueKind = {
  id: kind,
  name: 'Allowed digits',
  group: 'cells',
  gesture: { place: 'cell', entry: { field: 'values' } },
  order: 'free',
  sentence: () => 'A cell with small digits along its foot holds one of them.',
  constrain: ({ cells, values = [] }, model) =>
    model.allow(
      cells[0],
      digitsWhere(model.size, (digit) => values.includes(digit)),
    ),
  check: ({ cells, values = [] }, { digits }) => values.includes(digits[cells[0]]),
  draw({ cells, values = [] }, { grid }) {
    const { x, y } = centreOf(grid, ...cells);
    // One text, since Penpa+ would keep only one of two.
    const text = [...new Set(values)].sort((a, b) => a - b).join(grid.size > 9 ? ' ' : '');
    return [label({ x, y: y + 0.33 }, text, Math.min(0.24, (grid.size > 9 ? 1.9 : 1.5) / text.length))];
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

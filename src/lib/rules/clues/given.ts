import { centreOf } from '../../puzzle/points.ts';
import { INK } from '../../shapes/shapes.ts';
import { digitBit } from '../../model/digits.ts';
import type { ClueKind } from '../core/kind.ts';

export const given: ClueKind = {
  id: 'given',
  name: 'Given digit',
  group: 'cells',
  key: 'g',
  gesture: { place: 'digit', entry: { field: 'value', range: (size) => [1, size] } },
  order: 'free',
  sentence: () => '',
  constrain: ({ cells: [cell], value = 0 }, model) => model.allow(cell, digitBit(value)),
  check: ({ cells: [cell], value }, { digits }) => digits[cell] === value,
  draw: ({ cells, value }, { grid }) => [
    {
      type: 'text',
      role: 'given',
      centre: centreOf(grid, ...cells),
      text: `${value}`,
      size: 0.66,
      colour: INK,
    },
  ],
  sample: (random, { grid }) => ({
    kind: 'given',
    cells: [random.pick(grid.cells)],
    value: 1 + random.below(grid.size),
  }),
  propose: ({ digits }) => digits.map((value, cell) => ({ kind: 'given', cells: [cell], value })),
};

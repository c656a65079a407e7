import { digitsWhere, leastDigit } from '../../../model/digits.ts';
import type { Comparison, TileScope } from '../../../puzzle/ruleset.ts';
import {
  comparisonFaults,
  comparisonForm,
  comparisonHolds,
  comparisonSchema,
  comparisonTest,
  comparisonWords,
  sampleComparison,
} from '../common/comparison.ts';
import type { DigitRulePart } from './part.ts';

export interface Neighbours extends TileScope {
  readonly rule: 'neighbours';
  readonly relation: Comparison;
}

export const neighbours: DigitRulePart<Neighbours> = {
  title: 'Neighbours',
  initial: { rule: 'neighbours', relation: { of: 'difference', is: 'at-least', value: 2 } },
  fields: { relation: comparisonSchema },
  distinct: false,
  sentence: ({ relation }, tile) =>
    `Every ${tile} has digits that ${comparisonWords(relation)} wherever two of its cells share an edge.`,
  form: (rule) => [
    'any two neighbours’',
    ...comparisonForm('of neighbours', rule.relation, (relation) => ({ ...rule, relation })),
  ],
  faults: ({ relation }, subject) => comparisonFaults(subject, relation),
  filter({ relation }, grid) {
    const test = comparisonTest(relation);
    const partners = Int32Array.from({ length: grid.size + 1 }, (_, a) =>
      digitsWhere(grid.size, (b) => test(a, b)),
    );
    return (tile, digits) => {
      for (let narrowed = true; narrowed;) {
        narrowed = false;
        for (const cell of tile.cells) {
          let supported = 0;
          for (let rest = digits[cell]; rest; rest &= rest - 1) supported |= partners[leastDigit(rest)];
          for (const other of grid.neighbours[cell]) {
            if (!(digits[other] & ~supported) || !tile.has(other)) continue;
            if (!(digits[other] &= supported)) return false;
            narrowed = true;
          }
        }
      }
      return true;
    };
  },
  constrainAll({ relation }, grid, tiles) {
    const test = comparisonTest(relation);
    const anyDigits = (): boolean => true;
    for (const [a, b] of grid.edges) tiles.edge(a, b, test, anyDigits);
  },
  check: ({ relation }, { grid, cells, digits }) =>
    cells.every((a, i) =>
      cells.every((b, j) => grid.edgeBetween(a, b) < 0 || comparisonHolds(relation, digits[i], digits[j])),
    ),
  sample: (random, size) => ({ rule: 'neighbours', relation: sampleComparison(random, size) }),
};

import { digitsWhere, leastDigit } from '../../../model/digits.ts';
import { comparisonHolds, comparisonTest, comparisonWords } from '../comparison.ts';
import type { DigitPart, RuleNamed } from './part.ts';

export const neighbours: DigitPart<RuleNamed<'neighbours'>> = {
  words: ({ relation }) =>
    `has digits that ${comparisonWords(relation)} wherever two of its cells share an edge`,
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
};

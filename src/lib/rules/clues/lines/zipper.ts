import { sumAlike } from '../../../model/sums/sums.ts';
import { line } from './family.ts';

export const zipper = line({
  id: 'zipper-line',
  name: 'Zipper line',
  key: 'z',
  colour: '#CDB1EC',
  width: 0.15625,
  words: /zipper|(equal|same) distance (away )?from the (cent(re|er)|middle)|equidistant/i,
  fpuzzles: { key: 'zipperline', twin: 'Zipper Line' },
  sentence: () =>
    'On a lavender zipper line, each two digits equally far from the middle have the same sum, which a middle cell holds.',
  constrain(cells, model) {
    const parts: number[][] = [];
    for (let a = 0, b = cells.length - 1; a <= b; a++, b--)
      parts.push(a < b ? [cells[a], cells[b]] : [cells[a]]);
    sumAlike(model, parts);
  },
  check(digits) {
    const mirrored = digits.toReversed();
    const sums = digits.map((digit, at) => (2 * at + 1 === digits.length ? digit : digit + mirrored[at]));
    return new Set(sums).size === 1;
  },
});

import { spreadOut } from '../../../model/sets/sets.ts';
import { allOf, anyOf, LINE, without } from '../../core/words.ts';
import { eachOnce } from '../common/lists.ts';
import { line } from './family.ts';

export const nabner = line({
  id: 'nabner',
  name: 'Nabner',
  colour: '#C9C883',
  width: 0.25,
  words: anyOf(
    /nabner/,
    allOf(
      LINE,
      /repeat/,
      /\b(no two digits|nor|not contain)\b[^.,;]{0,40}\bconsecutive/,
      without(/set of|any order/),
    ),
  ),
  fpuzzles: { key: 'nabner', twin: 'Nabner', cells: eachOnce },
  sentence: () => 'No two digits anywhere on a gold nabner line are equal or differ by 1.',
  inFog: 'same',
  constrain: (cells, model) => spreadOut(model, eachOnce(cells)),
  check: (digits, { cells }) =>
    digits.every((a, i) => digits.every((b, j) => cells[i] === cells[j] || Math.abs(a - b) > 1)),
});

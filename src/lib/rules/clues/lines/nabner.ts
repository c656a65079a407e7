import { spreadOut } from '../../../model/sets/sets.ts';
import { eachOnce } from '../common/lists.ts';
import { line } from './family.ts';

export const nabner = line({
  id: 'nabner',
  name: 'Nabner',
  colour: '#C9C883',
  width: 0.25,
  words: /nabner/i,
  fpuzzles: { key: 'nabner', twin: 'Nabner', cells: eachOnce },
  sentence: () => 'No two digits anywhere on a gold nabner line are equal or differ by 1.',
  inFog: 'same',
  constrain: (cells, model) => spreadOut(model, eachOnce(cells)),
  check: (digits, { cells }) =>
    digits.every((a, i) => digits.every((b, j) => cells[i] === cells[j] || Math.abs(a - b) > 1)),
});

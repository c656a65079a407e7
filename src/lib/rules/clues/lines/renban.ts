import { formRun } from '../../../model/sets/sets.ts';
import { allOf, anyOf, LINE, SUM, without } from '../../core/words.ts';
import { allDiffer, crowdingFault, eachOnce } from '../common/lists.ts';
import { line } from './family.ts';

export const renban = line({
  id: 'renban',
  name: 'Renban',
  key: 'l',
  customary: true,
  colour: '#F067F0',
  width: 0.25,
  words: anyOf(
    /renban/,
    allOf(LINE, /(?<!non-?)consecutive(?! cells)/, /\bset\b|order|sequence|non-?repeating/, without(SUM)),
  ),
  fpuzzles: { key: 'renban', twin: 'Renban', cells: eachOnce },
  sentence: () => 'A pink renban line holds a run of consecutive digits, each once, in any order.',
  fault: ({ cells }, { size }) => crowdingFault(cells, size),
  constrain: (cells, model) => formRun(model, eachOnce(cells)),
  inFog: ({ cells }, model) => model.distinct(eachOnce(cells)),
  check(digits, { cells }) {
    const once = digits.filter((_, index) => cells.indexOf(cells[index]) === index);
    return allDiffer(once) && Math.max(...once) - Math.min(...once) < once.length;
  },
});

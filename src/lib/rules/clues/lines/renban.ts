import { formRun } from '../../../model/sets/sets.ts';
import { allDiffer, crowdingFault, eachOnce } from '../common/lists.ts';
import { line } from './family.ts';

export const renban = line({
  id: 'renban',
  name: 'Renban',
  key: 'l',
  customary: true,
  colour: '#F067F0',
  width: 0.25,
  words:
    /renban|(line|path).{0,120}consecutive.{0,120}(order|non-?repeating)|line.{0,120}non-?repeating.{0,120}consecutive|line.{0,120}set of consecutive/i,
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

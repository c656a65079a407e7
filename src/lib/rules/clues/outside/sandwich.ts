import { sandwichSum } from '../../../model/outside/sandwich.ts';
import { total } from '../common/lists.ts';
import { outsideClue } from './family.ts';

export const sandwich = outsideClue({
  id: 'sandwich',
  name: 'Sandwich',
  place: 'side',
  sentence: ({ size }) =>
    `A plain number outside the grid is a sandwich: the sum of the digits between 1 and ${size} in its row or column.`,
  range: (size) => [0, (size * (size - 1)) / 2 - 1],
  constrain: sandwichSum,
  measure(digits) {
    const crusts = [digits.indexOf(1), digits.indexOf(digits.length)];
    return total(digits.slice(Math.min(...crusts) + 1, Math.max(...crusts)));
  },
  fpuzzles: { key: 'sandwichsum' },
  words: /sandwich|between (the )?(digits )?1 and (the )?\d/i,
});

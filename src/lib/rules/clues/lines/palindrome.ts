import { equals, relate } from '../../../model/pairs.ts';
import { line } from './family.ts';

export const palindrome = line({
  id: 'palindrome',
  name: 'Palindrome',
  // Not the grey of a bulb or an odd circle, on which it would look like a thermometer.
  colour: '#C6C6C6',
  width: 0.2,
  words: /palindrom|reads? the same/i,
  fpuzzles: { key: 'palindrome' },
  sentence: () => 'A plain grey line is a palindrome: it reads the same in both directions.',
  constrain(cells, model) {
    for (let a = 0, b = cells.length - 1; a < b; a++, b--) relate(model, cells[a], cells[b], equals);
  },
  check: (digits) => `${digits}` === `${digits.toReversed()}`,
});

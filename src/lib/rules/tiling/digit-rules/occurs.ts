import { digitBit } from '../../../model/digits.ts';
import { timesWord, valueWords } from '../words.ts';
import { type DigitPart, type RuleNamed, solvedValue, valueFor } from './part.ts';

export const occurs: DigitPart<RuleNamed<'occurs'>> = {
  words({ digit, times }) {
    const named =
      digit === 'number'
        ? valueWords(digit)
        : `the digit ${digit === 'size' ? 'equal to ' : ''}${valueWords(digit)}`;
    return times ? `holds ${named} exactly ${timesWord(times)}` : `lacks ${named}`;
  },
  filter:
    ({ digit, times }, { size }) =>
    (tile, digits) => {
      const value = valueFor(digit, tile);
      if (value < 1 || value > size) return times === 0;
      const bit = digitBit(value);
      let certain = 0;
      let possible = 0;
      for (const cell of tile.cells) {
        if (digits[cell] === bit) certain++;
        if (digits[cell] & bit) possible++;
      }
      if (certain > times || possible < times) return false;
      if (possible === times) {
        for (const cell of tile.cells) if (digits[cell] & bit) digits[cell] = bit;
      } else if (certain === times) {
        for (const cell of tile.cells) if (digits[cell] !== bit) digits[cell] &= ~bit;
      }
      return true;
    },
  check: ({ digit, times }, tile) =>
    tile.digits.filter((held) => held === solvedValue(digit, tile)).length === times,
};

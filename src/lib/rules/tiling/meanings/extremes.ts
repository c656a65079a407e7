import { allDigits, type Digits, greatestDigit, leastDigit } from '../../../model/digits.ts';
import type { TileFilter } from '../../../model/tile-demands.ts';
import type { Cell } from '../../../puzzle/grid.ts';
import type { Tile } from '../../../tiles/tile.ts';
import type { MarkerMeaning } from './meaning.ts';
import { asDigit } from './measure.ts';

/** The digits that are at least, or at most, one of some digits. */
type Bound = (digits: Digits) => Digits;

const atLeast: Bound = (digits) => ~allDigits(leastDigit(digits) - 1);
const atMost: Bound = (digits) => allDigits(greatestDigit(digits));

function keepWithin({ cells }: Tile, digits: Int32Array, allowed: Digits): boolean {
  for (const cell of cells) if (!(digits[cell] &= allowed)) return false;
  return true;
}

/** The tile holds a digit, and otherwise only those `allowed`. */
const holding =
  (bit: Digits, allowed: Digits): TileFilter =>
  (tile, digits) => {
    if (!keepWithin(tile, digits, allowed)) return false;
    let places = 0;
    let place = 0;
    for (const cell of tile.cells) {
      if (!(digits[cell] & bit)) continue;
      places++;
      place = cell;
    }
    if (places === 1) digits[place] = bit;
    return places > 0;
  };

/** `rest` bounds a tile's digits by its extreme one, and `extreme` bounds that by any other. */
function readings(
  rest: Bound,
  extreme: Bound,
  extremeOf: (digits: Digits) => number,
): Pick<MarkerMeaning, 'digit' | 'printed'> {
  const digitsUnder = ({ cells }: Tile, cell: Cell, digits: Int32Array): Digits => {
    let allowed = digits[cell];
    for (const other of cells) allowed &= extreme(digits[other]);
    return allowed;
  };
  return {
    digit: {
      digitsUnder,
      constrain: ({ cells: [cell] }, { tiles }) =>
        tiles.filter((tile, digits) => {
          digits[cell] = digitsUnder(tile, cell, digits);
          return digits[cell] !== 0 && keepWithin(tile, digits, rest(digits[cell]));
        }, cell),
    },
    printed: {
      entry: () => ({ field: 'value', range: (size) => [1, size] }),
      digitsUnder: (_tile, cell, digits) => digits[cell],
      constrain({ cells: [cell], value = 0 }, { grid, tiles }) {
        const bit = asDigit(value, grid);
        tiles.filter(bit ? holding(bit, rest(bit)) : () => false, cell);
        tiles.hintDigitSet((digits) => extremeOf(digits) === value, cell);
      },
    },
  };
}

export const least: MarkerMeaning = {
  words: 'the lowest digit in its tile',
  option: 'the lowest digit in its tile',
  labelName: 'Low clue',
  faults: () => [],
  ...readings(atLeast, atMost, leastDigit),
  truth: ({ digits }) => Math.min(...digits),
};

export const greatest: MarkerMeaning = {
  words: 'the highest digit in its tile',
  option: 'the highest digit in its tile',
  labelName: 'High clue',
  faults: () => [],
  ...readings(atMost, atLeast, greatestDigit),
  truth: ({ digits }) => Math.max(...digits),
};

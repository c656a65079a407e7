import { digitBit, digitsWhere } from '../../../model/digits.ts';
import type { DigitSetTest } from '../../../model/tile-demands.ts';
import { tileSizeBound } from '../../../puzzle/ruleset.ts';
import { catalogueOf } from '../../../tiles/catalogue.ts';
import type { MarkerMeaning } from './meaning.ts';
import { digitIs, type Measure, printedIs } from './measure.ts';

const cellCount: Measure = ({ cells }) => cells.length;
const holdsItsSize: DigitSetTest = (digits, size) => (digits & digitBit(size)) !== 0;

const digit = digitIs(cellCount);
const printed = printedIs(cellCount, tileSizeBound);

export const size: MarkerMeaning = {
  words: 'the number of cells in its tile',
  option: 'the size of its tile',
  labelName: 'Size clue',
  button: { title: 'Circled size', kind: 'size-circle', look: 'circle', reads: 'digit' },
  faults: () => [],
  digit: {
    ...digit,
    digitSet: holdsItsSize,
    constrain(clue, model, tiling) {
      const [cell] = clue.cells;
      const { sizes } = catalogueOf(tiling, model.size);
      model.allow(
        cell,
        digitsWhere(model.size, (each) => sizes.includes(each)),
      );
      digit.constrain(clue, model, tiling);
      model.tiles.hintSizeDigit(cell);
      model.tiles.hintDigitSet(holdsItsSize, cell);
    },
  },
  printed: {
    ...printed,
    constrain(clue, model, tiling) {
      printed.constrain(clue, model, tiling);
      model.tiles.hintDigitSet((_, cells) => cells === clue.value, clue.cells[0]);
    },
  },
  truth: ({ cells }) => cells.length,
};

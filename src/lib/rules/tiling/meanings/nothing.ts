import type { MarkerMeaning } from './meaning.ts';

export const nothing: MarkerMeaning = {
  words: null,
  option: 'nothing',
  labelName: 'Label',
  faults: () => [],
  digit: { digitsUnder: (_tile, cell, digits) => digits[cell], constrain() {} },
  printed: 'has a printed value that gives nothing',
  // Whatever digit is there will do.
  truth: ({ cells, digits }, { cells: [cell] }) => digits[cells.indexOf(cell)],
};

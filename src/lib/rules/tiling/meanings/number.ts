import { numberFaults } from '../common/faults.ts';
import type { MarkerMeaning } from './meaning.ts';
import { digitIs, type Measure, printedIs } from './measure.ts';

const keyNumber: Measure = ({ shape }) => shape.number ?? 0;

export const number: MarkerMeaning = {
  words: "the key number of its tile's shape",
  option: 'the number of its tile’s shape',
  labelName: 'Number clue',
  faults: numberFaults,
  digit: digitIs(keyNumber),
  printed: printedIs(keyNumber, ({ shapes = [] }) =>
    Math.max(1, ...shapes.map((shape) => shape.number ?? 1)),
  ),
  truth: ({ shape }) => shape?.number,
};

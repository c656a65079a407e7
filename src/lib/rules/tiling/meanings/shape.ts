import type { MarkerMeaning } from './meaning.ts';

export const shape: MarkerMeaning = {
  words: 'the shape of its tile',
  option: 'the shape of its tile',
  labelName: 'Shape letter',
  button: { title: 'Shape letter', kind: 'tile-shape', look: 'label', reads: 'printed' },
  faults: (subject, { shapes }) =>
    shapes?.length ? [] : [`${subject} gives a shape, but no shape has a name.`],
  digit: 'gives a shape, which must be printed: a digit cannot name one',
  printed: {
    entry: ({ shapes = [] }) => ({ field: 'text', choices: shapes.map(({ name }) => name) }),
    digitsUnder: (tile, cell, digits) => (tile.shape.name === undefined ? 0 : digits[cell]),
    constrain: ({ cells: [cell], text }, { tiles }) => tiles.filter((tile) => tile.shape.name === text, cell),
  },
  truth: (tile) => tile.shape?.name,
};

import type { FormulaKind } from '../puzzle/formula-kind.ts';
import type { Ruleset } from '../puzzle/ruleset.ts';
import { SIZE_CIRCLE } from './presets-tiling.ts';

const SEEN = '1 + sum(cross(cell), r => count(colourSight(cell, r)))';

const MINESWEEPER: FormulaKind = {
  kind: 'mine-square',
  name: 'Minesweeper square',
  sentence:
    'The digit in a square is the number of shaded cells among the up to eight around it. Its cell is unshaded.',
  place: 'cell',
  look: { figure: 'square' },
  formula: 'unshaded(cell) && cell == count(around(cell), shaded)',
};

export const YIN_YANG: Ruleset = {
  name: 'Yin-Yang sudoku',
  boxes: true,
  shading: { shaded: ['connected', 'no-2x2'], unshaded: ['connected', 'no-2x2'] },
  kinds: [
    {
      kind: 'sight-circle',
      name: 'Sight circle',
      sentence:
        'The digit in a circle is the number of cells of its colour that it sees in its row and column, itself included. The other colour blocks its view.',
      place: 'cell',
      look: { figure: 'circle' },
      formula: `cell == ${SEEN}`,
    },
    {
      kind: 'colour-diamond',
      name: 'Colour diamond',
      sentence:
        'The two cells beside a small diamond have different colours, and their digits are consecutive.',
      place: 'edge',
      look: { figure: 'diamond' },
      formula: '!sameColour(a, b) && abs(a - b) == 1',
    },
    MINESWEEPER,
  ],
};

export const NURIKABE: Ruleset = {
  name: 'Nurikabe sudoku',
  boxes: true,
  tiling: {
    partial: true,
    catalogue: { family: 'any' },
    rules: [{ rule: 'no-repeats' }, { rule: 'marker-count', markers: [SIZE_CIRCLE.kind], least: 1, most: 1 }],
    markers: [SIZE_CIRCLE],
  },
  shading: { shaded: ['connected', 'no-2x2'], tiles: 'unshaded' },
  kinds: [
    {
      kind: 'water-arrows',
      name: 'Water arrows',
      sentence:
        'The digit in a cell with arrows is the number of shaded cells that its arrows point at, all together. Nothing blocks an arrow.',
      place: 'rays',
      formula: 'cell == sum(rays, r => count(r, shaded))',
    },
  ],
};

export const CAVE: Ruleset = {
  name: 'Cave sudoku',
  boxes: true,
  shading: { shaded: ['to-edge'], unshaded: ['connected'] },
  kinds: [
    {
      kind: 'cave-circle',
      name: 'Cave circle',
      sentence:
        'A circle is unshaded. Its digit is the number of unshaded cells that it sees in its row and column, itself included. Shaded cells block its view.',
      place: 'cell',
      look: { figure: 'circle' },
      formula: `unshaded(cell) && cell == ${SEEN}`,
    },
    {
      kind: 'cave-number',
      name: 'Cave number',
      sentence:
        'A cell with a small number is unshaded. The number is how many unshaded cells it sees in its row and column, itself included. Shaded cells block its view.',
      place: 'cell',
      printed: 'number',
      look: { figure: 'label' },
      formula: `unshaded(cell) && value == ${SEEN}`,
    },
    {
      kind: 'wall-square',
      name: 'Wall square',
      sentence:
        'A square is shaded. Its digit is the number of cells in its connected group of shaded cells.',
      place: 'cell',
      look: { figure: 'square' },
      formula: 'shaded(cell) && cell == count(group(cell))',
    },
  ],
};

export const JAPANESE_SUMS: Ruleset = {
  name: 'Japanese sums sudoku',
  boxes: true,
  shading: {},
  kinds: [
    {
      kind: 'japanese-sums',
      name: 'Japanese sums',
      sentence:
        'Numbers outside the grid are the sums of all the runs of shaded cells in their row or column, in order. A question mark is any number, and a lone 0 says that there is no run.',
      place: 'side',
      printed: 'numbers',
      formula: 'max(values) == 0 ? !any(cells, shaded) : matches(map(stretches(cells, shaded), sum), values)',
    },
  ],
};

import type { Figure, FormulaKind, Place } from '$lib/puzzle/formula-kind.ts';

/** Each follows "It". */
export const PLACE_WORDS: Readonly<Record<Place, string>> = {
  cell: 'is placed in a cell',
  rays: 'is placed in a cell, with arrows',
  edge: 'is placed on an edge',
  corner: 'is placed on a corner',
  point: 'is placed in a cell, on an edge or on a corner',
  line: 'is drawn as a line',
  area: 'is drawn over an area',
  side: 'is placed outside a row or column',
  diagonal: 'is placed outside a diagonal',
  grid: 'holds for the grid as a whole',
  'every-cell': 'holds in every cell',
  'every-edge': 'holds on every edge',
  'every-block': 'holds in every 2×2 block',
  'every-house': 'holds in every row, column and box',
  'every-tile': 'holds in every tile',
};

export const PRINTED_WORDS: Readonly<Record<NonNullable<FormulaKind['printed']> | 'none', string>> = {
  none: 'no number',
  number: 'a number',
  'optional-number': 'a number, or none',
  numbers: 'several numbers',
};

export const FIGURE_WORDS: Readonly<Record<Figure, string>> = {
  circle: 'Circle',
  square: 'Square',
  diamond: 'Diamond',
  dot: 'Dot',
  ring: 'Ring',
  fill: 'Colour fill',
  label: 'Text alone',
  arrows: 'Arrows alone',
  bar: 'Bar',
  chevron: 'Chevron',
  line: 'Line',
  'thin-line': 'Thin line',
  arrow: 'Arrow',
  thermometer: 'Thermometer',
  'circled-ends': 'Circled ends',
  cage: 'Cage',
};

/** For each place, a formula that could stand in its empty box. */
export const SAMPLE_FORMULAS: Readonly<Record<Place, string>> = {
  cell: 'cell > max(neighbours(cell))',
  rays: 'all(rays, r => cell > first(r))',
  edge: 'prime(sum(cells))',
  corner: 'count(cells, odd) == 2',
  point: 'even(sum(cells))',
  line: 'all(pairs(cells), (a, b) => odd(a + b))',
  area: 'distinct(cells) && even(sum(cells))',
  side: 'first(cells) > last(cells)',
  diagonal: 'distinct(cells)',
  grid: 'first(grid) == last(grid)',
  'every-cell': 'all(leaps(cell, 1, 3), c => c != cell)',
  'every-edge': 'sum(cells) != 10',
  'every-block': 'any(cells, odd)',
  'every-house': 'first(cells) != 1',
  'every-tile': 'even(sum(cells))',
};

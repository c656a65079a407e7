import type { FormulaKind } from '../puzzle/formula-kind.ts';
import type { Marker, Ruleset } from '../puzzle/ruleset.ts';
import { PENTOMINOES } from '../tiles/shape-names.ts';

const KEY_DIGITS = { F: 6, L: 2, N: 3, P: 4, T: 5, U: 8, V: 7, W: 8, X: 9, Y: 1, Z: 9 };

export const SIZE_CIRCLE: Marker = {
  kind: 'size-circle',
  name: 'Circle',
  look: 'circle',
  reads: 'digit',
  gives: 'size',
};
const SIZE_SQUARE: Marker = {
  kind: 'size-square',
  name: 'Square',
  look: 'square',
  reads: 'digit',
  gives: 'size',
};

/** By ibn Muhyiddin. */
export const PENTOMINOKU: Ruleset = {
  name: 'Pentominoku',
  boxes: true,
  tiling: {
    holes: ['r5c5'],
    catalogue: {
      family: 'listed',
      shapes: Object.entries(KEY_DIGITS).map(([name, number]) => ({
        name,
        picture: PENTOMINOES[name],
        number,
      })),
    },
    rules: [{ rule: 'occurs', digit: 'number', times: 2 }],
    markers: [{ kind: 'star', name: 'Star', look: 'star', reads: 'digit', gives: 'number' }],
  },
};

/** From Logic Masters Deutschland. */
export const KROPKIOMINO: Ruleset = {
  name: 'Kropkiomino',
  boxes: false,
  tiling: {
    catalogue: { family: 'any', most: 1 },
    rules: [
      { rule: 'no-repeats' },
      { rule: 'marker-count', markers: [SIZE_CIRCLE.kind, SIZE_SQUARE.kind], least: 1, most: 1 },
      { rule: 'sum', is: 'divisible', value: 'size', marker: SIZE_CIRCLE.kind },
      { rule: 'sum', is: 'not-divisible', value: 'size', marker: SIZE_SQUARE.kind },
    ],
    markers: [SIZE_CIRCLE, SIZE_SQUARE],
    pairs: [
      {
        kind: 'tile-white-dot',
        name: 'White tile dot',
        look: 'white-dot',
        inside: { of: 'difference', is: 'exactly', value: 1 },
        across: 'never',
        allGiven: true,
      },
      {
        kind: 'tile-black-dot',
        name: 'Black tile dot',
        look: 'black-dot',
        inside: 'never',
        across: { of: 'ratio', is: 'exactly', value: 2 },
        allGiven: true,
      },
    ],
  },
};

/** Spelled out, not taken from the ready-made rules, which may change while a preset may not. */
const CHAOS_KINDS: readonly FormulaKind[] = [
  {
    kind: 'sight-arrows',
    name: 'Counting arrows',
    sentence:
      'The digit in a cell with arrows is the number of cells of its tile seen before a border in the directions of all its arrows together, its own cell included.',
    place: 'rays',
    formula: 'cell == 1 + sum(rays, r => count(sight(cell, r)))',
    readyMade: {
      id: 'sight-arrows',
      settings: { reads: 'digit', counts: 'seen', combined: 'total', self: 'counted' },
    },
  },
  {
    kind: 'sight-marker',
    name: 'Sight square',
    place: 'cell',
    look: { figure: 'square' },
    sentence:
      'The digit in a square is the number of cells of its tile seen before a border in its row and column, its own cell included.',
    formula: 'cell == 1 + sum(cross(cell), r => count(sight(cell, r)))',
    readyMade: {
      id: 'sight-marker',
      settings: {
        figure: 'square',
        reads: 'digit',
        counts: 'seen',
        directions: 'cross',
        self: 'counted',
        given: 'some',
      },
    },
  },
  {
    kind: 'counting-circle',
    name: 'Counting circle',
    sentence: 'The digit in a circle is the number of circles that hold that digit.',
    place: 'cell',
    look: { figure: 'circle' },
    formula: 'cell == count(marked, c => c == cell)',
    readyMade: { id: 'counting-circle', settings: { figure: 'circle' } },
  },
];

export const chaosConstruction = (size: number): Ruleset => ({
  name: 'Chaos Construction',
  boxes: false,
  tiling: { catalogue: { family: 'any', sizes: [size] }, rules: [{ rule: 'no-repeats' }] },
  kinds: CHAOS_KINDS,
});

export const FILLOMINO: Ruleset = {
  name: 'Fillomino sudoku',
  boxes: true,
  tiling: {
    catalogue: { family: 'any' },
    rules: [
      { rule: 'no-touching', same: 'size' },
      { rule: 'marker-count', markers: [SIZE_CIRCLE.kind], least: 1 },
    ],
    markers: [SIZE_CIRCLE],
  },
};

export const SHIKAKU: Ruleset = {
  name: 'Shikaku sudoku',
  boxes: true,
  tiling: {
    catalogue: { family: 'rectangles' },
    rules: [{ rule: 'no-repeats' }, { rule: 'marker-count', markers: [SIZE_CIRCLE.kind], least: 1, most: 1 }],
    markers: [SIZE_CIRCLE],
  },
};

export const SPIRAL_GALAXIES: Ruleset = {
  name: 'Spiral Galaxies sudoku',
  boxes: true,
  tiling: {
    catalogue: { family: 'symmetric', symmetry: 'half-turn' },
    rules: [{ rule: 'no-repeats' }, { rule: 'marker-count', markers: ['centre'], least: 1, most: 1 }],
    markers: [
      { kind: 'centre', name: 'Galaxy centre', look: 'grey-dot', reads: 'digit', gives: 'centre' },
      { kind: 'tile-sum', name: 'Sum clue', look: 'label', reads: 'printed', gives: 'sum' },
    ],
  },
};

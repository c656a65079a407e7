import { InputError } from '../puzzle/input-error.ts';
import type { Ruleset } from '../puzzle/ruleset.ts';
import { allOf, anyOf } from './core/words.ts';
import { CAVE, JAPANESE_SUMS, NURIKABE, YIN_YANG } from './presets-shading.ts';
import {
  chaosConstruction,
  FILLOMINO,
  KROPKIOMINO,
  PENTOMINOKU,
  SHIKAKU,
  SPIRAL_GALAXIES,
} from './presets-tiling.ts';

/** A named ruleset. Files refer to it by id, so its meaning never changes once released. */
export interface Preset {
  readonly id: string;
  /** One line for the chooser. */
  readonly summary: string;
  /** How a sentence of somebody else's rules describes it, so that their puzzle is opened under it. */
  readonly words?: RegExp;
  /** The sides of grid it is defined for. */
  readonly sizes: readonly number[];
  ruleset(size: number): Ruleset;
}

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

export const PRESETS: readonly Preset[] = [
  {
    id: 'classic',
    summary: 'Rows, columns and boxes, with any variant clues.',
    sizes: range(3, 16),
    ruleset: () => ({ name: 'Classic sudoku', boxes: true }),
  },
  {
    id: 'pentominoku',
    summary: 'Hidden pentominoes, each holding the key digit of its shape twice.',
    sizes: [9],
    ruleset: () => PENTOMINOKU,
  },
  {
    id: 'kropkiomino',
    summary: 'Hidden tiles of different shapes, found from circles, squares and dots.',
    sizes: range(4, 9),
    ruleset: () => KROPKIOMINO,
  },
  {
    id: 'chaos-construction',
    words: anyOf(
      /chaos construction|region(s| borders) (must|have to|are to) be (determined|deduced|located)/,
      allOf(/regions/, /orthogonally/, /divide the grid|determine|locate|deduce|construct/),
    ),
    summary: 'No boxes: the solver finds the regions.',
    sizes: range(4, 9),
    ruleset: chaosConstruction,
  },
  {
    id: 'fillomino',
    summary: 'Circled digits give tile sizes, and tiles of one size never touch.',
    sizes: range(4, 9),
    ruleset: () => FILLOMINO,
  },
  {
    id: 'shikaku',
    summary: 'Hidden rectangles, each with one circled digit that gives its area.',
    sizes: range(4, 9),
    ruleset: () => SHIKAKU,
  },
  {
    id: 'spiral-galaxies',
    words: anyOf(/spiral galax/, allOf(/galaxies/, /symmetr/)),
    summary: 'Hidden tiles that each look the same after a half turn about their dot.',
    sizes: range(4, 9),
    ruleset: () => SPIRAL_GALAXIES,
  },
  {
    id: 'yin-yang',
    words: anyOf(
      /yin.?yang/,
      allOf(/two colou?rs|all unshaded cells/, /connected|contiguous/, /2\s?[x×]\s?2/),
    ),
    summary: 'Two colours, each connected, and no 2×2 block of one colour.',
    sizes: range(4, 9),
    ruleset: () => YIN_YANG,
  },
  {
    id: 'nurikabe',
    words: /nurikabe/i,
    summary: 'Islands of circled size without repeats, in one connected sea.',
    sizes: range(4, 9),
    ruleset: () => NURIKABE,
  },
  {
    id: 'cave',
    words: anyOf(
      /\bcave (rules|sudoku)|\bcave:/,
      allOf(/\bshaded/, /connected to (the|an) (edge|border|perimeter)/),
    ),
    summary: 'One connected cave, whose circles count the cells that they see.',
    sizes: range(4, 9),
    ruleset: () => CAVE,
  },
  {
    id: 'japanese-sums',
    words: anyOf(/japanese sums?/, allOf(/outside/, /sums? of/, /(runs|blocks) of shaded/)),
    summary: 'Outside clues list the sums of the runs of shaded cells.',
    sizes: range(4, 9),
    ruleset: () => JAPANESE_SUMS,
  },
];

/** The id of the preset that a person means by "Classic" or "Chaos Construction". Any other name is left as it is. */
export function presetId(name: string): string {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  const isMeant = ({ id, sizes, ruleset }: Preset): boolean =>
    [id, ruleset(sizes[0]).name].map(plain).includes(plain(name));
  return (PRESETS.find(({ id }) => id === name) ?? PRESETS.find(isMeant))?.id ?? name;
}

export function resolveRuleset(ruleset: string | Ruleset, size: number): Ruleset {
  if (typeof ruleset !== 'string') return ruleset;
  const preset = PRESETS.find(({ id }) => id === ruleset);
  if (!preset) {
    throw new InputError(
      `There is no ruleset "${ruleset}". There are: ${PRESETS.map(({ id }) => id).join(', ')}.`,
    );
  }
  const { sizes } = preset;
  if (!sizes.includes(size)) {
    const supported = sizes.length === 1 ? `size ${sizes[0]}` : `a size from ${sizes[0]} to ${sizes.at(-1)}`;
    throw new InputError(`The ruleset "${ruleset}" needs ${supported}, not ${size}.`);
  }
  return preset.ruleset(size);
}

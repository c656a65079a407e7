import { listWords } from '../../english/words.ts';
import type { Catalogue, Tiling } from '../../puzzle/ruleset.ts';
import { PENTOMINOES, TETROMINOES } from '../../tiles/shape-names.ts';
import { canonicalPicture, parsePicture } from '../../tiles/shape.ts';
import type { Section } from '../core/layer.ts';
import { coverageSentence } from './common/coverage.ts';
import { distinctRules } from './digit-rules/scope.ts';
import { markerSentence } from './markers/kind.ts';
import { pairSentence } from './pairs.ts';
import { usesSentence } from './shape-uses.ts';
import { partOf, ruleSentence } from './tile-rules/index.ts';

export { coverageSentence, markerSentence, pairSentence, ruleSentence, usesSentence };

const OMINOES = ['single cells', 'dominoes', 'trominoes', 'tetrominoes', 'pentominoes', 'hexominoes'];

function sizesWords(sizes: readonly number[]): string {
  const sorted = [...new Set(sizes)].sort((a, b) => a - b);
  const [first, last] = [sorted[0], sorted[sorted.length - 1]];
  if (sorted.length > 2 && last - first === sorted.length - 1) return `${first} to ${last} cells`;
  return `${listWords(sorted, 'or')} ${last === 1 ? 'cell' : 'cells'}`;
}

/** A shape's name, with its picture unless solvers know it by that name and it may lie any way round. */
function shapeWords(name: string, picture: string, anyWayRound: boolean): string {
  const shape = canonicalPicture(parsePicture(picture));
  const known = [PENTOMINOES, TETROMINOES].some(
    (pictures) => Object.hasOwn(pictures, name) && canonicalPicture(parsePicture(pictures[name])) === shape,
  );
  return known && anyWayRound ? name : `${name} (${picture.replaceAll('X', '■').replaceAll('.', '□')})`;
}

/** Which shapes tiles may have. */
export function catalogueSentence(catalogue: Catalogue, size: number): string {
  const { family, symmetry, shapes = [], sameUnder = 'rotation-and-reflection' } = catalogue;
  const names = listWords(
    shapes.map(({ name, picture }) => shapeWords(name, picture, sameUnder === 'rotation-and-reflection')),
    'and',
  );
  if (family === 'listed') {
    const sizes = new Set(shapes.map(({ picture }) => parsePicture(picture).offsets.length));
    const noun = (sizes.size === 1 && OMINOES[[...sizes][0] - 1]) || 'groups of cells';
    return `The tiles are ${noun} of ${shapes.length === 1 ? 'shape' : 'the shapes'} ${names}.`;
  }
  const listed = catalogue.sizes ?? Array.from({ length: size }, (_, index) => index + 1);
  const squares = listed.filter((cells) => Number.isInteger(Math.sqrt(cells)));
  const sizes = sizesWords(family === 'squares' && squares.length ? squares : listed);
  const keptBy = {
    'half-turn': 'after a half turn',
    mirror: 'in a mirror',
    either: 'after a half turn or in a mirror',
  };
  const sentence = {
    any: `A tile is a group of ${sizes} joined through their edges.`,
    rectangles: `A tile is a rectangle (or square) of ${sizes}.`,
    squares: `A tile is a square of ${sizes}.`,
    symmetric: `A tile is a group of ${sizes}, joined through their edges, that looks the same ${keptBy[symmetry ?? 'either']}.`,
  }[family];
  return shapes.length ? `${sentence} These shapes have names: ${names}.` : sentence;
}

function sameShapeSentence({ sameUnder = 'rotation-and-reflection' }: Catalogue): string {
  return {
    'rotation-and-reflection': 'Rotations and reflections count as the same shape.',
    rotation: 'Rotations count as the same shape, but reflections do not.',
    translation: 'Neither rotations nor reflections count as the same shape.',
  }[sameUnder];
}

/** Empty if no shape has a number. */
function numbersSentence({ shapes = [] }: Catalogue): string {
  const numbers = shapes.flatMap(({ name, number }) => (number === undefined ? [] : [`${name} = ${number}`]));
  return numbers.length ? `The shapes' key numbers are: ${numbers.join(', ')}.` : '';
}

/** The paragraphs that state a tiling's rules, apart from what its clues mean. */
export function tilingParagraphs(tiling: Tiling, size: number): string[] {
  const { catalogue, rules } = tiling;
  const shapesMatter =
    catalogue.family === 'listed' ||
    Boolean(catalogue.shapes?.length || catalogue.least) ||
    catalogue.most !== undefined ||
    rules.some((rule) => partOf(rule).comparesShapes(rule));
  const task = tiling.partial ? 'Place tiles in the grid.' : 'Divide the grid into tiles.';
  const repeats = distinctRules(tiling).length
    ? ''
    : 'Digits may repeat in a tile where the other rules allow it.';
  return [
    [task, catalogueSentence(catalogue, size), coverageSentence(tiling)],
    shapesMatter ? [usesSentence(catalogue), sameShapeSentence(catalogue), numbersSentence(catalogue)] : [],
    [...rules.map((rule) => ruleSentence(rule, tiling)), repeats],
  ]
    .map((sentences) => sentences.filter(Boolean).join(' '))
    .filter(Boolean);
}

/**
 * The paragraphs under headings, without what they say of the markers that are not `inUse`. With `hasFormulas`,
 * the ruleset may forbid more than the tiling does.
 */
export function tilingSections(
  tiling: Tiling,
  size: number,
  inUse: (marker: string) => boolean,
  hasFormulas = false,
): Section[] {
  const { catalogue } = tiling;
  const rules = tiling.rules.flatMap(
    (rule) =>
      partOf(rule).renamed(rule, {
        shape: (name) => name,
        marker: (kind) => (inUse(kind) ? kind : undefined),
      }) ?? [],
  );
  const [task, ...others] = tilingParagraphs({ ...tiling, rules }, size);
  const shapes = others.find((paragraph) => paragraph.includes(sameShapeSentence(catalogue)));
  // Solvers know puzzles in which equal shapes may not touch.
  const mayTouch =
    !hasFormulas &&
    catalogue.family === 'listed' &&
    catalogue.most !== 1 &&
    !tiling.rules.some(({ rule }) => rule === 'no-touching' || rule === 'apart');
  return [
    { heading: 'Tiles', text: task },
    ...others.map((text) =>
      text === shapes
        ? { heading: 'Shapes', text: mayTouch ? `${text} Tiles of the same shape may touch.` : text }
        : { heading: 'Each tile', text },
    ),
  ];
}

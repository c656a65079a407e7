import { answerOfColours } from '../../model/shading/answers.ts';
import { Colours } from '../../model/shading/colours.ts';
import { tieToTiles } from '../../model/shading/demands.ts';
import type { Ruleset } from '../../puzzle/ruleset.ts';
import { SHADED, SHADES, type Shading, UNSHADED } from '../../puzzle/shading.ts';
import type { Flag, Layer } from '../core/layer.ts';
import { tileLayer } from '../tiling/layer.ts';
import { shadingBreaks } from './breaks.ts';
import { type CertainShading, certainShading, reportShading } from './certain.ts';
import { constrainShading, deriveFromShading } from './constrain.ts';
import { GIVEN_COLOURS, givenColours } from './given.ts';
import { shadingShapes } from './picture.ts';
import { holesSentence, shadingParagraph, tiledSentence } from './sentences.ts';
import { anchorOf, coloursSwap, swapped } from './swap.ts';
import { shadingViolations, TILED_RULE } from './violations.ts';

export function shadingOf({ name, shading }: Ruleset): Shading {
  if (!shading) throw new Error(`${name} has no shading.`);
  return shading;
}

const IS_SHADED: Flag = { per: 'cell', holds: (shading, cell) => shading[cell] === SHADED };

/** Each cell's value is `SHADED` or `UNSHADED`. */
export const shadingLayer: Layer<CertainShading> = {
  field: 'shading',
  countField: 'shadings',
  noun: 'shading',
  per: 'cell',
  flags: [IS_SHADED],
  isIn: ({ shading }) => shading !== undefined,

  group: 'shading',
  statements: GIVEN_COLOURS.map(({ id }) => ({
    kind: id,
    flag: IS_SHADED,
    holds: id === 'shaded',
    isGiven: true,
  })),
  kinds: () => [...GIVEN_COLOURS],
  paragraphs: ({ ruleset }) => [shadingParagraph(shadingOf(ruleset)), holesSentence(ruleset)],

  constrain: (board, model) => constrainShading(shadingOf(board.ruleset), board, model),
  build(board, model, _method, literalsOf) {
    const shading = shadingOf(board.ruleset);
    const { shaded } = Colours.of(model);
    const { tiles } = shading;
    deriveFromShading(shading, model);
    answerOfColours(model);
    if (tiles) {
      const [joined, covered] = tileLayer.flags.map(literalsOf);
      model.from({ type: 'rule', id: TILED_RULE, sentence: () => tiledSentence(shading) }, () =>
        tieToTiles(model, tiles, { joined, covered }),
      );
    }
    return { literals: [shaded], read: ({ truth }) => shaded.map((literal) => truth[literal]) };
  },
  // A clue in isolation says nothing of colours. With one that tells them apart left out, a swap might be lost too.
  switchable: () => (kind) => kind.group !== 'shading' && !kind.tellsColours,

  violations: (solution, { ruleset, grid }) => shadingViolations(shadingOf(ruleset), solution, grid),
  givenValues: givenColours,
  breaks: (given, { ruleset, grid }) => shadingBreaks(shadingOf(ruleset), given, grid),
  isNormal: (shading, board) => shading[anchorOf(board.grid)] === UNSHADED || !coloursSwap(board),
  symmetry: { holds: coloursSwap, isBrokenBy: ({ tellsColours = false }) => tellsColours, apply: swapped },

  certain: ([shaded], board) => certainShading(shaded, coloursSwap(board)),
  report: reportShading,

  draw: (shading, { grid }) => shadingShapes(shading, grid),
  sign: (shading, cell) => (shading[cell] === SHADED ? '#' : undefined),
  cellWords: (shading, cell) => SHADES[shading[cell]],
};

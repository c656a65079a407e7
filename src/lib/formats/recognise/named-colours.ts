// A line keeps the setter's colour where the rules text calls it by that, so that text and picture agree.
import type { Board } from '../../rules/board.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import { lineColourOf } from '../../shapes/line-colour.ts';
import type { Colour } from '../../shapes/shapes.ts';
import { colourGap, LIKE_COLOUR, opaque } from '../shapes/colours.ts';
import { gapToNamed, type Wording } from './wording.ts';

/** By this much ours may be further from the named colour than the setter's was. */
const LEEWAY = LIKE_COLOUR / 2;

/** `drawn` is the colour that the link gave the clue. */
export function inNamedColour(
  clue: PlacedClue,
  drawn: Colour | undefined,
  board: Board,
  wording: Wording,
): PlacedClue {
  const plain = { ...clue, colour: undefined };
  if (!drawn || !wording.mentions(drawn)) return plain;
  const kind = board.kindOf(plain);
  const ours =
    ['line', 'tree', 'arrow'].includes(kind.gesture.place) && lineColourOf(kind.draw(plain, board));
  if (!ours) return plain;
  const { text: said } = wording;
  const differs =
    colourGap(ours, drawn) >= LIKE_COLOUR || gapToNamed(said, ours) > gapToNamed(said, drawn) + LEEWAY;
  return differs ? { ...clue, colour: opaque(drawn) } : plain;
}

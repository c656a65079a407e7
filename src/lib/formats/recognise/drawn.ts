import type { CluePlace, Look } from '../../puzzle/formula-kind.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import type { Colour } from '../../shapes/shapes.ts';
import { opaque } from '../shapes/colours.ts';

/** What one drawing would be as a clue, whatever its rule. */
export interface Drawn {
  readonly place: CluePlace;
  readonly look: Look;
  /** The numbers printed on it, such as "3 ? 12". */
  readonly numbers?: string;
  /** For a number outside, how far from the grid's centre. Those of one row or column are one clue. */
  readonly reach?: number;
  /** Where its clues stand. A branching line is several. */
  readonly spots: readonly Pick<PlacedClue, 'cells' | 'lines' | 'from'>[];
}

export const coloured = (colour: Colour | undefined): Look => (colour ? { colour: opaque(colour) } : {});

import type { Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import type { Values } from '../rules/core/layer.ts';
import type { Violation } from '../rules/core/violation.ts';
import type { Handout } from './handout.ts';
import type { Marks } from './marks.ts';

/** One thing that a player's marks may mean for a layer. */
export interface LayerReading {
  /** The marks that it was read from, as in "read from your borders". */
  readonly source: string;
  readonly values: Values;
  /** The marks that say otherwise. */
  readonly strays: readonly Violation[];
}

/** One word for each layer. */
export type Missing = 'untiled' | 'unshaded';

export interface LayerReader {
  /** What the player shows, as in "the digits and the tiles". */
  readonly shown: string;
  /** The check's outcome while nothing of the layer is drawn, and what the player is then asked to do. */
  readonly missing: { readonly is: Missing; readonly advice: string };
  isBegun(marks: Marks): boolean;
  /** At least one, even with nothing drawn. */
  readings(marks: Marks, handout: Handout): LayerReading[];
  /** Its values where the layer `isImplied`, and so the player need not show it. */
  implied?(others: Solution, board: Board): Values;
  /** Leaves out the faults that only follow from others. */
  firstToMend?(faults: readonly Violation[]): readonly Violation[];
}

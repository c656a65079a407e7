import type { ClueKind } from '../core/kind.ts';
import { decorativeKind } from './decoration.ts';

/**
 * An f-puzzles rule that no kind reads. It is kept as it came, named beside the verdict, and written back to
 * f-puzzles. Its `cells` are those that the entry mentions.
 */
export const foreign = decorativeKind({
  id: 'foreign',
  name: 'Unknown f-puzzles rule',
  imported: true,
  gesture: { place: 'area' },
  draw: () => [],
});

/** An f-puzzles clue with a number beyond its kind's range, such as a cage of 11 on a 4×4. It is kept like the above. */
export const impossible: ClueKind = {
  ...foreign,
  id: 'impossible',
  name: 'Impossible clue',
  decorative: false,
  constrain: ({ cells: [cell = 0] }, model) => model.allow(cell, 0),
  check: () => false,
  draw: (clue) => [...(clue.drawing ?? [])],
};

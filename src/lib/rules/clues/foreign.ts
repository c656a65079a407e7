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

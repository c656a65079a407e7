import type { BoardView } from '../../core/kind.ts';

/** A final puzzle with some of its tiling's clues. A kind that it lacks then is absent, and not just still to come. */
export const isSet = (board: BoardView): boolean =>
  board.stage === 'final' &&
  board.clues.some((clue) => {
    const { group, unpublished } = board.kindOf(clue);
    return group === 'tiling' && !unpublished && !clue.muted;
  });

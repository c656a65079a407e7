import type { Model } from '../../../model/model.ts';
import type { BoardView, ClueKind } from '../../core/kind.ts';

export interface GridRule
  extends
    Pick<ClueKind, 'id' | 'name' | 'heading' | 'sentence' | 'fpuzzles' | 'words' | 'customary'>,
    Partial<Pick<ClueKind, 'group' | 'draw'>> {
  constrain(model: Model, board: BoardView): void;
  check(digits: readonly number[], board: BoardView): boolean;
}

/** A rule that is on or off for the whole grid. */
export function gridRule({ constrain, check, ...rule }: GridRule): ClueKind {
  return {
    group: 'grid',
    gesture: { place: 'switch' },
    order: 'free',
    constrain: (_, model, board) => constrain(model, board),
    check: (_, { digits }, board) => check(digits, board),
    draw: () => [],
    sample: () => ({ kind: rule.id, cells: [] }),
    ...rule,
  };
}

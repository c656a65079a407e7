import type { Model } from '../../../model/model.ts';
import type { Board } from '../../board.ts';
import type { ClueKind } from '../../kind.ts';

export interface GridRule
  extends
    Pick<ClueKind, 'id' | 'name' | 'sentence' | 'fpuzzles' | 'words' | 'customary'>,
    Partial<Pick<ClueKind, 'group' | 'draw'>> {
  constrain(model: Model, board: Board): void;
  check(digits: readonly number[], board: Board): boolean;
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

import { countingCircle } from './digit-cells.ts';
import { antiLeaper } from './digit-grid.ts';
import { parityLine } from './digit-lines.ts';
import type { ReadyMade } from './ready-made.ts';

export { READY_MADE_GROUPS, type ReadyMade, type Settings } from './ready-made.ts';

/** In the order in which each group lists them. */
export const READY_MADE: readonly ReadyMade[] = [countingCircle, parityLine, antiLeaper];

export const readyMadeOf = (id: string): ReadyMade | undefined => READY_MADE.find((each) => each.id === id);

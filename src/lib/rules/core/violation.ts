import type { Cell } from '../../puzzle/grid.ts';

export interface Violation {
  /** The id of the broken rule or clue kind. */
  readonly rule: string;
  readonly message: string;
  readonly cells: readonly Cell[];
}

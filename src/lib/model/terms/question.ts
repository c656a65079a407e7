import type { Cell } from '../../puzzle/grid.ts';

/** Something that a rule asks of a hidden layer, such as whether two cells are in one tile. */
export interface Question {
  /** The layer that answers it knows it by this. */
  readonly topic: string;
  /** Ascending. */
  readonly cells: readonly Cell[];
}

export const questionKey = ({ topic, cells }: Question): string => `${topic} ${cells}`;

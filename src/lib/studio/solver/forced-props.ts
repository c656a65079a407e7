import type { Forced } from '$lib/guidance/forced.ts';
import type { Board } from '$lib/rules/board.ts';

/** What a hidden layer's overlay is given. It draws what differs between solutions, or what all of them have. */
export interface ForcedProps {
  readonly board: Board;
  readonly forced: Forced;
  readonly overlay: 'differences' | 'certain';
}

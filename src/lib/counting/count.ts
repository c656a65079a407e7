import { buildingUntil } from '../engine/deadline.ts';
import type { Board } from '../rules/board.ts';
import { Lister } from './lister.ts';
import { type Count, Tally } from './tally.ts';

export { type Count, DISTINCT_CAP } from './tally.ts';

export const DEFAULT_LIMIT = 10_000;
const PROGRESS_INTERVAL_MS = 50;

export interface CountOptions {
  /** Stop at this many solutions. A limit of 2 is enough to prove a puzzle unique. */
  readonly limit?: number;
  readonly timeoutMs?: number;
  /** Hears the count so far, many times a second. */
  readonly onProgress?: (count: Count) => void;
}

/** Counts a board's solutions on this thread. */
export function count(
  board: Board,
  { limit = DEFAULT_LIMIT, timeoutMs = Infinity, onProgress }: CountOptions = {},
): Count {
  const start = performance.now();
  const lister = buildingUntil(start + timeoutMs, () => new Lister(board));
  const tally = new Tally(board);
  if (!lister) return tally.count(false, performance.now() - start);
  for (;;) {
    const until = Math.min(performance.now() + PROGRESS_INTERVAL_MS, start + timeoutMs);
    const batch = lister.advance(until, { most: limit - tally.solutions, spelled: tally.wanted });
    tally.add(batch.found, batch.solutions);
    const ms = performance.now() - start;
    if (batch.exhausted || tally.solutions >= limit || ms >= timeoutMs)
      return tally.count(batch.exhausted, ms);
    onProgress?.(tally.count(false, ms));
  }
}

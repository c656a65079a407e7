/** The longest delay that a timer can hold. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Calls `ring` after so long, which may be never. Returns the way to call it off. */
export function setAlarm(ms: number, ring: () => void): () => void {
  const timer = ms > LONGEST_TIMER_MS ? undefined : setTimeout(ring, Math.max(0, Math.ceil(ms)));
  return () => clearTimeout(timer);
}

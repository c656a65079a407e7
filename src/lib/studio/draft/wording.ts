import type { Puzzle } from '$lib/puzzle/puzzle.ts';

export const titleOf = ({ title }: Puzzle): string => title?.trim() || 'Untitled';

/** The local date as a file name takes it, such as 2026-03-09. */
export const today = (): string => new Date().toLocaleDateString('sv');

const CLOCK = new Intl.DateTimeFormat(undefined, { hour: 'numeric', minute: '2-digit' });
const DAY = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' });
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

/** The time for today, and the date for any other day. Unlike "5 minutes ago", it does not go stale on screen. */
export function when(time: number): string {
  const [then, now] = [new Date(time), new Date()];
  if (then.toDateString() === now.toDateString()) return CLOCK.format(then);
  return (then.getFullYear() === now.getFullYear() ? DAY : DATE).format(then);
}

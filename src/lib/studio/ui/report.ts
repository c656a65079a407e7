import { refusalOf } from '$lib/drafts/database.ts';
import { InputError } from '$lib/puzzle/input-error.ts';
import { toasts } from './toasts.svelte.ts';

/** Tells the setter that something they asked for failed, and why. */
export function reportFailure(what: string, error: unknown): void {
  toasts.show({ message: `${what} ${refusalOf(error)}`, error: true });
}

/** The last resort, so that no click fails in silence. */
export function reportUncaught(error: unknown): void {
  if (!(error instanceof Error)) return;
  const message = error instanceof InputError ? error.message : `A fault in Omino Studio: ${error.message}`;
  // Later, since the error may have come in the middle of drawing the page.
  queueMicrotask(() => toasts.show({ message, error: true }));
}

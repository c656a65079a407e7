import { refusalOf } from '$lib/drafts/database.ts';
import { toasts } from '../ui/toasts.svelte.ts';

/** Tells the setter that something they asked for failed, and why. */
export function reportFailure(what: string, error: unknown): void {
  toasts.show({ message: `${what} ${refusalOf(error)}`, error: true });
}

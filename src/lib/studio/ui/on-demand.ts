import { toasts } from './toasts.svelte.ts';

/** The network is down and the site is not yet cached, or an update has taken the old files off the host. */
export const WHY_NOT_LOADED =
  'You may be offline, or Omino Studio may have been updated. Your work is untouched. Reload once you are online.';

/** Fetches code that the first page does without. If it does not come, this says so and gives undefined. */
export async function loadOnDemand<Module>(
  what: string,
  load: () => Promise<Module>,
): Promise<Module | undefined> {
  try {
    return await load();
  } catch {
    // A browser remembers that an import failed, so only a reload tries again.
    const action = { label: 'Reload', run: () => location.reload() };
    toasts.show({ message: `${what} could not be loaded. ${WHY_NOT_LOADED}`, error: true, action });
    return undefined;
  }
}

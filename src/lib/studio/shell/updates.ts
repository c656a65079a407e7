import { dev } from '$app/environment';
import { asset } from '$app/paths';
import { toasts } from '../ui/toasts.svelte.ts';

/**
 * Makes the site work offline. When a new version has arrived it is offered, never forced, and the page
 * reloads only after `save` has settled.
 */
export async function keepOffline(save: () => Promise<void> | undefined): Promise<void> {
  if (dev || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  // A browser that refuses, as in a private window, still runs the studio online.
  const registration = await serviceWorker.register(asset('/service-worker.js')).catch(() => undefined);
  if (!registration) return;

  const update = async (): Promise<void> => {
    await save();
    // Another tab may have let the new version in already.
    if (!registration.waiting) return location.reload();
    serviceWorker.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage('update');
  };
  const offer = (): void => {
    if (!registration.waiting || !serviceWorker.controller) return;
    const action = { label: 'Update', run: () => void update() };
    toasts.show({ message: 'A new version of Omino Studio is ready.', action, stays: true });
  };
  const watch = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watch);
  watch();
  offer();
}

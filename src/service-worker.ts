/// <reference types="@sveltejs/kit" />
// Keeps the whole site in a cache, one for each version, so that it works offline. Drafts are never in there.
import { base, build, files, version } from '$service-worker';

declare const self: ServiceWorkerGlobalScope;

/** With the path in it, two copies of the studio on one host leave each other's caches alone. */
const FAMILY = `omino-studio ${base}/ `;
const CACHE = FAMILY + version;
const PAGE = `${base}/index.html`;

async function cacheSite(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll([PAGE, ...build, ...files].map((path) => new Request(path, { cache: 'no-cache' })));
}

async function takeOver(): Promise<void> {
  await self.clients.claim();
  // One tab is the one that asked for the update. Any other still runs an old version, and may need its files.
  if ((await self.clients.matchAll({ type: 'window' })).length > 1) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name < CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function respond(request: Request, path: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const options = { ignoreVary: true };
  if (path !== PAGE && path !== `${base}/`) {
    return (await cache.match(path, options)) ?? (await caches.match(path, options)) ?? fetch(request);
  }
  const page = await cache.match(PAGE, options);
  // A host may have redirected for the page, and a navigation refuses a response that says so.
  return page ? new Response(page.body, page) : fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(cacheSite()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));

// A new version waits until every tab is closed, or until the setter asks for it.
self.addEventListener('message', ({ data }) => data === 'update' && void self.skipWaiting());

self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method === 'GET' && origin === location.origin)
    event.respondWith(respond(event.request, pathname));
});

import { PrecacheController } from 'workbox-precaching';
import type { WorkerRequest } from './request.ts';

declare const self: ServiceWorkerGlobalScope;

// Workbox would drop the last build's files as soon as this one takes over. Other tabs may still be running that build
// and have yet to load its PDF worker, so the files stay until a tab of this build is the only one.

const build = new PrecacheController();
build.addToCacheList(self.__WB_MANIFEST);

async function tidy(event: ExtendableEvent): Promise<void> {
  const tabs = await self.clients.matchAll();
  // The next build's files are in the same cache.
  const { installing, waiting } = self.registration;
  if (tabs.length === 1 && !installing && !waiting) await build.activate(event);
}

/** A browser short of space, or a cleaning tool, may empty the cache. Workbox fills it only when a build is installed. */
async function refill(): Promise<void> {
  // The host has the next build's files by now, and no longer this one's.
  if (self.registration.installing || self.registration.waiting) return;
  const cache = await caches.open(build.strategy.cacheName);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  for (const key of build.getURLsToCacheKeys().values()) {
    if (stored.has(key)) continue;
    const response = await fetch(key);
    // Copied, since a page cannot be opened from a response that was redirected.
    if (response.ok) await cache.put(key, new Response(response.body, response));
  }
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname.replace(/\/$/, '/index.html');
  // A hashed file is stored under its plain address, whichever build it came with.
  const { cacheName } = build.strategy;
  const stored = await caches.match(build.getCacheKeyForURL(file) ?? file, { cacheName, ignoreVary: true });
  return stored ?? fetch(request);
}

self.addEventListener('install', (event) => void build.install(event));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
self.addEventListener('message', (event) => {
  const jobs = { 'take-over': () => self.skipWaiting(), tidy, refill };
  event.waitUntil(jobs[event.data as WorkerRequest](event));
});

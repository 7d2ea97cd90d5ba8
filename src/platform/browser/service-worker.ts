// Keeps the whole app for offline use. A new version waits until a page asks for it, or until every tab has closed.

import { cleanupOutdatedCaches, getCacheKeyForURL, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

/** Filled in by the build. */
declare const PRECACHED_FILES: PrecacheEntry[];

// TypeScript cannot load the types of a page and of a service worker together.
declare const clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
declare const registration: { readonly scope: string };
declare function skipWaiting(): Promise<void>;
interface WorkerEvent extends Event {
  readonly data: unknown;
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** The files of earlier versions, which a tab that is still open may yet load. */
const EARLIER_FILES = `huebox-earlier-${registration.scope}`;

function on(type: string, listener: (event: WorkerEvent) => void): void {
  addEventListener(type, (event) => listener(event as WorkerEvent));
}

function isEarlierFile({ url }: Request): boolean {
  return url.startsWith(`${registration.scope}assets/`) && !getCacheKeyForURL(url);
}

/** Activation deletes them from the precache. */
async function keepEarlierFiles(): Promise<void> {
  const kept = await caches.open(EARLIER_FILES);
  for (const name of await caches.keys()) {
    if (name === EARLIER_FILES) continue;
    const cache = await caches.open(name);
    for (const request of (await cache.keys()).filter(isEarlierFile)) {
      const response = await cache.match(request);
      if (response) await kept.put(request, response);
    }
  }
}

async function dropEarlierFiles(): Promise<void> {
  if ((await clients.matchAll()).length === 0) await caches.delete(EARLIER_FILES);
}

async function earlierFile(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName: EARLIER_FILES, ignoreVary: true })) ?? fetch(request);
}

// Before Workbox's listener, whose answer stops the event.
on('fetch', (event) => {
  if (event.request.mode === 'navigate') event.waitUntil(dropEarlierFiles());
  else if (isEarlierFile(event.request)) event.respondWith(earlierFile(event.request));
});
precacheAndRoute(PRECACHED_FILES);
cleanupOutdatedCaches();
on('activate', () => void clients.claim());
on('message', (event) => {
  if (event.data === 'update') event.waitUntil(keepEarlierFiles().finally(() => void skipWaiting()));
});

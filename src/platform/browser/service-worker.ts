// Keeps the whole app for offline use. A new version is fetched in the background, and waits until every tab has closed.

import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

/** Filled in by the build. */
declare const PRECACHED_FILES: PrecacheEntry[];

// TypeScript cannot load the types of a page and of a service worker together.
declare const clients: { claim(): Promise<void> };

precacheAndRoute(PRECACHED_FILES);
cleanupOutdatedCaches();
addEventListener('activate', () => void clients.claim());

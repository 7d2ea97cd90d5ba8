// Keeps the whole app for offline use. A new version waits until a page asks for it, or until every tab has closed.

import { cleanupOutdatedCaches, getCacheKeyForURL, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { ENGLISH } from '../../messages/tags.ts';

/** Filled in by the build. */
declare const PRECACHED_FILES: PrecacheEntry[];
/** The files of each language's messages, by tag. Only the languages that a page has used are kept. */
declare const LANGUAGE_FILES: Readonly<Record<string, readonly string[]>>;

// TypeScript cannot load the types of a page and of a service worker together.
declare const clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
declare const registration: { readonly scope: string; readonly active: object | null };
declare function skipWaiting(): Promise<void>;
interface WorkerEvent extends Event {
  readonly data: 'update' | { readonly language: string };
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** The files of earlier versions, which a tab that is still open may yet load. */
const EARLIER_FILES = `huebox-earlier-${registration.scope}`;
const LANGUAGES = `huebox-languages-${registration.scope}`;

function on(type: string, listener: (event: WorkerEvent) => void): void {
  addEventListener(type, (event) => listener(event as WorkerEvent));
}

function isLanguageFile({ url }: Request): boolean {
  return Object.values(LANGUAGE_FILES).some((files) => files.some((file) => url === registration.scope + file));
}

function isEarlierFile(request: Request): boolean {
  const { url } = request;
  return url.startsWith(`${registration.scope}assets/`) && !getCacheKeyForURL(url) && !isLanguageFile(request);
}

async function keepLanguage(tag: string): Promise<void> {
  const cache = await caches.open(LANGUAGES);
  const keep = async (file: string): Promise<unknown> =>
    (await cache.match(file, { ignoreVary: true })) ?? cache.add(file);
  await Promise.all((LANGUAGE_FILES[tag] ?? []).map(keep));
}

/** A new version may first run offline, so it fetches the languages that the version before it had in any cache. */
async function keepEarlierLanguages(): Promise<void> {
  const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  const urls = kept.flat().map(({ url }) => url);
  const wasKept = (tag: string): boolean =>
    urls.some((url) => url.startsWith(registration.scope) && url.includes(`.${tag}-`));
  // The first release had English alone, and no file of messages.
  const tags = Object.keys(LANGUAGE_FILES).filter(wasKept);
  await Promise.all((tags.length > 0 ? tags : [ENGLISH]).map(keepLanguage));
}

async function dropEarlierLanguages(): Promise<void> {
  const cache = await caches.open(LANGUAGES);
  for (const request of (await cache.keys()).filter(isEarlierFile)) await cache.delete(request);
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

async function keptFile(request: Request, cacheName: string): Promise<Response> {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

// Before Workbox's listener, whose answer stops the event.
on('fetch', (event) => {
  if (event.request.mode === 'navigate') event.waitUntil(dropEarlierFiles());
  else if (isEarlierFile(event.request)) event.respondWith(keptFile(event.request, EARLIER_FILES));
  else if (isLanguageFile(event.request)) event.respondWith(keptFile(event.request, LANGUAGES));
});
precacheAndRoute(PRECACHED_FILES, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
on('install', (event) => registration.active && event.waitUntil(keepEarlierLanguages()));
on('activate', (event) => event.waitUntil(dropEarlierLanguages().finally(() => clients.claim())));
on('message', (event) => {
  if (event.data === 'update') event.waitUntil(keepEarlierFiles().finally(() => void skipWaiting()));
  else event.waitUntil(keepLanguage(event.data.language));
});

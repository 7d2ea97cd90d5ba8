/**
 * Installs the service worker. A new version is fetched in the background and takes over only once every
 * Huebox tab has closed, so it never interrupts a game. Plain HTTP on a home network has no service workers.
 */
export function registerServiceWorker(): void {
  if (import.meta.env.DEV) return;
  addEventListener('load', async () => {
    try {
      await navigator.serviceWorker.register('./sw.js');
    } catch {
      // The app works without it, for as long as its server can be reached.
    }
  });
}

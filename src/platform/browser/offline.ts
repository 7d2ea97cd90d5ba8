import { Emitter } from '../../core/emitter.ts';

/** The app's service worker. Emits when a new version is ready. Plain HTTP on a home network has no service workers. */
class OfflineApp extends Emitter {
  #registration: ServiceWorkerRegistration | undefined;
  /** Whether a newer version than this page's is in charge, because another tab has updated. */
  #isOutdated = false;
  #language: string | undefined;

  get hasUpdate(): boolean {
    return this.#isOutdated || Boolean(this.#registration?.waiting && navigator.serviceWorker.controller);
  }

  /** A new version is fetched in the background, and waits for `update` or for every tab to close. */
  install(): void {
    if (import.meta.env.DEV) return;
    // The app works without it, for as long as its server can be reached.
    const register = (): void => void this.#register().catch(() => {});
    // WebKit may fire `load` before it runs a module that has a top-level await.
    if (document.readyState === 'complete') register();
    else addEventListener('load', register);
  }

  /** Has this language's messages kept for offline use. No other language is fetched. */
  keepLanguage(tag = this.#language): void {
    this.#language = tag;
    const { installing, waiting, active } = this.#registration ?? {};
    if (tag) for (const worker of [installing, waiting, active]) worker?.postMessage({ language: tag });
  }

  /** Reloads this tab as the new version. Other tabs go on as they are. */
  update(): void {
    const waiting = this.#registration?.waiting;
    if (waiting) {
      navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
      waiting.postMessage('update');
    } else location.reload();
  }

  async #register(): Promise<void> {
    const { serviceWorker } = navigator;
    let wasControlled = serviceWorker.controller !== null;
    serviceWorker.addEventListener('controllerchange', () => {
      this.#isOutdated = wasControlled;
      wasControlled = true;
      this.emit();
    });
    const registration = await serviceWorker.register('./sw.js');
    this.#registration = registration;
    this.keepLanguage();
    const watch = (): void => registration.installing?.addEventListener('statechange', () => this.emit());
    registration.addEventListener('updatefound', watch);
    watch();
    // An installed app is resumed for weeks without a page load, which is when a browser looks by itself.
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) return;
      registration.update().catch(() => {});
      this.keepLanguage();
    });
    this.emit();
  }
}

export const offlineApp = new OfflineApp();

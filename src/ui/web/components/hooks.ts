import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { t } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import type { Settings } from '../../../storage/settings.ts';

interface Source<Payload> {
  subscribe(listener: (events: Payload) => void): () => void;
}

export function useRerender(): () => void {
  const [, rerender] = useReducer<number, void>((count) => count + 1, 0);
  return rerender;
}

/** Subscribes the latest `listener`. It runs before the re-render, so the DOM still shows the previous state. */
export function useSubscription<Payload>(source: Source<Payload>, listener: (events: Payload) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => source.subscribe((events) => latest.current(events)), [source]);
}

/** Re-renders whenever `source` emits. */
export function useUpdates(source: Source<unknown>): void {
  useSubscription(source, useRerender());
}

/** Opens a resource on mount, and closes it on unmount. */
export function useDisposable<Resource extends { close(): void }>(open: () => Resource): Resource {
  const [resource] = useState(open);
  useLayoutEffect(() => () => resource.close(), [resource]);
  return resource;
}

/** Starts `work` on mount and returns its result, or undefined until then. A rejection is thrown while rendering. */
export function useAsync<Result>(work: () => Promise<Result>): Result | undefined {
  const [promise] = useState(work);
  const [outcome, setOutcome] = useState<{ result?: Result; error?: unknown }>({});
  useLayoutEffect(() => {
    promise.then(
      (result) => setOutcome({ result }),
      (error) => setOutcome({ error }),
    );
  }, [promise]);
  if (outcome.error) throw outcome.error;
  return outcome.result;
}

/** Re-renders when another tab writes to localStorage. */
export function useStorageUpdates(): void {
  const rerender = useRerender();
  useEffect(() => {
    addEventListener('storage', rerender);
    return () => removeEventListener('storage', rerender);
  }, [rerender]);
}

/** Today's date. It changes at midnight, and when a sleeping device wakes on a later day. */
export function useToday(): string {
  const rerender = useRerender();
  const { today, platform } = profile;
  useEffect(() => {
    const now = platform.clock.now();
    const cancel = platform.clock.after(new Date(now).setHours(24, 0, 0, 0) - now, rerender);
    document.addEventListener('visibilitychange', rerender);
    return () => {
      cancel();
      document.removeEventListener('visibilitychange', rerender);
    };
  });
  return today;
}

/** Sets the document's title, scrolls to the top, and focuses the heading unless something else has the focus. */
export function useScreen(title: string): void {
  useLayoutEffect(() => {
    document.title = title ? t('web.pageTitle', { title }) : 'Huebox';
    scrollTo(0, 0);
    if (document.activeElement === document.body) document.querySelector('h1')?.focus({ preventScroll: true });
  }, [title]);
}

/** The size of an element, which must stay mounted for as long as the component. */
export function useSize(element: RefObject<HTMLElement | null>): { width: number; height: number } {
  const [width, setWidth] = useState(innerWidth);
  const [height, setHeight] = useState(innerHeight);
  useLayoutEffect(() => {
    const measured = element.current as HTMLElement;
    const measure = (): void => {
      setWidth(measured.offsetWidth);
      setHeight(measured.offsetHeight);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(measured);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return { width, height };
}

/** Focuses an element whenever nothing has the focus, such as after the focused button is removed. */
export function useFallbackFocus(element: RefObject<HTMLElement | null>, isWanted: boolean): void {
  useLayoutEffect(() => {
    if (isWanted && document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  });
}

/** The stored settings, and a function that updates some of them. */
export function useSettings(): [Settings, (change: Partial<Settings>) => void] {
  const rerender = useRerender();
  useStorageUpdates();
  const change = (changed: Partial<Settings>): void => {
    profile.changeSettings(() => changed);
    rerender();
  };
  return [profile.settings, change];
}

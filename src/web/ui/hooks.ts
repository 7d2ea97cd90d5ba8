import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';

interface Source<News> {
  subscribe(listener: (news: News) => void): () => void;
}

export function useRedraw(): () => void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return redraw;
}

/** Calls the latest `listener` with a source's news, while the page still shows what came before it. */
export function useNews<News>(source: Source<News>, listener: (news: News) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => source.subscribe((news) => latest.current(news)), [source]);
}

/** Draws the component again whenever a source has news. */
export function useUpdates(source: Source<unknown>): void {
  useNews(source, useRedraw());
}

/** Something that is opened once for a component, and closed with it. */
export function useOwned<Owned extends { close(): void }>(open: () => Owned): Owned {
  const [owned] = useState(open);
  useLayoutEffect(() => () => owned.close(), [owned]);
  return owned;
}

/** The result of work that starts once with the component; undefined until it is done. A failure is thrown. */
export function useResult<Result>(work: () => Promise<Result>): Result | undefined {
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

/** Draws the component again when another tab has stored something. */
export function useOtherTabs(): void {
  const redraw = useRedraw();
  useEffect(() => {
    addEventListener('storage', redraw);
    return () => removeEventListener('storage', redraw);
  }, [redraw]);
}

/** Names the page. Reading starts again at its top, unless the screen has placed the focus itself. */
export function useScreen(title: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Huebox` : 'Huebox';
    scrollTo(0, 0);
    if (document.activeElement === document.body) document.querySelector('h1')?.focus({ preventScroll: true });
  }, [title]);
}

/** The width of an element that is there for as long as the component. */
export function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(innerWidth);
  useLayoutEffect(() => {
    const measured = element.current as HTMLElement;
    const measure = (): void => setWidth(measured.offsetWidth);
    const sizes = new ResizeObserver(measure);
    sizes.observe(measured);
    measure();
    return () => sizes.disconnect();
  }, [element]);
  return width;
}

/** Gives an element the focus whenever nothing else has it, such as after the focused button has gone. */
export function useFallbackFocus(element: RefObject<HTMLElement | null>, isWanted: boolean): void {
  useLayoutEffect(() => {
    if (isWanted && document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  });
}

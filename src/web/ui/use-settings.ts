import type { Settings } from '../../storage/settings.ts';
import { library } from '../platform/library.ts';
import { useOtherTabs, useRedraw } from './hooks.ts';

/** The stored settings, and the way to change some. */
export function useSettings(): [Settings, (change: Partial<Settings>) => void] {
  const redraw = useRedraw();
  useOtherTabs();
  const change = (changed: Partial<Settings>): void => {
    library.changeSettings(() => changed);
    redraw();
  };
  return [library.settings, change];
}

import { useLayoutEffect, useRef } from 'preact/hooks';
import { profile } from '../../../platform/browser/profile.ts';
import type { Cancel } from '../../../session/table.ts';

/** In milliseconds. */
const LONG_PRESS_TIME = 400;

interface LongPress {
  /** For `onPointerDown`. Runs `onHold` if a finger or a pen stays down. */
  start(event: PointerEvent, onHold: () => void): void;
  /** For when the pointer is lifted, leaves or starts to scroll. */
  stop(): void;
  /** Whether a click is only the end of a long press. */
  isEndedBy(click: MouseEvent): boolean;
  /** For `onContextMenu`, which a long press would open. */
  preventMenu(event: Event): void;
}

export function useLongPress(): LongPress {
  const press = useRef<{ cancel?: Cancel; isTouch?: boolean; isLong?: boolean }>({});
  const stop = (): void => press.current.cancel?.();
  useLayoutEffect(() => stop, []);
  return {
    start({ pointerType }, onHold) {
      stop();
      press.current = { isTouch: pointerType !== 'mouse' };
      if (!press.current.isTouch) return;
      press.current.cancel = profile.platform.clock.after(LONG_PRESS_TIME, () => {
        press.current.isLong = true;
        onHold();
      });
    },
    stop,
    // A screen reader's click has no pointer, and so a `detail` of 0.
    isEndedBy: ({ detail }) => detail > 0 && press.current.isLong === true,
    preventMenu(event) {
      if (press.current.isTouch) event.preventDefault();
    },
  };
}

// Replaces the terminal, and tells the inspector what the real text and list functions are given.
import { vi } from 'vitest';

/** The open window, and the inspector and the last list of its frame. */
const current = vi.hoisted(() => ({ window: null, inspector: null, list: null }));

export { current };

vi.mock('../../../src/ui/terminal/screen/tty.ts', () => ({
  Tty: class {
    constructor({ input }) {
      current.window.input = input;
    }
    blankCanvas = () => current.window.blankCanvas();
    show = (canvas) => current.window.show(canvas);
    write() {}
    close() {}
  },
}));

vi.mock('../../../src/ui/terminal/screen/width.ts', async (original) => {
  const real = await original();
  const watched = (shorten) => (text, width) => {
    const shown = shorten(text, width);
    current.inspector?.shortened(text, shown);
    return shown;
  };
  function wrapText(text, width) {
    const lines = real.wrapText(text, width);
    current.inspector?.wrapped(lines);
    return lines;
  }
  return { ...real, clip: watched(real.clip), fit: watched(real.fit), wrapText };
});

vi.mock('../../../src/ui/terminal/widgets.ts', async (original) => {
  const real = await original();
  /** A list may cut its details, if the focused one is whole somewhere. */
  function drawList(frame, within, rows, focus, ...rest) {
    for (const { detail } of rows) current.inspector.mayCut.add(detail);
    real.drawList(frame, within, rows, focus, ...rest);
    current.inspector.mustShow(rows[focus.index]?.detail ?? '');
    current.list = { rows, focus };
  }
  /** A banner lies over the top of the screen until the next key. */
  function banner(...args) {
    current.inspector.isCovering = true;
    const below = real.banner(...args);
    current.inspector.isCovering = false;
    return below;
  }
  return { ...real, drawList, banner };
});

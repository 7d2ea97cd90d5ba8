import { grouped } from '../engine/text.ts';

const WIDTH = 24;
const REDRAW_EVERY = 100;

export interface Progress {
  show(done: number): void;
  clear(): void;
}

/** A bar on standard error, where that is a terminal. */
export function progressBar(total: number): Progress {
  const { stderr } = process;
  let drawnAt = 0;
  const draw = (line: string): void => {
    if (stderr.isTTY && process.env.TERM !== 'dumb')
      stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
  };
  const show = (done: number): void => {
    if (Date.now() - drawnAt < REDRAW_EVERY) return;
    drawnAt = Date.now();
    const bar = '█'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '░');
    draw(`${bar} ${grouped(done)} of ${grouped(total)} games. Ctrl-C stops.`);
  };
  show(0);
  return { show, clear: () => draw('') };
}

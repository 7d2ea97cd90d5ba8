// A status line on standard error, for commands that work for long.

import { clip } from '../ui/terminal/screen/width.ts';

const BAR_WIDTH = 24;
const REDRAW_INTERVAL = 100;

/** Replaces the current line of standard error, if that is a terminal. */
export function drawStatus(line: string): void {
  const { stderr, env } = process;
  if (stderr.isTTY && env.TERM !== 'dumb') stderr.write(`\r${clip(line, (stderr.columns || 80) - 1)}\x1b[K`);
}

/** Returns a function that draws the bar, with its label after it. */
export function progressBar(label: (done: number, total: number) => string): (done: number, total: number) => void {
  let drawnAt = 0;
  return (done, total) => {
    if (Date.now() - drawnAt < REDRAW_INTERVAL) return;
    drawnAt = Date.now();
    const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / Math.max(total, 1))).padEnd(BAR_WIDTH, '░');
    drawStatus(`${bar} ${label(done, total)}`);
  };
}

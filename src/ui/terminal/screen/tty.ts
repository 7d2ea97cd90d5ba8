import { onExit } from 'signal-exit';
import supportsColor from 'supports-color';
import { asOneFrame, type ColourDepth, ENTER_FULL_SCREEN, LEAVE_FULL_SCREEN } from './ansi.ts';
import { Canvas } from './canvas.ts';
import { Differ } from './diff.ts';
import { finishInput, type Input, parseInput, timeoutFor } from './input.ts';

function colourDepth(): ColourDepth {
  if (process.env.NO_COLOR) return 0;
  return supportsColor.stdout ? supportsColor.stdout.level : 0;
}

interface TtyListener {
  input(input: Input): void;
  /** Called after a resize, Ctrl-L or a resume. */
  redraw(): void;
}

/** Puts the terminal in raw, full-screen mode, and restores it on any exit. */
export class Tty {
  readonly #differ = new Differ(colourDepth());
  readonly #listener: TtyListener;
  readonly #removeExitHook: () => void;
  #isFullScreen = false;
  #unfinished = '';
  #escapeTimer: NodeJS.Timeout | undefined;

  constructor(listener: TtyListener) {
    this.#listener = listener;
    const restore = (): void => this.#restore();
    // Prepended, so that an error written on exit appears on the restored screen.
    process.prependListener('exit', restore);
    this.#removeExitHook = onExit(restore);
    process.stdin.setEncoding('utf8').on('data', this.#read);
    process.stdout.on('resize', this.#repaint);
    process.on('SIGCONT', this.#resume).on('SIGTSTP', this.suspend);
    this.#enterFullScreen();
  }

  blankCanvas(): Canvas {
    return new Canvas(process.stdout.columns || 80, process.stdout.rows || 24);
  }

  show(canvas: Canvas): void {
    this.write(asOneFrame(this.#differ.update(canvas)));
  }

  write(output: string): void {
    if (this.#isFullScreen && output !== '') process.stdout.write(output);
  }

  /** In raw mode Ctrl-Z is an ordinary key, so SIGTSTP is sent here. Windows has no job control. */
  readonly suspend = (): void => {
    if (process.platform === 'win32') return;
    this.#restore();
    process.off('SIGTSTP', this.suspend);
    // Signal the process group, as the terminal would, so that a parent such as `npm start` stops too.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.suspend);
    this.#resume();
  };

  close(): void {
    this.#restore();
    this.#removeExitHook();
    clearTimeout(this.#escapeTimer);
    process.stdin.off('data', this.#read).pause();
    process.stdout.off('resize', this.#repaint);
    process.off('SIGCONT', this.#resume).off('SIGTSTP', this.suspend);
  }

  readonly #repaint = (): void => {
    this.#differ.invalidate();
    this.#listener.redraw();
  };

  readonly #resume = (): void => {
    if (!this.#isFullScreen) this.#enterFullScreen();
    this.#repaint();
  };

  readonly #read = (chunk: string): void => {
    clearTimeout(this.#escapeTimer);
    const { inputs, rest } = parseInput(this.#unfinished + chunk);
    this.#unfinished = rest;
    this.#dispatch(inputs);
    if (rest === '') return;
    this.#escapeTimer = setTimeout(() => {
      this.#unfinished = '';
      this.#dispatch(finishInput(rest));
    }, timeoutFor(rest));
  };

  #dispatch(inputs: readonly Input[]): void {
    for (const input of inputs) {
      const key = 'key' in input ? input.key : null;
      if (key === 'ctrl-z') this.suspend();
      else if (key === 'ctrl-l') this.#repaint();
      else this.#listener.input(input);
    }
  }

  #enterFullScreen(): void {
    this.#isFullScreen = true;
    process.stdin.setRawMode(true).resume();
    this.write(ENTER_FULL_SCREEN);
  }

  #restore(): void {
    if (!this.#isFullScreen) return;
    try {
      this.write(LEAVE_FULL_SCREEN);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal is already closed.
    }
    this.#isFullScreen = false;
  }
}

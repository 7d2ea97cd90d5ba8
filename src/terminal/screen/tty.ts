import { onExit } from 'signal-exit';
import supportsColor from 'supports-color';
import { asOneFrame, type ColourDepth, ENTER_FULL_SCREEN, LEAVE_FULL_SCREEN } from './ansi.ts';
import { Canvas } from './canvas.ts';
import { Differ } from './diff.ts';
import { finishInput, type Input, parseInput } from './input.ts';

/** How long a lone Escape waits, in case it is the start of a sequence. */
const ESCAPE_DELAY = 40;

function colourDepth(): ColourDepth {
  if (process.env.NO_COLOR) return 0;
  return supportsColor.stdout ? supportsColor.stdout.level : 0;
}

export interface TtyListener {
  input(input: Input): void;
  /** The size has changed, or the screen has been given back. */
  redraw(): void;
}

/** The real terminal: taken over for a full screen, and given back as it was whatever ends the program. */
export class Tty {
  readonly #differ = new Differ(colourDepth());
  readonly #listener: TtyListener;
  readonly #stopGuarding: () => void;
  #isTaken = false;
  #unfinished = '';
  #escapeTimer: NodeJS.Timeout | undefined;

  constructor(listener: TtyListener) {
    this.#listener = listener;
    const giveBack = (): void => this.#giveBack();
    // First in line, so that an error message written on exit lands on the restored screen.
    process.prependListener('exit', giveBack);
    this.#stopGuarding = onExit(giveBack);
    process.stdin.setEncoding('utf8').on('data', this.#read);
    process.stdout.on('resize', this.#repaint);
    process.on('SIGCONT', this.#resume).on('SIGTSTP', this.suspend);
    this.#take();
  }

  blankCanvas(): Canvas {
    return new Canvas(process.stdout.columns || 80, process.stdout.rows || 24);
  }

  show(canvas: Canvas): void {
    this.write(asOneFrame(this.#differ.update(canvas)));
  }

  write(output: string): void {
    if (this.#isTaken && output !== '') process.stdout.write(output);
  }

  /** Raw mode turns Ctrl-Z into a plain key, so the stop is made here. Windows has no such thing. */
  readonly suspend = (): void => {
    if (process.platform === 'win32') return;
    this.#giveBack();
    process.off('SIGTSTP', this.suspend);
    // The whole group, as the terminal would have done: `npm start` has to stop too.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.suspend);
    this.#resume();
  };

  close(): void {
    this.#giveBack();
    this.#stopGuarding();
    clearTimeout(this.#escapeTimer);
    process.stdin.off('data', this.#read).pause();
    process.stdout.off('resize', this.#repaint);
    process.off('SIGCONT', this.#resume).off('SIGTSTP', this.suspend);
  }

  readonly #repaint = (): void => {
    this.#differ.forget();
    this.#listener.redraw();
  };

  readonly #resume = (): void => {
    if (!this.#isTaken) this.#take();
    this.#repaint();
  };

  readonly #read = (chunk: string): void => {
    clearTimeout(this.#escapeTimer);
    const { inputs, rest } = parseInput(this.#unfinished + chunk);
    this.#unfinished = rest;
    this.#deliver(inputs);
    if (rest === '') return;
    this.#escapeTimer = setTimeout(() => {
      this.#unfinished = '';
      this.#deliver(finishInput(rest));
    }, ESCAPE_DELAY);
  };

  #deliver(inputs: readonly Input[]): void {
    for (const input of inputs) {
      const key = 'key' in input ? input.key : null;
      if (key === 'ctrl-z') this.suspend();
      else if (key === 'ctrl-l') this.#repaint();
      else this.#listener.input(input);
    }
  }

  #take(): void {
    this.#isTaken = true;
    process.stdin.setRawMode(true).resume();
    this.write(ENTER_FULL_SCREEN);
  }

  #giveBack(): void {
    if (!this.#isTaken) return;
    try {
      this.write(LEAVE_FULL_SCREEN);
      process.stdin.setRawMode(false);
    } catch {
      // The window has been closed, so there is nothing to give back.
    }
    this.#isTaken = false;
  }
}

import { type IPty, spawn } from '@lydell/node-pty';
import xterm, { type Terminal } from '@xterm/headless';
import { WAIT } from './wait.ts';

/** Long enough that only a hung program reaches it. */

const KEYS: Readonly<Record<string, string>> = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  'page-up': '\x1b[5~',
  'page-down': '\x1b[6~',
  enter: '\r',
  space: ' ',
  tab: '\t',
  escape: '\x1b',
  backspace: '\x7f',
  'ctrl-c': '\x03',
  'ctrl-d': '\x04',
  'ctrl-l': '\x0c',
  'ctrl-z': '\x1a',
};
/** The Insert key, which has no binding. Sent between two presses of one key, it stops them counting as auto-repeat. */
const KEY_RELEASE = '\x1b[2~';

export interface TerminalOptions {
  readonly cols?: number;
  readonly rows?: number;
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string | undefined>>;
}

export type ScreenMatcher = string | RegExp | ((screen: string) => unknown);

function matches(matcher: ScreenMatcher, screen: string): boolean {
  if (typeof matcher === 'string') return screen.includes(matcher);
  return matcher instanceof RegExp ? matcher.test(screen) : Boolean(matcher(screen));
}

/** Runs a program in a pseudo-terminal, and feeds its output to a terminal emulator. */
export class PseudoTerminal {
  readonly screen: Terminal;
  readonly process: IPty;
  /** Settles when the program has ended and all its output is on the screen. */
  readonly ended: Promise<{ status: number; signal: number }>;
  /** Everything that the program has written. */
  output = '';
  readonly #watchers = new Set<() => void>();
  #hasEnded = false;

  constructor(command: string, args: readonly string[], { cols = 80, rows = 24, cwd, env }: TerminalOptions = {}) {
    this.screen = new xterm.Terminal({ cols, rows, allowProposedApi: true, logLevel: 'off' });
    // Do not inherit the caller's terminal or display variables.
    const { PATH, HOME, SystemRoot } = process.env;
    const all = { PATH, HOME, SystemRoot, LANG: 'C.UTF-8', TERM: 'xterm-256color', COLORTERM: 'truecolor', ...env };
    const set = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
    this.process = spawn(command, [...args], { cols, rows, cwd, env: set, name: all.TERM });
    this.process.onData((data) => {
      this.output += data;
      this.screen.write(data, () => this.#checkWatchers());
    });
    this.ended = new Promise((resolve) => {
      this.process.onExit(({ exitCode, signal = 0 }) =>
        this.screen.write('', () => {
          this.#hasEnded = true;
          this.#checkWatchers();
          resolve({ status: exitCode, signal });
        }),
      );
    });
  }

  /** The current screen, one line per row. */
  text(): string {
    const { active } = this.screen.buffer;
    const line = (row: number): string => active.getLine(active.baseY + row)?.translateToString(true) ?? '';
    return Array.from({ length: this.screen.rows }, (_, row) => line(row).trimEnd()).join('\n');
  }

  /** Waits for a complete frame that matches, and returns it. */
  sees(matcher: ScreenMatcher): Promise<string> {
    const failure = new Error();
    return new Promise((resolve, reject) => {
      const settle = (why?: string): void => {
        clearTimeout(timer);
        this.#watchers.delete(watch);
        failure.message = `${why} without showing ${matcher}:\n${this.text()}`;
        if (why) reject(failure);
        else resolve(this.text());
      };
      const watch = (): void => {
        if (!this.screen.modes.synchronizedOutputMode && matches(matcher, this.text())) settle();
        else if (this.#hasEnded) settle('The program ended');
      };
      const timer = setTimeout(settle, WAIT, 'The program hung');
      this.#watchers.add(watch);
      watch();
    });
  }

  /** Presses each key: a character, or a name such as `enter`, `left` or `ctrl-c`. */
  press(...keys: string[]): void {
    const before = this.screen.buffer.active.type === 'alternate' ? KEY_RELEASE : '';
    for (const key of keys) this.process.write(before + (KEYS[key] ?? key));
  }

  /** Presses keys, and waits until the screen has changed. */
  change(...keys: string[]): Promise<string> {
    const before = this.text();
    this.press(...keys);
    return this.sees((screen) => screen !== before);
  }

  /** Sends text exactly as it is. */
  type(text: string): void {
    this.process.write(text);
  }

  /** Waits for some text, and clicks its last occurrence. */
  async click(text: string): Promise<void> {
    const lines = (await this.sees(text)).split('\n');
    const row = lines.findLastIndex((line) => line.includes(text));
    this.clickAt(lines[row]?.lastIndexOf(text) ?? 0, row);
  }

  /** Counted from 0 at the top left. */
  clickAt(column: number, row: number): void {
    this.type(`\x1b[<0;${column + 1};${row + 1}M\x1b[<0;${column + 1};${row + 1}m`);
  }

  resize(cols: number, rows: number): void {
    this.screen.resize(cols, rows);
    this.process.resize(cols, rows);
  }

  kill(signal = 'SIGKILL'): PseudoTerminal['ended'] {
    if (!this.#hasEnded) this.process.kill(process.platform === 'win32' ? undefined : signal);
    return this.ended;
  }

  #checkWatchers(): void {
    for (const watch of [...this.#watchers]) watch();
  }
}

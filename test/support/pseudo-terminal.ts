import { type IPty, spawn } from '@lydell/node-pty';
import xterm, { type Terminal } from '@xterm/headless';

/** Only a hang waits this long. */
const PATIENCE = 60_000;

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
/** The Insert key, which does nothing. Between two presses of one key, it shows that the key was let go. */
const LET_GO = '\x1b[2~';

export interface TerminalOptions {
  readonly cols?: number;
  readonly rows?: number;
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string | undefined>>;
}

export type Sight = string | RegExp | ((screen: string) => unknown);

function isSeen(sight: Sight, screen: string): boolean {
  if (typeof sight === 'string') return screen.includes(sight);
  return sight instanceof RegExp ? sight.test(screen) : Boolean(sight(screen));
}

/** A program in a real pseudo-terminal, and the screen that a terminal would make of its output. */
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
    // Nothing of the caller's own terminal or display may leak in.
    const { PATH, HOME, SystemRoot } = process.env;
    const all = { PATH, HOME, SystemRoot, LANG: 'C.UTF-8', TERM: 'xterm-256color', COLORTERM: 'truecolor', ...env };
    const set = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
    this.process = spawn(command, [...args], { cols, rows, cwd, env: set, name: all.TERM });
    this.process.onData((data) => {
      this.output += data;
      this.screen.write(data, () => this.#look());
    });
    this.ended = new Promise((resolve) => {
      this.process.onExit(({ exitCode, signal = 0 }) =>
        this.screen.write('', () => {
          this.#hasEnded = true;
          this.#look();
          resolve({ status: exitCode, signal });
        }),
      );
    });
  }

  /** What is on the screen now, a row a line. */
  text(): string {
    const { active } = this.screen.buffer;
    const line = (row: number): string => active.getLine(active.baseY + row)?.translateToString(true) ?? '';
    return Array.from({ length: this.screen.rows }, (_, row) => line(row).trimEnd()).join('\n');
  }

  /** Waits until a whole frame shows something, and returns that frame. */
  sees(sight: Sight): Promise<string> {
    const failure = new Error();
    return new Promise((resolve, reject) => {
      const settle = (why?: string): void => {
        clearTimeout(timer);
        this.#watchers.delete(watch);
        failure.message = `${why} without showing ${sight}:\n${this.text()}`;
        if (why) reject(failure);
        else resolve(this.text());
      };
      const watch = (): void => {
        if (!this.screen.modes.synchronizedOutputMode && isSeen(sight, this.text())) settle();
        else if (this.#hasEnded) settle('The program ended');
      };
      const timer = setTimeout(settle, PATIENCE, 'The program hung');
      this.#watchers.add(watch);
      watch();
    });
  }

  /** Presses and lets go of each key: a character, or a name such as `enter`, `left` or `ctrl-c`. */
  press(...keys: string[]): void {
    const before = this.screen.buffer.active.type === 'alternate' ? LET_GO : '';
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

  #look(): void {
    for (const watch of [...this.#watchers]) watch();
  }
}

import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { questionFor } from '../../coach/question.ts';
import { HueboxError, messageOf, refusalOf } from '../../engine/errors.ts';
import type { Position } from '../../engine/position.ts';
import { grouped, quote } from '../../engine/text.ts';
import { causeOf } from '../../node/system-error.ts';
import type { Outsider } from '../plan.ts';
import { LineReader, readAnswer } from './answer.ts';

/** In a process group of its own a bot is not hit by Ctrl-C, and can be ended with all that it started. */
const HAS_GROUPS = process.platform !== 'win32';

/** The time that a bot gets to tidy up once its input has ended. */
const GRACE = 1000;

/** An outside bot's running process. Its refusals say what the bot did, to follow its name. */
export class Program {
  readonly #patience: number;
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  #waiting: { resolve(line: string): void; reject(fault: HueboxError): void } | undefined;
  #fault: HueboxError | undefined;

  constructor({ command: [file = '', ...args], patience }: Outsider) {
    this.#patience = patience;
    this.#child = spawn(file, args, { stdio: ['pipe', 'pipe', 'inherit'], detached: HAS_GROUPS, windowsHide: true });
    const lines = new LineReader();
    this.#child.stdout.on('data', (chunk: Buffer) => {
      const fault = refusalOf(() => {
        for (const line of lines.read(chunk)) this.#hear(line);
      });
      if (fault) this.#fail(fault);
    });
    // A write to a process that has gone fails, and `close` says why.
    this.#child.stdin.on('error', () => {});
    this.#child.on('error', (error) => this.#fail(`could not be started (${causeOf(error)})`));
    this.#child.on('close', (status, signal) => this.#fail(`stopped with ${signal ?? `exit status ${status}`}`));
    process.on('exit', this.#kill);
  }

  /** A legal move for the seat, or null for a chance out of turn that it lets go. */
  async choose(position: Position, seat: number): Promise<object | null> {
    const text = readAnswer(await this.#ask(JSON.stringify(questionFor(position, seat))));
    if (text === null && position.turn === seat) throw new HueboxError('gave no move on its own turn');
    if (text === null) return null;
    try {
      if (position.game.seatOf(position.game.parseMove(text)) !== seat)
        throw new HueboxError('It is for another seat.');
      return position.check(text);
    } catch (error) {
      throw new HueboxError(`made the illegal move ${quote(text)} (${messageOf(error).replace(/\.$/, '')})`);
    }
  }

  /** Ends the bot's input, and then the bot if it does not take the hint. */
  async close(): Promise<void> {
    this.#child.stdin.end();
    const timer = setTimeout(() => this.#fail('was stopped'), GRACE);
    if (this.#isRunning) await new Promise((resolve) => this.#child.once('exit', resolve).once('error', resolve));
    clearTimeout(timer);
  }

  get #isRunning(): boolean {
    const { pid, exitCode, signalCode } = this.#child;
    return pid !== undefined && exitCode === null && signalCode === null;
  }

  readonly #kill = (): void => {
    process.off('exit', this.#kill);
    this.#child.stdout.destroy();
    if (!this.#isRunning) return;
    const pid = this.#child.pid as number;
    try {
      process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // It has just ended by itself.
    }
  };

  #ask(question: string): Promise<string> {
    if (this.#fault) return Promise.reject(this.#fault);
    const late = `gave no answer within ${grouped(this.#patience)} ms (it must flush each line; --timeout allows longer)`;
    const timer = setTimeout(() => this.#fail(late), this.#patience);
    this.#child.stdin.write(`${question}\n`);
    return new Promise<string>((resolve, reject) => {
      this.#waiting = { resolve, reject };
    }).finally(() => clearTimeout(timer));
  }

  #hear(line: string): void {
    if (!this.#waiting) throw new HueboxError(`wrote ${quote(line)} without being asked`);
    this.#waiting.resolve(line);
    this.#waiting = undefined;
  }

  #fail(what: string): void {
    this.#fault ??= new HueboxError(what);
    this.#waiting?.reject(this.#fault);
    this.#kill();
  }
}

import { fstatSync, mkdtempSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import { HueboxError } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import { t } from '../../messages/translator.ts';
import { warn } from '../../platform/node/output.ts';
import { systemCause } from '../../platform/node/system-error.ts';

const SHOWN = { lines: 20, bytes: 8192 };

/** A file for what bots write to standard error behind a full screen. It is printed when the program ends. */
export class HeldOutput {
  readonly descriptor: number;
  readonly #folder: string;
  readonly #path: string;

  constructor() {
    try {
      this.#folder = mkdtempSync(join(tmpdir(), 'huebox-bot-'));
      this.#path = join(this.#folder, 'stderr.log');
      this.descriptor = openSync(this.#path, 'a+');
    } catch (error) {
      throw new HueboxError(msg('cli.play.botLogUnwritable', { path: tmpdir(), cause: systemCause(error) }));
    }
    // Last, so that the terminal has been restored.
    onExit(() => this.#print(), { alwaysLast: true });
  }

  add(line: string): void {
    try {
      writeSync(this.descriptor, `${line}\n`);
    } catch {
      // The disk is full, and the line has been on the screen.
    }
  }

  /** The file is kept only if it is too long to show. */
  #print(): void {
    const { size } = fstatSync(this.descriptor);
    const tail = Buffer.alloc(Math.min(size, SHOWN.bytes));
    readSync(this.descriptor, tail, 0, tail.length, size - tail.length);
    const lines = size === 0 ? [] : tail.toString().trimEnd().replaceAll('\t', '  ').split(/\r?\n/);
    const isWhole = size === tail.length && lines.length <= SHOWN.lines;
    if (isWhole) rmSync(this.#folder, { recursive: true, force: true });
    warn(...lines.slice(-SHOWN.lines), ...(isWhole ? [] : [t('cli.play.botLog', { path: this.#path })]));
  }
}

import { LIMITS } from '../../../core/limits.ts';

/** Reads standard input by line. It buffers at most one chunk of a pipe, and truncates overlong lines. */
export class LineReader {
  readonly #lines: string[] = [];
  #partial = '';
  /** `--load -` may have consumed standard input already. */
  #hasEnded = process.stdin.readableEnded;
  #isInterrupted = false;
  #wake: (() => void) | null = null;

  constructor() {
    const { stdin } = process;
    stdin.setEncoding('utf8');
    stdin.on('data', (chunk: string) => {
      const parts = (this.#partial + chunk).split('\n');
      this.#partial = (parts.pop() ?? '').slice(0, LIMITS.linkLength);
      for (const line of parts) this.#lines.push(line.slice(0, LIMITS.linkLength));
      if (this.#lines.length > 0 && !stdin.isTTY) stdin.pause();
      this.#wake?.();
    });
    stdin.on('end', () => {
      if (this.#partial !== '') this.#lines.push(this.#partial);
      this.#hasEnded = true;
      this.#wake?.();
    });
  }

  /** Discards lines typed on a terminal before the prompt. Piped lines are kept. */
  dropTypedAhead(): void {
    if (process.stdin.isTTY) this.#lines.length = 0;
  }

  /** The next line; null at the end of input; undefined if `interrupt` came first. */
  async next(): Promise<string | null | undefined> {
    this.#isInterrupted = false;
    while (this.#lines.length === 0 && !this.#hasEnded && !this.#isInterrupted) {
      process.stdin.resume();
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    return this.#isInterrupted ? undefined : (this.#lines.shift()?.trim() ?? null);
  }

  interrupt(): void {
    this.#isInterrupted = true;
    this.#wake?.();
  }
}

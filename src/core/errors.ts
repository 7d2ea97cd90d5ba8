import { type Message, msg, type Phrase } from './message.ts';

/** An expected failure, as data. Its `message` is only the key: people are shown `errorText(error)`. */
export class HueboxError extends Error {
  override readonly name: string = 'HueboxError';
  /** What went wrong, and how to fix it. */
  readonly detail: Message;

  constructor(detail: Message) {
    super(detail.key);
    this.detail = detail;
  }
}

/** A mistake on the command line, as opposed to a bad file or failed work. */
export class UsageError extends HueboxError {}

/** The cause of any error, to embed in a message. That of a foreign error is in the system's own words. */
export function causeOf(error: unknown): Phrase {
  if (error instanceof HueboxError) return error.detail;
  return error instanceof Error ? error.message : String(error);
}

/** Runs `read`, and prefixes any HueboxError with the source of the input, such as a file's name. */
export function withSource<Result>(source: Phrase, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof HueboxError
      ? new HueboxError(msg('input.inSource', { source, cause: error.detail }))
      : error;
  }
}

/** The detail of the HueboxError that `check` throws, or null if it throws none. */
export function refusalOf(check: () => unknown): Message | null {
  try {
    check();
    return null;
  } catch (error) {
    if (error instanceof HueboxError) return error.detail;
    throw error;
  }
}

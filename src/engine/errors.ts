/** A failure that is somebody's to mend. Its message is shown as it is: the cause, then the way out. */
export class HueboxError extends Error {
  override readonly name: string = 'HueboxError';
}

/** A mistake in what was asked for, as opposed to a bad file or failed work. */
export class UsageError extends HueboxError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs `read`, and says in any refusal where the input came from. */
export function within<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof HueboxError ? new HueboxError(`${place}: ${error.message}`) : error;
  }
}

/** Why `check` refuses, or null if it does not. */
export function refusalOf(check: () => unknown): string | null {
  try {
    check();
    return null;
  } catch (error) {
    if (error instanceof HueboxError) return error.message;
    throw error;
  }
}

import { once } from 'node:events';
import { printable } from '../../core/text.ts';

/** Every line that a command prints goes through here, so no control character from a file or a name reaches the terminal. */
function safe(lines: readonly string[]): string {
  return lines.map((line) => `${printable(line)}\n`).join('');
}

export function print(...lines: string[]): void {
  process.stdout.write(safe(lines));
}

export function warn(...lines: string[]): void {
  process.stderr.write(safe(lines));
}

/** As `print`, but waits for a slow reader, so that long output does not pile up in memory. */
export async function printPaced(...lines: string[]): Promise<void> {
  if (!process.stdout.write(safe(lines))) await once(process.stdout, 'drain');
}

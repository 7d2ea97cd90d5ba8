// Usage: node module-host.js FILE. Speaks the line protocol for a bot that is a JavaScript module,
// so that one which hangs or crashes can be stopped like any other program.
import { Console } from 'node:console';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { messageOf } from '../../engine/errors.ts';

const module = pathToFileURL(process.argv[2] as string).href;

/** The message, with the line of the bot that it came from. */
function describe(error: unknown): string {
  const frame = error instanceof Error ? error.stack?.split('\n').find((line) => line.includes(module)) : undefined;
  const line = frame && /:(\d+):\d+\)?$/.exec(frame)?.[1];
  return line ? `line ${line}: ${messageOf(error)}` : messageOf(error);
}

async function answer(question: string): Promise<object> {
  try {
    const { default: choose } = await import(module);
    if (typeof choose !== 'function') return { error: 'its default export is not a function' };
    return { move: (await choose(JSON.parse(question))) ?? null };
  } catch (error) {
    return { error: describe(error).slice(0, 500) };
  }
}

// Standard output carries the answers, so what the bot logs goes to standard error.
globalThis.console = new Console(process.stderr);
for await (const question of createInterface({ input: process.stdin })) {
  process.stdout.write(`${JSON.stringify(await answer(question))}\n`);
}

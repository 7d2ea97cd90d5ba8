// Usage: node module-host.cjs FILE. Speaks the line protocol for a bot that is a JavaScript module,
// so that one which hangs or crashes can be stopped like any other program.
import { Console } from 'node:console';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const MAX_ERROR_LENGTH = 500;
const moduleUrl = pathToFileURL(process.argv[2] as string).href;

/** The line of the bot's source that threw. */
function lineOf({ stack }: Error): string | undefined {
  const frame = stack?.split('\n').find((line) => line.includes(moduleUrl));
  return frame && /:(\d+):\d+\)?$/.exec(frame)?.[1];
}

async function answer(question: string): Promise<object> {
  try {
    const { default: choose } = await import(moduleUrl);
    if (typeof choose !== 'function') return { notAFunction: true };
    return { move: (await choose(JSON.parse(question))) ?? null };
  } catch (error) {
    if (!(error instanceof Error)) return { error: String(error).slice(0, MAX_ERROR_LENGTH) };
    return { error: error.message.slice(0, MAX_ERROR_LENGTH), errorLine: Number(lineOf(error)) };
  }
}

async function answerAll(): Promise<void> {
  for await (const question of createInterface({ input: process.stdin })) {
    process.stdout.write(`${JSON.stringify(await answer(question))}\n`);
  }
}

// Standard output carries the answers, so what the bot logs goes to standard error.
globalThis.console = new Console(process.stderr);
void answerAll();

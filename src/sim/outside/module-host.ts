// Usage: node module-host.cjs FILE. Speaks the line protocol for a bot that is a module,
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

async function loadExports(): Promise<Record<string, unknown>> {
  const loaded = await import(moduleUrl);
  // A module that was compiled to CommonJS has its exports inside the default one.
  return loaded.default?.__esModule && typeof loaded.default === 'object' ? loaded.default : loaded;
}

function needsTypeScript(error: Error): boolean {
  return 'code' in error && error.code === 'ERR_UNKNOWN_FILE_EXTENSION' && /"\.[cm]?ts"/.test(error.message);
}

async function answer(line: string): Promise<object> {
  try {
    const { default: choose, onOutcome, newEventsOnly } = await loadExports();
    if (typeof choose !== 'function') return { notAFunction: true };
    const message = JSON.parse(line);
    const sendOutcomes = typeof onOutcome === 'function';
    if (sendOutcomes && 'outcome' in message) {
      await onOutcome(message);
      return {};
    }
    return { move: (await choose(message)) ?? null, sendOutcomes, newEventsOnly: newEventsOnly === true };
  } catch (error) {
    if (!(error instanceof Error)) return { error: String(error).slice(0, MAX_ERROR_LENGTH) };
    if (needsTypeScript(error)) return { noTypeScript: true };
    return { error: error.message.slice(0, MAX_ERROR_LENGTH), errorLine: Number(lineOf(error)) };
  }
}

async function answerAll(): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    process.stdout.write(`${JSON.stringify(await answer(line))}\n`);
  }
}

// Standard output carries the answers, so what the bot logs goes to standard error.
globalThis.console = new Console(process.stderr);
void answerAll();

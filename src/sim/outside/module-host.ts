// Usage: node module-host.cjs FILE. Speaks the line protocol for a bot that is a module,
// so that one which hangs or crashes can be stopped like any other program.
import { spawnSync } from 'node:child_process';
import { Console } from 'node:console';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';

const MAX_ERROR_LENGTH = 500;
const path = process.argv[2] as string;
const moduleUrl = pathToFileURL(path).href;

/** The line of the bot's source that threw. */
function lineOf({ stack }: Error): string | undefined {
  const frame = stack?.split('\n').find((line) => line.includes(moduleUrl) || line.includes(`${path}:`));
  return frame && /:(\d+)(?::\d+\)?)?$/.exec(frame)?.[1];
}

/** `import` does not say where a syntax error is, but `node --check` does, and runs nothing. */
function syntaxErrorLine(error: Error): string | undefined {
  if (!(error instanceof SyntaxError)) return undefined;
  const { stderr } = spawnSync(process.execPath, ['--input-type=module', '--check'], {
    input: readFileSync(path),
    encoding: 'utf8',
  });
  return stderr?.includes(error.message) ? /^\[stdin\]:(\d+)/m.exec(stderr)?.[1] : undefined;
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
    const move: unknown = (await choose(message)) ?? null;
    if (move !== null && typeof move !== 'string') {
      return { notText: inspect(move, { breakLength: Infinity, compact: true }).slice(0, MAX_ERROR_LENGTH) };
    }
    return { move, sendOutcomes, newEventsOnly: newEventsOnly === true };
  } catch (error) {
    if (!(error instanceof Error)) return { error: String(error).slice(0, MAX_ERROR_LENGTH) };
    if (needsTypeScript(error)) return { noTypeScript: true };
    return {
      error: error.message.slice(0, MAX_ERROR_LENGTH),
      errorLine: Number(lineOf(error) ?? syntaxErrorLine(error)),
    };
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

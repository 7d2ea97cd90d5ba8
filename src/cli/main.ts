import { CommanderError } from 'commander';
import { causeOf, HueboxError, UsageError } from '../core/errors.ts';
import { errorText, t } from '../messages/translator.ts';
import { useAsciiIfNeeded } from '../platform/node/ascii.ts';
import { warn } from '../platform/node/output.ts';
import { codeOf } from '../platform/node/system-error.ts';
import { loadLanguage } from '../ui/terminal/language.ts';
import { languageOfRun } from './language.ts';
import { buildProgram } from './program.ts';

const FAILED = 1;
const BAD_USAGE = 2;
/** Taken now, since a room server sends the console to its log. */
const printTrace = console.error;

/** Prints the error as one line, with a stack trace only under HUEBOX_DEBUG, and exits. */
function fail(error: unknown): never {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : BAD_USAGE);
  // The reader closed the pipe early, as `head` does.
  if (codeOf(error) === 'EPIPE') process.exit(0);
  // Print on exit, after a full screen has restored the terminal.
  process.on('exit', () => {
    if (error instanceof HueboxError) warn(`huebox: ${errorText(error)}`);
    else if (process.env.HUEBOX_DEBUG) printTrace(error);
    else warn(`huebox: ${t('cli.unexpectedError', { cause: causeOf(error) })}`);
  });
  process.exit(error instanceof UsageError ? BAD_USAGE : FAILED);
}

/** Exits once all output is written, without waiting for standard input or for a busy worker thread. */
function finish(): void {
  process.stdout.write('', () => process.exit());
}

async function main(): Promise<void> {
  useAsciiIfNeeded();
  await loadLanguage(languageOfRun(), false);
  await buildProgram(process.argv[2]).parseAsync();
}

process.on('uncaughtException', fail);
main().then(finish, fail);

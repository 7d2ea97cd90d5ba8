#!/usr/bin/env node
import { CommanderError } from 'commander';
import { HueboxError, messageOf, UsageError } from '../engine/errors.ts';
import { warn } from '../node/output.ts';
import { codeOf } from '../node/system-error.ts';
import { buildProgram } from './program.ts';

const FAILED = 1;
const BAD_USAGE = 2;

/** Says what went wrong in one message, with no stack trace unless it is asked for. */
function fail(error: unknown): never {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : BAD_USAGE);
  // A reader that has had enough, such as `head`, is no failure.
  if (codeOf(error) === 'EPIPE') process.exit(0);
  // On exit, so that it comes after a full screen has been put away.
  process.on('exit', () => {
    if (error instanceof HueboxError) warn(`huebox: ${error.message}`);
    else if (process.env.HUEBOX_DEBUG) console.error(error);
    else
      warn(
        `huebox: Something unexpected went wrong: ${messageOf(error)}. Run it again with HUEBOX_DEBUG=1 for details.`,
      );
  });
  process.exit(error instanceof UsageError ? BAD_USAGE : FAILED);
}

/** Exits once all output is written, without waiting for standard input or for a thread that is still thinking. */
function finish(): void {
  process.stdout.write('', () => process.exit());
}

process.on('uncaughtException', fail);
buildProgram().parseAsync().then(finish, fail);

import { Command } from 'commander';
import { version } from '../../package.json';
import { printable } from '../engine/text.ts';

/** Declares every command. Each one's code is loaded only when it runs. */
export function buildProgram(): Command {
  const program = new Command('huebox')
    .description('Two colour games for the terminal and the browser. With no command, opens the menu.')
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      outputError: (text, write) =>
        write(
          `huebox: ${printable(
            text
              .replace(/^error: /, '')
              .trim()
              .replaceAll('\n', ' '),
          )}. See "huebox --help".\n`,
        ),
    });

  program
    .command('replay')
    .description('step through a record')
    .argument('<file>', 'the record; - is standard input')
    .option('--json', 'print the report of the last position')
    .option('--steps', 'print one report a line: the start, then after each move')
    .action(async (file, flags) => (await import('./replay.ts')).replay(file, flags));

  return program;
}

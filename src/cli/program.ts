import { Command } from 'commander';
import { version } from '../../package.json';
import { UsageError } from '../engine/errors.ts';
import { capitalised, nearest, quote } from '../engine/text.ts';
import { warn } from '../node/output.ts';
import { declareBots } from './declare-bots.ts';
import { declareGames } from './declare-games.ts';
import { declareOnline } from './declare-online.ts';
import { paceOption } from './flags.ts';

function refuseUnknownCommand({ args: [word], commands }: Command): void {
  if (word === undefined) return;
  const names = commands.flatMap((command) => [command.name(), ...command.aliases()]);
  throw new UsageError(
    `There is no command ${quote(word)}. Did you mean "${nearest(word, names)}"? See "huebox --help".`,
  );
}

/** Commander's complaint, on one line and with the way out, as all our errors are. */
function inOurWords(complaint: string, help: string): string {
  const sentences = complaint.trim().slice('error: '.length).split('\n');
  const closed = sentences.map((sentence) => (/[.)]$/.test(sentence) ? sentence : `${sentence}.`));
  return `huebox: ${capitalised(closed.join(' '))} See "${help}".`;
}

/** Declares every command. Each one's code is loaded only when it runs. */
export function buildProgram(): Command {
  const program = new Command('huebox')
    .description('Two colour games for the terminal and the browser. With no command, opens the menu.')
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: (text) => warn(inOurWords(text, 'huebox --help')) });

  declareGames(program);
  declareOnline(program);
  declareBots(program);
  for (const command of program.commands) {
    command.configureOutput({ outputError: (text) => warn(inOurWords(text, `huebox ${command.name()} --help`)) });
  }

  // Last, so that the commands above do not inherit the tolerance for extra words.
  program
    .addOption(paceOption())
    .helpCommand(true)
    .allowExcessArguments()
    .action(async (flags) => {
      refuseUnknownCommand(program);
      await (await import('./menu.ts')).menu(flags);
    });
  return program;
}

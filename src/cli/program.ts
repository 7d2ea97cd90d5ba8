import type { Command } from 'commander';
import { version } from '../../package.json';
import { at } from '../core/arrays.ts';
import { GAMES } from '../games/list.ts';
import { t } from '../messages/translator.ts';
import { openProfile } from '../platform/node/profile.ts';
import { menuScene } from '../ui/terminal/scenes/menu.ts';
import { addBackupCommands } from './commands/backup.ts';
import { addCompletionCommand } from './commands/completion.ts';
import { addHintCommand } from './commands/hint.ts';
import { addHostCommand } from './commands/host.ts';
import { addJoinCommand } from './commands/join.ts';
import { addLevelsCommand } from './commands/levels.ts';
import { addPlayCommand, playInTerminal } from './commands/play.ts';
import { addReplayCommand } from './commands/replay.ts';
import { addReviewCommand } from './commands/review.ts';
import { addRulesCommand } from './commands/rules.ts';
import { addScoresCommand } from './commands/scores.ts';
import { addServeCommand } from './commands/serve.ts';
import { addSimCommand } from './commands/sim.ts';
import { paceOption } from './flags.ts';
import { withLanguageFlag } from './language.ts';
import { hasTerminal, runFullScreen } from './terminal.ts';
import { TranslatedCommand } from './translated-command.ts';

/** With no terminal there can be no menu, so the default game starts in plain text. */
function openMenu({ pace }: { pace?: number }): Promise<void> {
  if (!hasTerminal()) return playInTerminal(at(GAMES, 0), { pace });
  return runFullScreen(openProfile(), (app) => menuScene(app, pace));
}

/** Every command's file loads at start-up, so each imports the server, the client or the simulator only when it runs. */
export function buildProgram(firstArgument = ''): Command {
  const program = new TranslatedCommand('huebox')
    .description(t('cli.description'))
    .version(version, '-V, --version', t('cli.help.version'))
    .helpOption('-h, --help', t('cli.help.help'))
    .helpCommand('help [command]', t('cli.help.help'))
    .addOption(paceOption())
    .enablePositionalOptions()
    .exitOverride()
    .action(openMenu);

  for (const game of GAMES) addPlayCommand(program, game);
  // A game needs no other command, and declaring them would delay its first frame.
  const isGame = program.commands.some((command) => [command.name(), ...command.aliases()].includes(firstArgument));
  if (isGame) return withLanguageFlag(program);
  addReplayCommand(program);
  addScoresCommand(program);
  addLevelsCommand(program);
  addRulesCommand(program);
  addBackupCommands(program);
  addHostCommand(program);
  addJoinCommand(program);
  addServeCommand(program);
  addHintCommand(program);
  addReviewCommand(program);
  addSimCommand(program);
  addCompletionCommand(program);
  return withLanguageFlag(program);
}

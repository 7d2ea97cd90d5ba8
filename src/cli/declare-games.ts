import { type Command, Option } from 'commander';
import type { Game } from '../engine/game.ts';
import { findGame } from '../games/catalog.ts';
import { optionsHelp, paceOption, withRuleFlags } from './flags.ts';

const STARTS_ANEW = ['preset', 'rule', 'rules', 'seed'];

function gameCommand(program: Command, game: Game): Command {
  return withRuleFlags(program.command(game.name))
    .option('--plain', 'lines of text in place of a full screen')
    .option('--record <file>', 'keep the record in a new file after every move')
    .addOption(new Option('--load <file>', 'play on from a record').conflicts(STARTS_ANEW))
    .addHelpText('after', () => optionsHelp(game));
}

export function declareGames(program: Command): void {
  gameCommand(program, findGame('last-card'))
    .alias('uno')
    .summary('play the card game')
    .description(
      'Play Last Card. It goes on with the last game if that is unfinished, unless you give rules or a seed.',
    )
    .addOption(paceOption())
    .option('--watch', "let a computer take the person's seat too")
    .action(async (flags) => (await import('./play.ts')).playInTerminal('last-card', { ...program.opts(), ...flags }));

  gameCommand(program, findGame('colour-match'))
    .alias('color-match')
    .summary('play the puzzle, in 3D in the browser')
    .description(
      'Play Colour Match in the browser. With no display, or with --record or --load, it plays in the terminal.',
    )
    .option('--terminal', 'play in the terminal')
    .addOption(new Option('--daily', "play today's puzzle").conflicts([...STARTS_ANEW, 'load']))
    .action(async (flags) => (await import('./play.ts')).playInBrowser('colour-match', flags));

  program
    .command('replay')
    .description('step through a record')
    .argument('<file>', 'the record; - is standard input')
    .option('--json', 'print the report of the last position')
    .option('--steps', 'print one report a line: the start, then after each move')
    .option('--plain', 'print a line of text a move')
    .action(async (file, flags) => (await import('./replay.ts')).replay(file, flags));

  program
    .command('scores')
    .description('print high scores and statistics')
    .action(async () => (await import('./scores.ts')).scores());
}

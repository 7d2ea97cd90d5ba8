import { type Command, Option } from 'commander';
import { LEVELS } from '../engine/bot.ts';
import { GAMES } from '../games/catalog.ts';
import { integerFlag, optionsHelp, repeatable, withRuleFlags } from './flags.ts';

const BOTS_HELP = `
A bot is ${LEVELS.join(', ')}, the path of a JavaScript module, or
run:COMMAND for a program that speaks JSON lines ("run:python3 bot.py").`;

function seatOption(description: string): Option {
  return new Option('--seat <number>', description).argParser(integerFlag('--seat', 0, 99));
}

function timeoutOption(): Option {
  return new Option('--timeout <ms>', 'how long an outside bot may take over a move')
    .argParser(integerFlag('--timeout', 1, 3_600_000))
    .default(10_000);
}

export function declareBots(program: Command): void {
  program
    .command('hint')
    .description("print a bot's move in a record's last position")
    .argument('<file>', 'the record; - is standard input')
    .option('--bot <name>', 'the bot to ask', 'hard')
    .addOption(seatOption('the seat to ask for, from 0 (default: the one on turn)'))
    .addOption(timeoutOption())
    .option('--json', 'print {"move": "..."}')
    .addHelpText('after', BOTS_HELP)
    .action(async (file, flags) => (await import('./hint.ts')).hint(file, flags));

  program
    .command('review')
    .description('print the decisions that cost most, with the better move')
    .argument('<file>', 'the record; - is standard input')
    .addOption(seatOption("the seat to review, from 0 (default: the people's, or all)"))
    .option('--json', 'print the findings as JSON')
    .action(async (file, flags) => (await import('./review.ts')).printReview(file, flags));

  const sim = program
    .command('sim')
    .summary('play bots against each other')
    .description('Play bots against each other, with seats rotating. Ctrl-C prints the results so far.')
    .argument('<game>', GAMES.map(({ name }) => name).join(' or '))
    .option('--bots <a,b,...>', 'one a seat (default: medium, and random for the rest)')
    .option('--games <count>', 'how many games (default: 1000; 10000 to compare)', integerFlag('--games', 1, 1e12))
    .option('--threads <count>', 'how many threads (default: one a core)', integerFlag('--threads', 1, 256));
  withRuleFlags(sim)
    .option('--compare <name=value>', 'measure the game with and without this rule (repeatable)', repeatable)
    .addOption(timeoutOption())
    .option('--json', 'print the results as JSON')
    .addHelpText('after', () => [BOTS_HELP, ...GAMES.map(optionsHelp)].join('\n'))
    .action(async (game, flags) => (await import('./sim.ts')).sim(game, flags));
}

import { type Command, Option } from 'commander';
import { UsageError } from '../engine/errors.ts';
import { readName } from '../engine/seats.ts';
import { lastCard } from '../last-card/game.ts';
import { SECOND } from '../online/limits.ts';
import { parseRoomLink } from '../online/link.ts';
import { DEFAULT_PORT } from '../online/port.ts';
import { TIMER } from '../online/protocol.ts';
import { asUsage, integerFlag, optionsHelp, paceOption, withOptionFlags } from './flags.ts';

const HIGHEST_PORT = 65_535;
const MOST_PROXIES = 10;

function portOption(usual: string): Option {
  return new Option('--port <number>', `the port to listen on; 0 takes any free one (default: ${usual})`).argParser(
    integerFlag('--port', 0, HIGHEST_PORT),
  );
}

function hostOption(usual: string): Option {
  return new Option('--host <address>', `the address to listen on (default: ${usual})`).argParser((address) => {
    // Node would take an empty address for every address.
    if (address.trim() === '') throw new UsageError('--host is empty. Give an address, such as 127.0.0.1.');
    return address;
  });
}

/** The refusal does not quote the address, which may hold a password. */
function readRedisUrl(text: string): string {
  if (/^rediss?:\/\/./.test(text) && URL.canParse(text)) return text;
  throw new UsageError('--redis must be an address such as redis://127.0.0.1:6379, or rediss://... for TLS.');
}

function withPlayerFlags(command: Command): Command {
  return command
    .option('--name <name>', 'what the others call you', (name) => asUsage(() => readName('--name', name)))
    .option('--plain', 'lines of text in place of a full screen');
}

export function declareOnline(program: Command): void {
  withOptionFlags(withPlayerFlags(program.command('host')))
    .summary('start a room for friends on your network')
    .description(
      'Serve your home network, and sit down in a room. It goes on with your last room. Rules, --timer and --pace start a new one, which needs --new while a game is in progress.',
    )
    .option('--new', 'start a new room, even if a game is in progress in the last one')
    .addOption(paceOption())
    .option(
      '--timer <seconds>',
      `the time for a turn, up to ${TIMER.max / SECOND} (default: 0, no timer)`,
      integerFlag('--timer', 0, TIMER.max / SECOND),
    )
    .addOption(portOption(`${DEFAULT_PORT}, or the next free one`))
    .addOption(hostOption("all of this machine's"))
    .addHelpText('after', () => optionsHelp(lastCard))
    .action(async (flags) => (await import('./host.ts')).host({ ...program.opts(), ...flags }));

  withPlayerFlags(program.command('join'))
    .summary("join a friend's room")
    .description('Join a room, or come back to your seat in it. Another --name takes another seat.')
    .argument('<link>', "the room's link; or its code, for a server on this machine", (link) =>
      asUsage(() => parseRoomLink(link)),
    )
    .option('--spectate', 'watch, and take no seat')
    .action(async (address, flags) => (await import('./join.ts')).join(address, flags));

  program
    .command('serve')
    .description('serve the browser app and online rooms')
    .addOption(portOption(String(DEFAULT_PORT)))
    .addOption(hostOption('127.0.0.1, this machine only'))
    .addOption(new Option('--lan', 'serve the home network too').conflicts('host'))
    .option('--open', 'open the app in a browser')
    .option('--redis <url>', 'keep rooms in Redis, which several servers can share', readRedisUrl)
    .option(
      '--proxies <count>',
      'how many proxies of yours stand before it (default: 0)',
      integerFlag('--proxies', 0, MOST_PROXIES),
    )
    .action(async (flags) => (await import('./serve.ts')).serve(flags));
}

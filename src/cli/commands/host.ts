import type { Command } from 'commander';
import type { Game } from '../../core/game.ts';
import { commaList } from '../../core/message.ts';
import { normalise } from '../../core/text.ts';
import { findGame, GAMES } from '../../games/list.ts';
import { format, t } from '../../messages/translator.ts';
import { SECOND } from '../../online/limits.ts';
import { DEFAULT_PORT } from '../../online/link.ts';
import { ROOM_GAME, type RoomSettings, TIMER } from '../../online/protocol.ts';
import { roomOptions } from '../../online/room-options.ts';
import { print } from '../../platform/node/output.ts';
import { openProfile } from '../../platform/node/profile.ts';
import type { Profile } from '../../storage/profile.ts';
import type { RoomClient } from '../../ui/shared/online/room-client.ts';
import type { Hosting } from '../../ui/terminal/online/hosting.ts';
import type { LineReader } from '../../ui/terminal/plain/line-reader.ts';
import {
  asUsage,
  hasRuleFlags,
  hostOption,
  integerParser,
  optionsFromFlags,
  optionsHelp,
  type PlayerFlags,
  paceOption,
  portOption,
  type RuleFlags,
  withPlayerFlags,
  withRuleFlags,
} from '../flags.ts';
import { isPlain, playerName, prepareFullScreen, printNotices, runFullScreen } from '../terminal.ts';

const POLL_INTERVAL = 500;

interface HostFlags extends PlayerFlags, RuleFlags {
  readonly game?: Game;
  readonly new?: boolean;
  readonly pace?: number;
  readonly timer?: number;
  readonly hints?: boolean;
  readonly port?: number;
  readonly host?: string;
}

export function addHostCommand(program: Command): void {
  const maxTimer = TIMER.max / SECOND;
  withRuleFlags(withPlayerFlags(program.command('host')))
    .summary(t('cli.host.summary'))
    .description(t('cli.host.description'))
    .option('--game <name>', t('cli.host.flag.game', { games: commaList(GAMES.map(({ name }) => name)) }), (name) =>
      asUsage(() => findGame(name)),
    )
    .option('--new', t('cli.host.flag.new'))
    .addOption(paceOption())
    .option('--hints', t('cli.host.flag.hints'))
    .option('--timer <seconds>', t('cli.host.flag.timer', { max: maxTimer }), integerParser('--timer', 0, maxTimer))
    .addOption(portOption(t('cli.host.flag.port', { port: DEFAULT_PORT })))
    .addOption(hostOption(t('cli.host.flag.host')))
    .addHelpText('after', () => GAMES.map(optionsHelp).join('\n'))
    .action((flags: HostFlags) => host({ ...program.opts(), ...flags }));
}

/** Undefined where no flag asks for a new room's settings. */
async function roomSettingsOf(flags: HostFlags): Promise<Partial<RoomSettings> | undefined> {
  const { pace, timer, hints } = flags;
  if (!hasRuleFlags(flags) && (flags.game ?? pace ?? timer ?? hints) === undefined) return undefined;
  const game = flags.game ?? findGame(ROOM_GAME);
  const { preset, players } = roomOptions(game);
  const named = await optionsFromFlags(game, { preset: flags.preset }, { preset });
  // A preset or rule set for one player gets the room's number of seats.
  const implied = game.seatCount(named) > 1 ? { preset } : { preset, players };
  const options = await optionsFromFlags(game, flags, flags.game ? implied : {});
  return { game: game.name, options, hints, pace, timer: timer && timer * SECOND };
}

/** Serves until the other players have left. Returns true if the host asks to go back into the room. */
async function serveOthers({ platform: { clock } }: Profile, hosting: Hosting, lines: LineReader): Promise<boolean> {
  if (hosting.guestCount > 0) print(t('cli.host.stillServing', { guestStatus: hosting.guestStatus }));
  while (hosting.guestCount > 0) {
    const pause = new Promise<void>((resolve) => clock.after(POLL_INTERVAL, resolve)).then(() => lines.interrupt());
    const line = await lines.next();
    if (line === null) await pause;
    else if (line && ['back', 'stop'].includes(normalise(line))) return normalise(line) === 'back';
  }
  return false;
}

async function hostPlain(profile: Profile, hosting: Hosting, first: RoomClient): Promise<void> {
  const [{ PlainRoom }, { LineReader }] = await Promise.all([
    import('../../ui/terminal/online/plain-room.ts'),
    import('../../ui/terminal/plain/line-reader.ts'),
  ]);
  const lines = new LineReader();
  printNotices(profile);
  print(t('cli.host.reach', { scope: hosting.scope }));
  const interrupted = new Promise((resolve) => {
    process.once('SIGINT', () => {
      if (hosting.guestCount === 0) return resolve(undefined);
      print(t('cli.host.confirmStop', { guestStatus: hosting.guestStatus }));
      process.once('SIGINT', resolve);
    });
  });
  const play = async (): Promise<void> => {
    for (let client = first; ; client = await hosting.rejoin()) {
      await new PlainRoom(client, lines, profile.platform.clock).run();
      if (client.exitReason !== null) print(client.exitReason);
      if (!(await serveOthers(profile, hosting, lines))) return;
    }
  };
  await Promise.race([play(), interrupted]);
}

async function host(flags: HostFlags): Promise<void> {
  const [{ Hosting, ROOM_IS_KEPT }, { hostedRoomScene }] = await Promise.all([
    import('../../ui/terminal/online/hosting.ts'),
    import('../../ui/terminal/online/serving.ts'),
  ]);
  if (!isPlain(flags)) await prepareFullScreen();
  const profile = openProfile();
  const roomSettings = await roomSettingsOf(flags);
  const name = await playerName(profile, flags);
  if (name === null) return;
  const hosting = await Hosting.start(profile, flags);
  try {
    const client = await hosting.open(name, { roomSettings, isNew: flags.new, replacesName: flags.name !== undefined });
    if (isPlain(flags)) await hostPlain(profile, hosting, client);
    else await runFullScreen(profile, (app) => hostedRoomScene(app, hosting, client));
  } finally {
    await hosting.stop();
  }
  print(format(ROOM_IS_KEPT));
}

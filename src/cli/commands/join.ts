import { type Command, Option } from 'commander';
import { HueboxError } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import { t } from '../../messages/translator.ts';
import { parseRoomLink, type RoomAddress } from '../../online/link.ts';
import { print } from '../../platform/node/output.ts';
import { openProfile } from '../../platform/node/profile.ts';
import { asUsage, type PlayerFlags, timeoutOption, withPlayerFlags } from '../flags.ts';
import { isPlain, playerName, prepareFullScreen, printNotices, runFullScreen } from '../terminal.ts';

interface JoinFlags extends PlayerFlags {
  readonly spectate?: boolean;
  readonly bot?: string;
  readonly timeout: number;
}

export function addJoinCommand(program: Command): void {
  withPlayerFlags(program.command('join'))
    .summary(t('cli.join.summary'))
    .description(t('cli.join.description'))
    .argument('<link>', t('cli.join.argument.link'), (link) => asUsage(() => parseRoomLink(link)))
    .option('--spectate', t('cli.join.flag.spectate'))
    .addOption(new Option('--bot <path>', t('cli.join.flag.bot', { example: 'run:COMMAND' })).conflicts('spectate'))
    .addOption(timeoutOption())
    .action(join);
}

async function join({ base: server, code }: RoomAddress, flags: JoinFlags): Promise<void> {
  if (flags.bot !== undefined) {
    const { joinAsBot } = await import('../own-bots/join-as-bot.ts');
    return joinAsBot({ server, code }, { ...flags, bot: flags.bot });
  }
  const [{ findSavedSeat }, { RoomClient }] = await Promise.all([
    import('../../online/client/saved-seats.ts'),
    import('../../ui/shared/online/room-client.ts'),
  ]);
  if (!isPlain(flags)) await prepareFullScreen();
  const profile = openProfile();
  const savedSeat = findSavedSeat(profile.store, server, code, flags.name);
  const name = savedSeat?.name ?? (await playerName(profile, flags));
  if (name === null) return;
  const client = await RoomClient.enter(
    profile,
    savedSeat ? { server, savedSeat } : { server, code, name, spectate: flags.spectate },
  );
  if (savedSeat && flags.spectate && client.room.stage === 'lobby') await client.request('sit', { seat: null });
  if (isPlain(flags)) {
    const [{ PlainRoom }, { LineReader }] = await Promise.all([
      import('../../ui/terminal/online/plain-room.ts'),
      import('../../ui/terminal/plain/line-reader.ts'),
    ]);
    printNotices(profile);
    await new PlainRoom(client, new LineReader(), profile.platform.clock).run();
  } else {
    const { roomScene } = await import('../../ui/terminal/online/room.ts');
    await runFullScreen(profile, (app) => roomScene(app, client));
  }
  if (client.exitReason !== null) throw new HueboxError(msg('cli.join.disconnected', { reason: client.exitReason }));
  if (client.isSeated && client.room.stage === 'playing') print(t('cli.join.seatKept'));
}

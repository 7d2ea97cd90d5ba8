import type { Command } from 'commander';
import { HueboxError } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import { t } from '../../messages/translator.ts';
import { parseRoomLink, type RoomAddress } from '../../online/link.ts';
import { print } from '../../platform/node/output.ts';
import { openProfile } from '../../platform/node/profile.ts';
import { asUsage, type PlayerFlags, withPlayerFlags } from '../flags.ts';
import { isPlain, playerName, printNotices, runFullScreen } from '../terminal.ts';

interface JoinFlags extends PlayerFlags {
  readonly spectate?: boolean;
}

export function addJoinCommand(program: Command): void {
  withPlayerFlags(program.command('join'))
    .summary(t('cli.join.summary'))
    .description(t('cli.join.description'))
    .argument('<link>', t('cli.join.argument.link'), (link) => asUsage(() => parseRoomLink(link)))
    .option('--spectate', t('cli.join.flag.spectate'))
    .action(join);
}

async function join({ base: server, code }: RoomAddress, flags: JoinFlags): Promise<void> {
  const [{ findSavedSeat }, { RoomClient }] = await Promise.all([
    import('../../online/client/saved-seats.ts'),
    import('../../ui/shared/online/room-client.ts'),
  ]);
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

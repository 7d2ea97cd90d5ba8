// `huebox join LINK --bot PATH`: an outside bot plays in a room, and the terminal follows it in lines of text.

import { HueboxError, UsageError } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import { findGame } from '../../games/list.ts';
import { describeEvents } from '../../messages/game-text.ts';
import { format, t } from '../../messages/translator.ts';
import { markedAsBot } from '../../online/bot-name.ts';
import { RoomSession } from '../../online/client/room-session.ts';
import { findSavedSeat } from '../../online/client/saved-seats.ts';
import type { RoomView, TableView } from '../../online/protocol.ts';
import { print, warn } from '../../platform/node/output.ts';
import { openProfile } from '../../platform/node/profile.ts';
import { isBuiltIn, parseBot, tableName } from '../../sim/bots.ts';
import { describeChanges, RECONNECTING } from '../../ui/shared/online/text.ts';
import { tallyLine } from '../../ui/shared/tally.ts';
import { printNotices, stopSignal } from '../terminal.ts';
import { RoomPlayer } from './room-player.ts';
import { RunningBot } from './running-bot.ts';

interface BotFlags {
  readonly bot: string;
  readonly name?: string;
  readonly timeout: number;
}

function describeRoom(before: RoomView | undefined, room: RoomView): string[] {
  if (before) return describeChanges(before, room);
  const seat = room.seats.find(({ member }) => member === room.you);
  const name = (seat ?? room.spectators.find(({ member }) => member === room.you))?.name ?? '';
  return [t('cli.join.botEntered', { name, code: room.code, isSeated: seat !== undefined })];
}

function describeTable({ game, seats }: RoomView, { events }: TableView): string[] {
  return describeEvents(findGame(game), events, { names: seats.map(({ name }) => name), you: null });
}

/** A server of the first release makes anybody the host, and the others could then start no game. */
function blocksOthers({ you, host, seats, spectators }: RoomView): boolean {
  const present = [...seats.filter(({ absence }) => !absence), ...spectators];
  return host === you && present.some(({ member }) => member !== undefined && member !== you);
}

/** Runs until Ctrl-C. Rejects if the bot fails or is put out of the room. */
export async function joinAsBot({ server, code }: { server: string; code: string }, flags: BotFlags): Promise<void> {
  const spec = parseBot(flags.bot, flags.timeout);
  if (isBuiltIn(spec)) throw new UsageError(msg('cli.join.builtInBot', { level: spec }));
  const bot = new RunningBot(spec);
  await bot.started();
  const profile = openProfile();
  printNotices(profile);
  const name = markedAsBot(flags.name ?? tableName(spec));
  const savedSeat = findSavedSeat(profile.store, server, code, name, true);
  let fail: (error: unknown) => void = () => {};
  const failure = new Promise<never>((_, reject) => {
    fail = reject;
  });
  let room: RoomView | undefined;
  let isConnected = true;
  const request = savedSeat ? { server, savedSeat } : { server, code, name, outsideBot: true };
  const session: RoomSession = new RoomSession(profile, request, {
    update({ room: changed, table }) {
      const before = room;
      room = changed ?? (before as RoomView);
      if (blocksOthers(room)) return fail(new HueboxError(msg('cli.join.botIsHost')));
      if (changed) print(...describeRoom(before, room));
      // After a reconnection the events are not new.
      if (table && !(table.afresh && before?.gameNumber === room.gameNumber)) print(...describeTable(room, table));
      if (before && room.tally.games > before.tally.games) print(tallyLine(room.tally));
      if (changed) session.saveRecords(room.played);
      player.receive(room, table);
    },
    connectionChanged(isNowConnected) {
      if (isNowConnected !== isConnected) print(isNowConnected ? t('room.reconnected') : format(RECONNECTING));
      isConnected = isNowConnected;
    },
    reaction() {},
    answerIsSlow: () => warn(t('client.slowAnswer')),
    recordNotSaved: warn,
    ended: fail,
  });
  const player = new RoomPlayer(bot, session, profile.platform, (error) =>
    fail(error instanceof HueboxError ? new HueboxError(msg('cli.join.botFailed', { fault: error.detail })) : error),
  );
  try {
    await Promise.race([failure, stopSignal()]);
  } finally {
    // Leaving lets a computer take over at once.
    await session.leave();
    await bot.close();
  }
}

// The text of a room, for both front ends.

import type { Message } from '../../../core/message.ts';
import { allOf, msg } from '../../../core/message.ts';
import { t } from '../../../messages/translator.ts';
import { ROOM_TIMES, SECOND } from '../../../online/limits.ts';
import type { Reaction, RoomSeat, RoomView } from '../../../online/protocol.ts';
import type { Snapshot } from '../../../session/table.ts';
import { seatKindName } from '../setup-form.ts';

export const REACTION_TEXTS: Readonly<Record<Reaction, Message>> = {
  nice: msg('room.reaction.nice'),
  ouch: msg('room.reaction.ouch'),
  haha: msg('room.reaction.haha'),
  wow: msg('room.reaction.wow'),
  hurry: msg('room.reaction.hurry'),
  thanks: msg('room.reaction.thanks'),
};

export const NAME_QUESTION = msg('room.namePrompt');
export const RECONNECTING = msg('room.reconnecting');
export const LOCAL_ONLY = msg('room.localOnly');
/** At or below this, the turn timer is highlighted. */
export const URGENT_SECONDS = 5;
export const TIMER_STEPS: readonly number[] = [0, 10, 15, 20, 30, 45, 60, 120].map((seconds) => seconds * SECOND);

export const SETTING_HELP = {
  timer: msg('room.timerHelp', { seconds: ROOM_TIMES.grace / SECOND }),
  pace: msg('room.paceHelp'),
  hints: msg('room.hintsHelp'),
  lock: msg('room.lockHelp'),
} as const;

export function describeTimer(timer: number): string {
  return t('room.timer', { seconds: timer / SECOND });
}

/** The whole seconds on the turn timer, if it is running. */
export function secondsLeft({ deadline }: Snapshot, now: number): number | null {
  return deadline === undefined ? null : Math.max(0, Math.ceil((deadline - now) / SECOND));
}

/** Everybody in the room, seated or not. */
export function peopleIn({ seats, spectators }: RoomView): { member: number; name: string; face?: number }[] {
  return [
    ...seats.flatMap(({ member, name, face }) => (member === undefined ? [] : [{ member, name, face }])),
    ...spectators,
  ];
}

export function nameOf(room: RoomView, member: number | null): string {
  return peopleIn(room).find((person) => person.member === member)?.name ?? t('room.unknownPerson');
}

/** The labels of a seat or a spectator: "you", "host", "away", "watching", "easy computer". */
export function tagsOf({ you, host, spectators }: RoomView, { member, bot, absence }: RoomSeat): string[] {
  if (bot) return [t('room.tag.computer', { level: seatKindName(bot) })];
  const spectator = spectators.find((one) => one.member === member);
  return [
    member === you && t('room.tag.you'),
    member === host && t('room.tag.host'),
    absence && t('seat.away'),
    spectator && (spectator.wantsSeat ? t('room.tag.wantsSeat') : t('room.tag.watching')),
  ].filter((tag) => typeof tag === 'string');
}

/** What the lobby waits for. */
export function lobbyStatus(room: RoomView): string {
  if (room.spectators.some(({ member, wantsSeat }) => wantsSeat && member === room.you))
    return t('room.waitingForSeat');
  if (room.you !== room.host) return t('room.waitingForHost', { name: nameOf(room, room.host) });
  return peopleIn(room).length === 1 ? t('room.shareTheLink') : t('room.startWhenReady');
}

/** What a finished game waits for, where that is not the reader. */
export function afterGame(room: RoomView): string | null {
  return room.you === room.host ? null : t('room.hostCanRestart', { name: nameOf(room, room.host) });
}

/** What a member without a seat can expect. Null for anybody else. */
export function spectatorStatus({ spectators, you, stage }: RoomView): string | null {
  const spectator = spectators.find(({ member }) => member === you);
  if (!spectator) return null;
  if (!spectator.wantsSeat) return t('room.youWatch');
  return stage === 'lobby' ? t('room.waitingForSeat') : t('room.playsNextGame');
}

/** A latecomer is told when they will play. */
export function arrivalNotes({ spectators, you, stage }: RoomView): string[] {
  const isLate = stage !== 'lobby' && spectators.some(({ member, wantsSeat }) => wantsSeat && member === you);
  return isLate ? [t('room.playsNextGame')] : [];
}

export function watching({ spectators }: RoomView): string | null {
  return spectators.length === 0 ? null : t('room.spectators', { names: allOf(spectators.map(({ name }) => name)) });
}

export function removalQuestion(name: string): string {
  return t('room.confirmRemoval', { name });
}

function seatChange(before: RoomSeat | undefined, { name, member, absence }: RoomSeat, isPlaying: boolean): string[] {
  if (!before || before.member !== member || before.absence === absence) return [];
  if (!absence) return before.absence === 'stood-in' ? [t('room.change.back', { name })] : [];
  return absence === 'stood-in' && isPlaying ? [t('room.change.standIn', { name })] : [];
}

/** Who came and went, and who is the host now. */
export function describeChanges(before: RoomView, after: RoomView): string[] {
  const missingFrom = (one: RoomView, other: RoomView): string[] =>
    peopleIn(one)
      .filter(({ member }) => !peopleIn(other).some((person) => person.member === member))
      .map(({ name }) => name);
  const isSameGame = before.gameNumber === after.gameNumber;
  const hinted = after.seats.filter(
    (_, seat) => isSameGame && (after.hintsUsed[seat] ?? 0) > (before.hintsUsed[seat] ?? 0),
  );
  const askers = after.spectators.filter(
    ({ member, wantsSeat }) => wantsSeat && before.spectators.some((one) => one.member === member && !one.wantsSeat),
  );
  // Only the host is told who is removed.
  const removed = after.host === after.you ? before.removed : [];
  const listed = [...after.removed, ...peopleIn(after)];
  const readmitted = removed.filter(
    (one) => !listed.some(({ member, name }) => member === one.member || name === one.name),
  );
  const host = { name: nameOf(after, after.host), you: after.host === after.you };
  return [
    ...missingFrom(after, before).map((name) => t('room.change.joined', { name })),
    ...missingFrom(before, after).map((name) => t('room.change.left', { name })),
    ...after.seats.flatMap((seat, index) =>
      seat.member === after.you ? [] : seatChange(before.seats[index], seat, after.stage === 'playing'),
    ),
    ...hinted.map(({ name, member }) => t('room.change.hint', { name, you: member === after.you })),
    ...askers.map(({ name, member }) => t('room.change.asksForSeat', { name, you: member === after.you })),
    ...readmitted.map(({ name }) => t('room.change.readmitted', { name })),
    ...(before.locked === after.locked ? [] : [t('room.change.lock', { locked: after.locked })]),
    ...(before.stage === 'playing' && after.stage === 'lobby' ? [t('room.change.ended')] : []),
    ...(before.host === after.host || after.host === null ? [] : [t('room.change.host', host)]),
  ];
}

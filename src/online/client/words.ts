// How both front ends speak of a room.
import { counted, listed } from '../../engine/text.ts';
import type { Snapshot } from '../../table/table.ts';
import { ROOM_TIMES, SECOND } from '../limits.ts';
import type { Reaction, RoomSeat, RoomView } from '../protocol.ts';

export const REACTION_WORDS: Readonly<Record<Reaction, string>> = {
  nice: 'Nice one!',
  ouch: 'Ouch!',
  haha: 'Ha ha!',
  wow: 'Wow!',
  hurry: 'Your go!',
  thanks: 'Good game!',
};

export const NAME_QUESTION = 'Your name, for the others to see';
export const RECONNECTING = 'Connection lost. Reconnecting…';
export const LOCAL_ONLY =
  'This link works only on this computer. For friends on your network, use "huebox host" or "huebox serve --lan".';
/** From here down, the turn timer is shown as an alarm. */
export const URGENT_SECONDS = 5;
export const TIMER_STEPS: readonly number[] = [0, 10, 15, 20, 30, 45, 60, 120].map((seconds) => seconds * SECOND);

export const TERM_HELP = {
  timer: `When time is up, a computer makes that move. Timer or not, one stands in for a player who is away for ${ROOM_TIMES.grace / SECOND} seconds.`,
  pace: 'The pause before each move of a computer.',
} as const;

export function describeTimer(timer: number): string {
  return timer === 0 ? 'off' : counted(timer / SECOND, 'second');
}

/** The whole seconds on the turn timer, if it is running. */
export function secondsLeft({ deadline }: Snapshot, now: number): number | null {
  return deadline === undefined ? null : Math.max(0, Math.ceil((deadline - now) / SECOND));
}

/** Everybody in the room, seated or not. */
export function peopleIn({ seats, spectators }: RoomView): { member: number; name: string }[] {
  return [...seats.flatMap(({ member, name }) => (member === undefined ? [] : [{ member, name }])), ...spectators];
}

export function nameOf(room: RoomView, member: number | null): string {
  return peopleIn(room).find((person) => person.member === member)?.name ?? 'Somebody';
}

/** What there is to say of a seat or a spectator besides the name: "you", "host", "away", "watching", "easy computer". */
export function tagsOf({ you, host, spectators }: RoomView, { member, bot, absence }: RoomSeat): string[] {
  if (bot) return [`${bot} computer`];
  const isWatching = spectators.some((spectator) => spectator.member === member);
  return [member === you && 'you', member === host && 'host', absence && 'away', isWatching && 'watching'].filter(
    (tag) => typeof tag === 'string',
  );
}

/** What the lobby waits for. */
export function lobbyStatus(room: RoomView): string {
  if (room.you !== room.host) return `Waiting for ${nameOf(room, room.host)} to start the game.`;
  return peopleIn(room).length === 1
    ? 'Share the link, and start when your friends are here.'
    : 'Start when everybody is here.';
}

/** What a finished game waits for, where that is not the reader. */
export function afterGame(room: RoomView): string | null {
  return room.you === room.host ? null : `${nameOf(room, room.host)} can start another game.`;
}

export function watching({ spectators }: RoomView): string | null {
  return spectators.length === 0 ? null : `Watching: ${listed(spectators.map(({ name }) => name))}`;
}

export function removalQuestion(name: string): string {
  return `Remove ${name} from the room? A computer takes any seat of theirs.`;
}

function seatChange(before: RoomSeat | undefined, { name, member, absence }: RoomSeat, isPlaying: boolean): string[] {
  if (!before || before.member !== member || before.absence === absence) return [];
  if (!absence) return before.absence === 'stood-in' ? [`${name} is back.`] : [];
  return absence === 'stood-in' && isPlaying ? [`A computer stands in for ${name}.`] : [];
}

/** Who came and went, and who is the host now. */
export function describeChanges(before: RoomView, after: RoomView): string[] {
  const missingFrom = (one: RoomView, other: RoomView): string[] =>
    peopleIn(one)
      .filter(({ member }) => !peopleIn(other).some((person) => person.member === member))
      .map(({ name }) => name);
  const host = after.host === after.you ? 'You are' : `${nameOf(after, after.host)} is`;
  return [
    ...missingFrom(after, before).map((name) => `${name} joins.`),
    ...missingFrom(before, after).map((name) => `${name} leaves.`),
    ...after.seats.flatMap((seat, index) =>
      seat.member === after.you ? [] : seatChange(before.seats[index], seat, after.stage === 'playing'),
    ),
    ...(before.host === after.host || after.host === null ? [] : [`${host} now the host.`]),
  ];
}

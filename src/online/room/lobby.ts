// Membership, seating and settings. Each request's function returns the entry to append, returns null if there is
// nothing to change, or throws a refusal. None mutates the room.

import { at, range } from '../../core/arrays.ts';
import { HueboxError, refusalOf } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { LIMITS } from '../../core/limits.ts';
import { msg } from '../../core/message.ts';
import { type Options, resolveOptions } from '../../core/options.ts';
import { DEFAULT_NAME } from '../../core/perspective.ts';
import { computerSeat, DEFAULT_BOT, type Seat } from '../../core/seats.ts';
import { findGame } from '../../games/list.ts';
import { PACE } from '../../session/computers.ts';
import { ROOM_LIMITS } from '../limits.ts';
import { Refusal, type Requests, type RoomSettings, UNNAMED } from '../protocol.ts';
import { roomOptions } from '../room-options.ts';
import { type Entry, type EntryOf, type Member, ROOM_FORMAT, type RoomConfig, type SeatSlot } from './entries.ts';
import type { Room } from './room.ts';

/** Adds or removes computers' seats, starting from the last. People keep theirs. */
function resizeSeats(chairs: readonly SeatSlot[], count: number): SeatSlot[] {
  const people = chairs.filter(({ member }) => member !== null).length;
  if (people > count) throw new HueboxError(msg('refusal.tooFewSeats', { people, seats: count }));
  const kept = [...chairs];
  while (kept.length > count)
    kept.splice(
      kept.findLastIndex(({ member }) => member === null),
      1,
    );
  return range(count).map((seat) => kept[seat] ?? { member: null, bot: kept.at(-1)?.bot ?? DEFAULT_BOT });
}

function vacateSeats(chairs: readonly SeatSlot[], isLeaving: (member: number) => boolean): SeatSlot[] {
  return chairs.map((slot) => (slot.member !== null && isLeaving(slot.member) ? { ...slot, member: null } : slot));
}

function withOneMoreSeat(game: Game, options: Options): Options | null {
  const larger = { ...options, players: game.seatCount(options) + 1 };
  return refusalOf(() => resolveOptions(game.options, larger)) ? null : larger;
}

/** Extends a change between games: frees the seats of members who left, and seats those waiting if the rules allow. */
function assignSeats(room: Room, change: Partial<RoomConfig>, arriving?: number): Partial<RoomConfig> {
  const { presence } = room;
  const game = findGame(change.game ?? room.config.game);
  let { options, chairs, members } = { ...room.config, ...change };
  chairs = vacateSeats(chairs, (member) => member !== arriving && presence.statusOf(member) === 'left');
  for (const { id, spectates, removed } of members) {
    const isConnected = id === arriving || presence.statusOf(id) === 'connected';
    if (!isConnected || spectates || removed || chairs.some(({ member }) => member === id)) continue;
    if (chairs.every(({ member }) => member !== null)) {
      options = withOneMoreSeat(game, options) ?? options;
      chairs = resizeSeats(chairs, game.seatCount(options));
    }
    const free = chairs.findIndex(({ member }) => member === null);
    if (free >= 0) chairs = chairs.with(free, { ...at(chairs, free), member: id });
  }
  return { ...change, options, chairs };
}

/** Appends a number to a name that is taken. The default name is replaced, since it is shown as "You". */
function distinctName(wanted: string, others: readonly Pick<Member, 'name' | 'removed'>[]): string {
  const taken = others.filter(({ removed }) => !removed).map(({ name }) => name.toLowerCase());
  const name = wanted.toLowerCase() === DEFAULT_NAME.toLowerCase() ? UNNAMED : wanted;
  const stem = name.slice(0, LIMITS.nameLength - 3).replace(/\p{Cs}$/u, '');
  let candidate = name;
  for (let number = 2; taken.includes(candidate.toLowerCase()); number++) candidate = `${stem} ${number}`;
  return candidate;
}

/** Who would play if a game started now. */
export function seatsOf({ chairs, members }: RoomConfig): Seat[] {
  return chairs.map(({ member, bot }, seat) => {
    const person = members.find(({ id }) => id === member);
    return person ? { name: person.name } : { name: distinctName(computerSeat(seat).name, members), bot };
  });
}

function requireHost(room: Room, member: number): void {
  if (room.host !== member)
    throw new HueboxError(msg('refusal.hostOnly', { host: room.member(room.host)?.name ?? UNNAMED }));
}

function requireLobby(room: Room): void {
  if (room.current) throw new HueboxError(msg('refusal.lobbyOnly'));
}

function requireNotPlaying(room: Room): void {
  if (room.stage === 'playing') throw new HueboxError(msg('refusal.gameNotOver'));
}

function slotAt({ config: { chairs } }: Room, seat: number): SeatSlot {
  const slot = chairs[seat];
  if (!slot) throw new HueboxError(msg('move.noSuchSeat', { seat, last: chairs.length - 1 }));
  return slot;
}

function withMember({ config }: Room, id: number, change: Partial<Member>): Member[] {
  return config.members.map((member) => (member.id === id ? { ...member, ...change } : member));
}

function configEntry(room: Room, change: Partial<RoomConfig>, arriving?: number): Entry | null {
  const whole = room.current ? change : assignSeats(room, change, arriving);
  const before = room.config;
  return JSON.stringify({ ...before, ...whole }) === JSON.stringify(before)
    ? null
    : { kind: 'arranged', change: whole };
}

function optionsForSeveral(game: Game, given: Options): Options {
  const options = resolveOptions(game.options, given);
  if (game.seatCount(options) < 2) throw new HueboxError(msg('refusal.needsTwoSeats'));
  return options;
}

export function open(game: Game, creator: Member, settings: Partial<RoomSettings>): EntryOf<'opened'> {
  const options = optionsForSeveral(game, settings.options ?? roomOptions(game));
  const count = game.seatCount(options);
  const members = [{ ...creator, name: distinctName(creator.name, []) }];
  const chairs = resizeSeats([], count).map((slot, seat) => (seat === 0 ? { ...slot, member: creator.id } : slot));
  const config = {
    options,
    pace: settings.pace ?? PACE.usual,
    timer: settings.timer ?? 0,
    members,
    chairs,
  };
  return { kind: 'opened', format: ROOM_FORMAT, game: game.name, arrangement: config };
}

/** If the room is full, evicts a member who has neither a seat nor a connection. */
function evictIfFull(room: Room): Member[] {
  const { members } = room.config;
  if (members.length < ROOM_LIMITS.members) return members;
  const evicted = members.find(({ id }) => room.seatOf(id) === null && room.presence.statusOf(id) !== 'connected');
  if (!evicted) throw new Refusal('too-many', msg('refusal.roomFull', { limit: ROOM_LIMITS.members }));
  return members.filter((member) => member !== evicted);
}

/** Readmits an existing member, or adds a new one if the request has a name. */
export function enter(
  room: Room,
  { id, key }: Pick<Member, 'id' | 'key'>,
  { name, spectate }: Requests['enter'],
): Entry | null {
  const known = room.memberWithKey(key);
  if (known?.removed) throw nonMemberRefusal(room, known.id);
  if (known) return configEntry(room, {}, known.id);
  if (name === undefined) throw nonMemberRefusal(room, id);
  const others = evictIfFull(room);
  const newcomer = { id, key, name: distinctName(name, others), spectates: spectate };
  return configEntry(room, { members: [...others, newcomer] }, newcomer.id);
}

export function nonMemberRefusal(room: Room, id: number): Refusal {
  return room.member(id)?.removed
    ? new Refusal('removed', msg('refusal.removed'))
    : new Refusal('stranger', msg('refusal.notAMember'));
}

export function rename(room: Room, member: number, { name }: Requests['rename']): Entry | null {
  requireLobby(room);
  const others = room.config.members.filter(({ id }) => id !== member);
  return configEntry(room, { members: withMember(room, member, { name: distinctName(name, others) }) });
}

export function sit(room: Room, member: number, { seat }: Requests['sit']): Entry | null {
  requireLobby(room);
  const members = withMember(room, member, { spectates: seat === null });
  const chairs = vacateSeats(room.config.chairs, (occupant) => occupant === member);
  if (seat === null) return configEntry(room, { members, chairs });
  const slot = slotAt(room, seat);
  if (slot.member !== null && slot.member !== member) {
    throw new HueboxError(msg('refusal.seatTaken', { name: room.member(slot.member)?.name ?? UNNAMED }));
  }
  return configEntry(room, { members, chairs: chairs.with(seat, { ...slot, member }) });
}

export function arrange(room: Room, member: number, settings: Requests['arrange']): Entry | null {
  requireHost(room, member);
  requireLobby(room);
  const { config } = room;
  const { pace = config.pace, timer = config.timer } = settings;
  const game = findGame(settings.game ?? config.game);
  const isNewGame = game !== room.game;
  const people = config.chairs.filter((slot) => slot.member !== null).length;
  const options = optionsForSeveral(game, settings.options ?? (isNewGame ? roomOptions(game, people) : config.options));
  const chairs = resizeSeats(config.chairs, game.seatCount(options));
  return configEntry(room, { ...(isNewGame && { game: game.name }), options, pace, timer, chairs });
}

export function computer(room: Room, member: number, { seat, bot }: Requests['computer']): Entry | null {
  requireHost(room, member);
  requireLobby(room);
  return configEntry(room, { chairs: room.config.chairs.with(seat, { ...slotAt(room, seat), bot }) });
}

export function remove(room: Room, member: number, { member: target }: Requests['remove']): Entry | null {
  requireHost(room, member);
  if (target === member) throw new HueboxError(msg('refusal.cannotRemoveSelf'));
  if (!room.member(target)) throw new HueboxError(msg('refusal.noSuchMember'));
  const chairs = vacateSeats(room.config.chairs, (occupant) => occupant === target);
  return configEntry(room, { members: withMember(room, target, { removed: true }), chairs });
}

/** Gives the seats of members who left to members who are waiting. */
export function reseat(room: Room): Entry | null {
  return configEntry(room, {});
}

/** `gameNumber` is the game that the host last saw, so that a request sent twice starts only one. */
export function start(
  room: Room,
  member: number,
  { gameNumber, ...secrets }: { gameNumber: number; id: string; seed: string },
): Entry | null {
  requireHost(room, member);
  if (gameNumber !== room.gameNumber) return null;
  requireNotPlaying(room);
  const change = assignSeats(room, {});
  return { kind: 'started', ...secrets, seats: seatsOf({ ...room.config, ...change }), change };
}

export function reopen(room: Room, member: number, { gameNumber }: Requests['lobby']): Entry | null {
  requireHost(room, member);
  if (room.current?.number !== gameNumber) return null;
  requireNotPlaying(room);
  return { kind: 'reopened', change: assignSeats(room, {}) };
}

// Membership and settings. Each request's function returns the entry to append, returns null if there is nothing to
// change, or throws a refusal. None mutates the room.

import { range } from '../../core/arrays.ts';
import { HueboxError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { msg } from '../../core/message.ts';
import { distinctName, UNNAMED } from '../../core/names.ts';
import { type Options, resolveOptions } from '../../core/options.ts';
import { DEFAULT_NAME } from '../../core/perspective.ts';
import { findGame } from '../../games/list.ts';
import { PACE } from '../../session/computers.ts';
import { turnedByOne } from '../../session/evening.ts';
import { FACE_COUNT } from '../../session/table.ts';
import { markedAsBot } from '../bot-name.ts';
import { ROOM_LIMITS } from '../limits.ts';
import { Refusal, type Requests, type RoomSettings } from '../protocol.ts';
import { roomOptions } from '../room-options.ts';
import { type Entry, type EntryOf, type Member, ROOM_FORMAT, type RoomConfig, type SeatSlot } from './entries.ts';
import type { Room } from './room.ts';
import {
  assignSeats,
  inOrder,
  listedMembers,
  peopleSeated,
  resizeSeats,
  seatsOf,
  vacateSeats,
  withComputersNamed,
} from './seating.ts';

/** The default name is replaced, since it is shown as "You". */
function memberName(wanted: string, others: readonly Member[]): string {
  const name = wanted.toLowerCase() === DEFAULT_NAME.toLowerCase() ? UNNAMED : wanted;
  return distinctName(
    name,
    listedMembers(others).map((other) => other.name),
  );
}

function unusedFace(others: readonly Member[]): number | undefined {
  return range(FACE_COUNT).find((one) => !listedMembers(others).some(({ face }) => face === one));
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
  const members = [{ ...creator, name: memberName(creator.name, []), face: creator.face ?? unusedFace([]) }];
  const chairs = resizeSeats([], count).map((slot, seat) => (seat === 0 ? { ...slot, member: creator.id } : slot));
  const config = {
    options,
    pace: settings.pace ?? PACE.usual,
    timer: settings.timer ?? 0,
    hints: settings.hints || undefined,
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

/** They come last, so that they cannot displace the host. In a game that they began, they have their seat back. */
function readmission({ config, current }: Room, member: Member): Partial<RoomConfig> {
  const others = config.members.filter((one) => one !== member);
  return {
    members: [...others, { ...member, name: memberName(member.name, others), removed: undefined }],
    chairs: config.chairs.map((slot, seat) =>
      current?.players[seat] === member.id ? { ...slot, member: member.id } : slot,
    ),
  };
}

/** Lets in an existing member, or adds a new one if the request has a name. */
export function enter(
  room: Room,
  { id, key }: Pick<Member, 'id' | 'key'>,
  { name, face, spectate, display, outsideBot, rejoin }: Requests['enter'],
): Entry | null {
  const known = room.memberWithKey(key);
  if (known?.removed && (!rejoin || room.config.locked)) throw nonMemberRefusal(room, known.id);
  if (known?.removed) return configEntry(room, readmission(room, known), known.id);
  if (known) return configEntry(room, {}, known.id);
  if (name === undefined) throw nonMemberRefusal(room, id);
  if (room.config.locked) throw new HueboxError(msg('refusal.locked'));
  const others = evictIfFull(room);
  const newcomer = {
    id,
    key,
    name: memberName(outsideBot ? markedAsBot(name) : name, others),
    face: face ?? unusedFace(others),
    spectates: spectate,
    display,
    outsideBot,
  };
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
  const wanted = room.isOutsideBot(member) ? markedAsBot(name) : name;
  return configEntry(room, { members: withMember(room, member, { name: memberName(wanted, others) }) });
}

export function face(room: Room, member: number, request: Requests['face']): Entry | null {
  return configEntry(room, { members: withMember(room, member, { face: request.face }) });
}

/** A watcher asks for a seat, or takes that back. In the lobby they get one at once, if the rules allow. */
export function queue(room: Room, member: number, { wantsSeat }: Requests['queue']): Entry | null {
  if (room.seatOf(member) !== null) return null;
  return configEntry(room, { members: withMember(room, member, { spectates: !wantsSeat }) });
}

export function sit(room: Room, member: number, { seat }: Requests['sit']): Entry | null {
  requireLobby(room);
  if (room.member(member)?.display) throw new HueboxError(msg('refusal.spectating'));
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
  const { pace = config.pace, timer = config.timer, hints = config.hints } = settings;
  const game = findGame(settings.game ?? config.game);
  const isNewGame = game !== room.game;
  const people = peopleSeated(config.chairs);
  const options = optionsForSeveral(game, settings.options ?? (isNewGame ? roomOptions(game, people) : config.options));
  const chairs = resizeSeats(config.chairs, game.seatCount(options));
  return configEntry(room, {
    ...(isNewGame && { game: game.name }),
    options,
    pace,
    timer,
    chairs,
    ...(Boolean(hints) !== Boolean(config.hints) && { hints }),
  });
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

export function readmit(room: Room, member: number, { member: target }: Requests['readmit']): Entry | null {
  requireHost(room, member);
  const removed = room.member(target);
  if (!removed) throw new HueboxError(msg('refusal.noSuchMember'));
  return removed.removed ? configEntry(room, readmission(room, removed)) : null;
}

export function lock(room: Room, member: number, { locked }: Requests['lock']): Entry | null {
  requireHost(room, member);
  return configEntry(room, { locked });
}

export function order(room: Room, member: number, { names }: Requests['order']): Entry | null {
  requireHost(room, member);
  requireLobby(room);
  return configEntry(room, { chairs: inOrder(room.config, names) });
}

/** When a finished game leaves the table, it joins the tally, and among several people the first turn passes on. */
function afterGame(room: Room): Partial<RoomConfig> {
  if (room.stage !== 'over') return assignSeats(room, {});
  const { chairs } = room.config;
  const turned = peopleSeated(chairs) > 1 ? turnedByOne(withComputersNamed(chairs)) : chairs;
  return assignSeats(room, { tally: room.tally, chairs: turned });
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
  const change = afterGame(room);
  return { kind: 'started', ...secrets, seats: seatsOf({ ...room.config, ...change }), change };
}

export function reopen(room: Room, member: number, { gameNumber }: Requests['lobby']): Entry | null {
  requireHost(room, member);
  if (room.current?.number !== gameNumber) return null;
  requireNotPlaying(room);
  return { kind: 'reopened', change: afterGame(room) };
}

/** Goes back to the lobby from a game in progress, which then counts for nothing. */
export function end(room: Room, member: number, { gameNumber }: Requests['end']): Entry | null {
  requireHost(room, member);
  if (room.current?.number !== gameNumber) return null;
  return { kind: 'reopened', change: afterGame(room), isAbandoned: room.stage === 'playing' };
}

// What members may do to a room, besides playing. Each function looks at the room and returns the entry to add,
// or null where there is nothing to do, or throws the reason why not. None changes anything.
import { HueboxError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { resolveOptions } from '../../engine/options.ts';
import { PACE } from '../../table/computers.ts';
import { ROOM_LIMITS } from '../limits.ts';
import { Refusal, type Requests, type Terms } from '../protocol.ts';
import { type Arrangement, type Chair, type Entry, type Member, ROOM_FORMAT } from './entries.ts';
import type { Room } from './room.ts';
import { distinctName, resized, seated, seatsOf, vacated } from './seating.ts';

function mustBeHost(room: Room, member: number): void {
  if (room.host !== member) throw new HueboxError(`Only the host, ${room.member(room.host)?.name}, can do that.`);
}

function mustBeInLobby(room: Room): void {
  if (room.bout) throw new HueboxError('That can be changed only in the lobby, between games.');
}

function mustNotBePlaying(room: Room): void {
  if (room.stage === 'playing') throw new HueboxError('The game is not over yet.');
}

function chairAt({ arrangement: { chairs } }: Room, seat: number): Chair {
  const chair = chairs[seat];
  if (!chair) throw new HueboxError(`There is no seat ${seat}; they go from 0 to ${chairs.length - 1}.`);
  return chair;
}

function withMember({ arrangement }: Room, id: number, change: Partial<Member>): Member[] {
  return arrangement.members.map((member) => (member.id === id ? { ...member, ...change } : member));
}

function arranged(room: Room, change: Partial<Arrangement>, arriving?: number): Entry | null {
  const whole = room.bout ? change : seated(room, change, arriving);
  const before = room.arrangement;
  return JSON.stringify({ ...before, ...whole }) === JSON.stringify(before)
    ? null
    : { kind: 'arranged', change: whole };
}

export function open(game: Game, founder: Member, terms: Partial<Terms>): Entry {
  const options = resolveOptions(game.options, terms.options);
  const count = game.seatCount(options);
  if (count < 2) throw new HueboxError(`${game.title} is a game for one, so it has no rooms.`);
  const members = [{ ...founder, name: distinctName(founder.name, []) }];
  const chairs = resized([], count).map((chair, seat) => (seat === 0 ? { ...chair, member: founder.id } : chair));
  const arrangement = { options, pace: terms.pace ?? PACE.usual, timer: terms.timer ?? 0, members, chairs };
  return { kind: 'opened', format: ROOM_FORMAT, game: game.name, arrangement };
}

/** A full room forgets somebody who has neither a seat nor a connection. */
function withSpaceForOne(room: Room): Member[] {
  const { members } = room.arrangement;
  if (members.length < ROOM_LIMITS.members) return members;
  const spare = members.find(({ id }) => room.seatOf(id) === null && room.attendance.of(id) !== 'here');
  if (!spare) throw new Refusal('too-many', `This room is full: it holds ${ROOM_LIMITS.members} people.`);
  return members.filter((member) => member !== spare);
}

/** Takes a member back, or with a name takes a new one in. */
export function enter(
  room: Room,
  { id, key }: Pick<Member, 'id' | 'key'>,
  { name, spectate }: Requests['enter'],
): Entry | null {
  const known = room.memberWithKey(key);
  if (known?.removed) throw exclusion(room, known.id);
  if (known) return arranged(room, {}, known.id);
  if (name === undefined) throw exclusion(room, id);
  const others = withSpaceForOne(room);
  const newcomer = { id, key, name: distinctName(name, others), spectates: spectate };
  return arranged(room, { members: [...others, newcomer] }, newcomer.id);
}

/** What is said to somebody who is not a member. */
export function exclusion(room: Room, id: number): Refusal {
  return room.member(id)?.removed
    ? new Refusal('removed', 'The host has removed you from this room.')
    : new Refusal('stranger', 'This room does not know you. Join it again.');
}

export function rename(room: Room, member: number, { name }: Requests['rename']): Entry | null {
  mustBeInLobby(room);
  const others = room.arrangement.members.filter(({ id }) => id !== member);
  return arranged(room, { members: withMember(room, member, { name: distinctName(name, others) }) });
}

export function sit(room: Room, member: number, { seat }: Requests['sit']): Entry | null {
  mustBeInLobby(room);
  const members = withMember(room, member, { spectates: seat === null });
  const chairs = vacated(room.arrangement.chairs, (sitter) => sitter === member);
  if (seat === null) return arranged(room, { members, chairs });
  const chair = chairAt(room, seat);
  if (chair.member !== null && chair.member !== member) {
    throw new HueboxError(`That is ${room.member(chair.member)?.name}'s seat.`);
  }
  return arranged(room, { members, chairs: chairs.with(seat, { ...chair, member }) });
}

export function arrange(room: Room, member: number, terms: Requests['arrange']): Entry | null {
  mustBeHost(room, member);
  mustBeInLobby(room);
  const { game, arrangement } = room;
  const { pace = arrangement.pace, timer = arrangement.timer } = terms;
  const options = resolveOptions(game.options, terms.options ?? arrangement.options);
  return arranged(room, { options, pace, timer, chairs: resized(arrangement.chairs, game.seatCount(options)) });
}

export function computer(room: Room, member: number, { seat, bot }: Requests['computer']): Entry | null {
  mustBeHost(room, member);
  mustBeInLobby(room);
  return arranged(room, { chairs: room.arrangement.chairs.with(seat, { ...chairAt(room, seat), bot }) });
}

export function remove(room: Room, member: number, { member: target }: Requests['remove']): Entry | null {
  mustBeHost(room, member);
  if (target === member) throw new HueboxError('You cannot remove yourself. Leave the room instead.');
  if (!room.member(target)) throw new HueboxError('That person is not in this room.');
  const chairs = vacated(room.arrangement.chairs, (sitter) => sitter === target);
  return arranged(room, { members: withMember(room, target, { removed: true }), chairs });
}

/** Gives the seats of those who left to those who wait. */
export function reseat(room: Room): Entry | null {
  return arranged(room, {});
}

/** `gameNumber` is the game that the host last saw, so that a request sent twice starts only one. */
export function start(
  room: Room,
  member: number,
  { gameNumber, ...secrets }: { gameNumber: number; id: string; seed: string },
): Entry | null {
  mustBeHost(room, member);
  if (gameNumber !== room.gameNumber) return null;
  mustNotBePlaying(room);
  const change = seated(room, {});
  return { kind: 'started', ...secrets, seats: seatsOf({ ...room.arrangement, ...change }), change };
}

export function reopen(room: Room, member: number, { gameNumber }: Requests['lobby']): Entry | null {
  mustBeHost(room, member);
  if (room.bout?.number !== gameNumber) return null;
  mustNotBePlaying(room);
  return { kind: 'reopened', change: seated(room, {}) };
}

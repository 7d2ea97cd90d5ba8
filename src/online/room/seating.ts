// Who sits where. Nothing here mutates the room.

import { at, range } from '../../core/arrays.ts';
import { HueboxError, refusalOf } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { msg } from '../../core/message.ts';
import { distinctName } from '../../core/names.ts';
import { type Options, resolveOptions } from '../../core/options.ts';
import { computerSeat, DEFAULT_BOT, type Seat } from '../../core/seats.ts';
import { findGame } from '../../games/list.ts';
import type { Member, RoomConfig, SeatSlot } from './entries.ts';
import type { Room } from './room.ts';

export function peopleSeated(chairs: readonly SeatSlot[]): number {
  return chairs.filter(({ member }) => member !== null).length;
}

/** Adds or removes computers' seats, starting from the last. People keep theirs. */
export function resizeSeats(chairs: readonly SeatSlot[], count: number): SeatSlot[] {
  const people = peopleSeated(chairs);
  if (people > count) throw new HueboxError(msg('refusal.tooFewSeats', { people, seats: count }));
  const kept = [...chairs];
  while (kept.length > count)
    kept.splice(
      kept.findLastIndex(({ member }) => member === null),
      1,
    );
  return range(count).map((seat) => kept[seat] ?? { member: null, bot: kept.at(-1)?.bot ?? DEFAULT_BOT });
}

export function vacateSeats(chairs: readonly SeatSlot[], isLeaving: (member: number) => boolean): SeatSlot[] {
  return chairs.map((slot) => (slot.member !== null && isLeaving(slot.member) ? { ...slot, member: null } : slot));
}

/** Fixes the computers' names, so that each keeps its own, and its place in the tally, when the seats move. */
export function withComputersNamed(chairs: readonly SeatSlot[]): (SeatSlot & { computer: number })[] {
  const taken = chairs.map(({ computer }) => computer);
  return chairs.map((slot, seat) => {
    const computer = slot.computer ?? [seat, ...range(chairs.length)].find((one) => !taken.includes(one)) ?? seat;
    taken.push(computer);
    return { ...slot, computer };
  });
}

/** Who would play if a game started now. */
export function seatsOf({ chairs, members }: RoomConfig): Seat[] {
  const names = listedMembers(members).map(({ name }) => name);
  return withComputersNamed(chairs).map(({ member, bot, computer }) => {
    const person = members.find(({ id }) => id === member);
    if (!person) return { name: distinctName(computerSeat(computer).name, names), bot };
    return { name: person.name, ...(person.outsideBot && { outsideBot: true }) };
  });
}

/** The members whose names the others see. */
export function listedMembers(members: readonly Member[]): Member[] {
  return members.filter(({ removed, display }) => !removed && !display);
}

function withMoreSeats(game: Game, options: Options, count: number): Options | null {
  const larger = { ...options, players: game.seatCount(options) + count };
  return refusalOf(() => resolveOptions(game.options, larger)) ? null : larger;
}

/**
 * Extends a change between games: frees the seats of members who left, and seats those waiting. Each gets a computer's
 * seat, or else a new one, that of a player who is absent, or one of two new ones, which is what teams need.
 */
export function assignSeats(room: Room, change: Partial<RoomConfig>, arriving?: number): Partial<RoomConfig> {
  const { presence } = room;
  const game = findGame(change.game ?? room.config.game);
  let { options, chairs, members } = { ...room.config, ...change };
  chairs = vacateSeats(chairs, (member) => member !== arriving && presence.statusOf(member) === 'left');
  for (const { id, spectates } of listedMembers(members)) {
    const isConnected = id === arriving || presence.statusOf(id) === 'connected';
    if (!isConnected || spectates || chairs.some(({ member }) => member === id)) continue;
    const absent = chairs.findIndex(({ member }) => member !== arriving && presence.isAbsent(member));
    if (peopleSeated(chairs) === chairs.length) {
      options = withMoreSeats(game, options, 1) ?? (absent < 0 ? withMoreSeats(game, options, 2) : null) ?? options;
      chairs = resizeSeats(chairs, game.seatCount(options));
    }
    const empty = chairs.findIndex(({ member }) => member === null);
    const free = empty < 0 ? absent : empty;
    if (free >= 0) chairs = chairs.with(free, { ...at(chairs, free), member: id });
  }
  return { ...change, options, chairs };
}

/** The seats in the order of these names. */
export function inOrder(config: RoomConfig, names: readonly string[]): SeatSlot[] {
  const present = seatsOf(config).map(({ name }) => name);
  if (names.length !== present.length || !present.every((name) => names.includes(name))) {
    throw new HueboxError(msg('refusal.seatsChanged'));
  }
  const chairs = withComputersNamed(config.chairs);
  return names.map((name) => at(chairs, present.indexOf(name)));
}

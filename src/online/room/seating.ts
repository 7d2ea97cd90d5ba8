import { HueboxError, refusalOf } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { LIMITS } from '../../engine/limits.ts';
import { at, range } from '../../engine/lists.ts';
import { type Options, resolveOptions } from '../../engine/options.ts';
import { computerSeat, DEFAULT_LEVEL, DEFAULT_NAME, type Seat } from '../../engine/seats.ts';
import { UNNAMED } from '../protocol.ts';
import type { Arrangement, Chair, Member } from './entries.ts';
import type { Room } from './room.ts';

/** `count` chairs: computers come and go at the end, and people stay. */
export function resized(chairs: readonly Chair[], count: number): Chair[] {
  const people = chairs.filter(({ member }) => member !== null).length;
  if (people > count) throw new HueboxError(`${people} people have seats, so the table cannot have only ${count}.`);
  const kept = [...chairs];
  while (kept.length > count)
    kept.splice(
      kept.findLastIndex(({ member }) => member === null),
      1,
    );
  return range(count).map((seat) => kept[seat] ?? { member: null, bot: kept.at(-1)?.bot ?? DEFAULT_LEVEL });
}

export function vacated(chairs: readonly Chair[], isLeaving: (member: number) => boolean): Chair[] {
  return chairs.map((chair) => (chair.member !== null && isLeaving(chair.member) ? { ...chair, member: null } : chair));
}

function withOneMoreSeat(game: Game, options: Options): Options | null {
  const larger = { ...options, players: game.seatCount(options) + 1 };
  return refusalOf(() => resolveOptions(game.options, larger)) ? null : larger;
}

/** A change between games, after which those who left have no seat, and those who wait have one if the rules allow. */
export function seated(room: Room, change: Partial<Arrangement>, arriving?: number): Partial<Arrangement> {
  const { game, attendance } = room;
  let { options, chairs, members } = { ...room.arrangement, ...change };
  chairs = vacated(chairs, (member) => member !== arriving && attendance.of(member) === 'left');
  for (const { id, spectates, removed } of members) {
    const isHere = id === arriving || attendance.of(id) === 'here';
    if (!isHere || spectates || removed || chairs.some(({ member }) => member === id)) continue;
    if (chairs.every(({ member }) => member !== null)) {
      options = withOneMoreSeat(game, options) ?? options;
      chairs = resized(chairs, game.seatCount(options));
    }
    const free = chairs.findIndex(({ member }) => member === null);
    if (free >= 0) chairs = chairs.with(free, { ...at(chairs, free), member: id });
  }
  return { ...change, options, chairs };
}

/** `wanted`, or that with a number where it is taken. "You" would mislead everybody else. */
export function distinctName(wanted: string, others: readonly Pick<Member, 'name' | 'removed'>[]): string {
  const taken = others.filter(({ removed }) => !removed).map(({ name }) => name.toLowerCase());
  const name = wanted.toLowerCase() === DEFAULT_NAME.toLowerCase() ? UNNAMED : wanted;
  const stem = name.slice(0, LIMITS.nameLength - 3).replace(/\p{Cs}$/u, '');
  let candidate = name;
  for (let number = 2; taken.includes(candidate.toLowerCase()); number++) candidate = `${stem} ${number}`;
  return candidate;
}

/** Who would play if a game started now. */
export function seatsOf({ chairs, members }: Arrangement): Seat[] {
  return chairs.map(({ member, bot }, seat) => {
    const person = members.find(({ id }) => id === member);
    return person ? { name: person.name } : { name: distinctName(computerSeat(seat).name, members), bot };
  });
}

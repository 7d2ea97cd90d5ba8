import * as v from 'valibot';
import { at, range } from './arrays.ts';
import { BOT_LEVELS, type BotLevel } from './bot.ts';
import { HueboxError } from './errors.ts';
import { msg } from './message.ts';
import { checkedName, withDistinctNames } from './names.ts';
import { DEFAULT_NAME } from './perspective.ts';
import { choice, fields, list, parse } from './schema.ts';

export interface Seat {
  readonly name: string;
  /** Absent for a person. */
  readonly bot?: BotLevel;
  /** Marks the seat of a user's own bot. `bot` is then the computer that plays while that is not running. */
  readonly outsideBot?: boolean;
}

const COMPUTER_NAMES = ['Iris', 'Jasper', 'Coral', 'Olive', 'Rusty', 'Hazel', 'Indigo', 'Sage', 'Amber', 'Teal'];
const MAX_SEATS = 100;

const BOT = choice(BOT_LEVELS);
const SEAT_FIELDS = fields(['name', 'bot']);
const SEATS = list(v.unknown(), MAX_SEATS);

export const DEFAULT_BOT: BotLevel = 'easy';

/** The computer that moves for a person who is absent or out of time, and for an outside bot that is not running. */
export const STAND_IN: BotLevel = 'medium';

export function computerSeat(seat: number, bot: BotLevel = DEFAULT_BOT): Seat {
  return { name: at(COMPUTER_NAMES, seat % COMPUTER_NAMES.length), bot };
}

/** Computers first, and one person last. */
export function defaultSeats(count: number): Seat[] {
  return range(count).map((seat) => (seat === count - 1 ? { name: DEFAULT_NAME } : computerSeat(seat)));
}

/** The numbers of the seats that people have. */
export function humanSeats(seats: readonly Seat[]): number[] {
  return range(seats.length).filter((seat) => !at(seats, seat).bot);
}

export function isOutsideBot({ bot, outsideBot }: Seat): boolean {
  return bot !== undefined && outsideBot === true;
}

export function readSeats(input: unknown, count: number): Seat[] {
  const seats = parse(SEATS, input, '"seats"');
  if (seats.length !== count) throw new HueboxError(msg('record.wrongSeatCount', { listed: seats.length, count }));
  const read = seats.map((given, seat) => {
    const { name, bot, ...unknown } = parse(SEAT_FIELDS, given, msg('place.seat', { seat }));
    return {
      name: checkedName(name, msg('place.seatName', { seat })),
      ...(bot == null ? {} : { bot: parse(BOT, bot, msg('place.seatBot', { seat })) }),
      ...unknown,
    };
  });
  return withDistinctNames(read);
}

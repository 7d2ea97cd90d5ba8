import { LEVELS, type Level } from './bot.ts';
import { HueboxError } from './errors.ts';
import { readChoice, readFields, readList, readText } from './fields.ts';
import { LIMITS } from './limits.ts';
import { at, range } from './lists.ts';
import { counted, printable } from './text.ts';

export interface Seat {
  readonly name: string;
  /** Absent for a person. */
  readonly bot?: Level;
}

const COMPUTER_NAMES = ['Iris', 'Jasper', 'Coral', 'Olive', 'Rusty', 'Hazel', 'Indigo', 'Sage', 'Amber', 'Teal'];
const MOST_SEATS = 100;
export const DEFAULT_LEVEL: Level = 'easy';
export const DEFAULT_NAME = 'You';

export function computerSeat(seat: number, bot: Level = DEFAULT_LEVEL): Seat {
  return { name: at(COMPUTER_NAMES, seat % COMPUTER_NAMES.length), bot };
}

/** Computers first, and one person last. */
export function defaultSeats(count: number): Seat[] {
  return range(count).map((seat) => (seat === count - 1 ? { name: DEFAULT_NAME } : computerSeat(seat)));
}

export function peopleAt(seats: readonly Seat[]): number[] {
  return range(seats.length).filter((seat) => !at(seats, seat).bot);
}

/** A name that is safe to show anywhere. */
export function readName(place: string, input: unknown): string {
  const name = printable(readText(place, input, LIMITS.nameLength).trim().replace(/\s+/g, ' '));
  if (name === '') throw new HueboxError(`${place} is empty.`);
  return name;
}

export function readSeats(input: unknown, count: number): Seat[] {
  const seats = readList('"seats"', input, MOST_SEATS);
  if (seats.length !== count) {
    throw new HueboxError(`"seats" lists ${counted(seats.length, 'seat')}, but the game has ${count}.`);
  }
  return seats.map((seat, index) => {
    const { name, bot, ...unknown } = readFields(`Seat ${index}`, seat, ['name', 'bot']);
    return {
      name: readName(`The name of seat ${index}`, name),
      ...(bot == null ? {} : { bot: readChoice(`The bot of seat ${index}`, bot, LEVELS) }),
      ...unknown,
    };
  });
}

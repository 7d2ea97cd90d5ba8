// Seats as the parameters of a message. The message itself chooses "you" and the form of the verb.

import { allOf, msg, type Phrase } from './message.ts';

/** Stored for a person who gave no name. `displayName` translates it. */
export const DEFAULT_NAME = 'You';

/** The seats' names, and which seat is reading. */
export interface Perspective {
  readonly names: readonly string[];
  readonly you: number | null;
}

export function displayName(name: string): Phrase {
  return name === DEFAULT_NAME ? msg('seat.defaultName') : name;
}

export function seatName(names: readonly string[], seat: number): Phrase {
  const name = names[seat];
  return name === undefined ? msg('seat.numbered', { seat }) : displayName(name);
}

/** A seat that has the default name is "you" to any reader. */
function isYou({ names, you }: Perspective, seat: number): boolean {
  return seat === you || names[seat] === DEFAULT_NAME;
}

/** The seat that acts. */
export function subject(perspective: Perspective, seat: number): { name: Phrase; you: boolean } {
  return { name: seatName(perspective.names, seat), you: isYou(perspective, seat) };
}

/** The seat that is acted on. */
export function target({ names, you }: Perspective, seat: number): { target: Phrase; targetIsYou: boolean } {
  return { target: seatName(names, seat), targetIsYou: seat === you };
}

/** One or more seats that act together. `you` is true if the reader is among them. */
export function subjects(
  perspective: Perspective,
  seats: readonly number[],
): { names: Phrase; count: number; you: boolean } {
  const names = seats.map((seat, index) =>
    seat === perspective.you ? msg('seat.youInList', { first: index === 0 }) : seatName(perspective.names, seat),
  );
  return { names: allOf(names), count: seats.length, you: seats.some((seat) => isYou(perspective, seat)) };
}

import type { Voice } from './game.ts';
import { listed } from './text.ts';

/** A seat as the object of a sentence: "Iris", "you". */
export function whom({ names, you }: Voice, seat: number): string {
  return seat === you ? 'you' : (names[seat] ?? `seat ${seat}`);
}

/** Seats doing something, with the verb agreeing: "Iris plays", "You play", "Iris and you win". */
export function who(voice: Voice, seats: number | readonly number[], verb: string, singular = `${verb}s`): string {
  const all = typeof seats === 'number' ? [seats] : seats;
  const subjects = all.map((seat, index) => (index === 0 && seat === voice.you ? 'You' : whom(voice, seat)));
  // A seat that is named "You" takes the plural whoever is reading.
  return `${listed(subjects)} ${all.length > 1 || subjects[0] === 'You' ? verb : singular}`;
}

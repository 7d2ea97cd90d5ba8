import { at } from '../../core/arrays.ts';
import type { SeatStatus } from '../../session/table.ts';
import { clip, widthOf } from './screen/width.ts';

/** In the order of the browser's faces. They are ASCII, whose width is certain. */
const FACES = [':-)', '^.^', ';-)', '[:]', ':-D', '>.<', '8-)', '[^]', ';-P', '=.=', 'o.O', '[;]'];

/** Some text after a face, if there is one. */
export function withFace(text: string, face: number | undefined): string {
  return face === undefined ? text : `${at(FACES, face % FACES.length)} ${text}`;
}

/** A name of at most `width` columns, after its face if both fit. */
export function nameWithin(name: string, face: number | undefined, width: number): string {
  const named = withFace(name, face);
  return widthOf(named) <= width ? named : clip(name, width);
}

/** What the player in a seat has just said, with their face. */
export function reactionAt(seats: readonly SeatStatus[], seat: number): string | undefined {
  const { reaction, face } = at(seats, seat);
  return reaction && withFace(reaction, face);
}

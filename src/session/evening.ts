// What carries over from one game to the next, in a room and at a shared device: the tally, and the order of the seats.

import * as v from 'valibot';
import { at } from '../core/arrays.ts';
import type { Outcome } from '../core/game.ts';
import { MAX_NAME_UNITS } from '../core/names.ts';
import { printable } from '../core/text.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const EveningSchema = v.object({
  games: count,
  /** Most wins first. A row with a `member` follows that person through a change of name. */
  rows: v.array(
    v.object({
      name: v.pipe(v.string(), v.maxLength(MAX_NAME_UNITS), v.transform(printable)),
      member: v.optional(count),
      wins: count,
      points: count,
    }),
  ),
});

/** The tally of an evening's finished games. */
export type Evening = v.InferOutput<typeof EveningSchema>;

export const NEW_EVENING: Evening = { games: 0, rows: [] };

/** `players` are by seat. A shared win counts for each winner. This game's scoring orders those with equal wins. */
export function withGame(
  { games, rows: before }: Evening,
  players: readonly { readonly name: string; readonly member?: number }[],
  { winners, scores }: Outcome,
  lowerScoreWins: boolean | undefined,
): Evening {
  const rows = [...before];
  for (const [seat, { name, member }] of players.entries()) {
    const found = rows.findIndex((row) => row.member === member && (member !== undefined || row.name === name));
    const { wins = 0, points = 0 } = rows[found] ?? {};
    const row = { name, member, wins: wins + (winners.includes(seat) ? 1 : 0), points: points + at(scores, seat) };
    rows[found < 0 ? rows.length : found] = row;
  }
  const sign = lowerScoreWins ? -1 : 1;
  return {
    games: games + 1,
    rows: rows.sort((first, second) => second.wins - first.wins || sign * (second.points - first.points)),
  };
}

/** Passes the first turn on. Everybody keeps their neighbours, and so their team. */
export function turnedByOne<Seat>(seats: readonly Seat[]): Seat[] {
  return [...seats.slice(1), ...seats.slice(0, 1)];
}

// A friend's result on a daily puzzle, from their link. The latest of each date is kept.

import * as v from 'valibot';
import { presetOptions } from '../core/options.ts';
import { type GameRecord, RECORD_FORMAT } from '../core/record.ts';
import { colourMatch } from '../games/colour-match/game.ts';
import { checkRecord } from '../games/list.ts';
import { DAILY_GAME, DAILY_PRESET, dailyDate, dailySeed } from './daily.ts';
import type { SafeStore } from './safe-store.ts';
import { parseDocument } from './schemas.ts';

const FOLDER = 'challenges';
const FORMAT = 1;

const ChallengeSchema = v.object({ name: v.string(), moves: v.array(v.string()) });

export interface Challenge {
  readonly date: string;
  /** Empty if the sender gave none. */
  readonly name: string;
  readonly moves: readonly string[];
}

/** The sender's game. Throws if a move is illegal. */
export function challengeRecord({ date, name, moves }: Challenge): GameRecord {
  const options = presetOptions(colourMatch.options, DAILY_PRESET);
  const seats = name === '' ? undefined : [{ name }];
  return checkRecord({ format: RECORD_FORMAT, game: DAILY_GAME, seed: dailySeed(date), options, seats, moves });
}

export function writeChallenge(store: SafeStore, { date, name, moves }: Challenge): void {
  store.write(`${FOLDER}/${date}`, `${JSON.stringify({ format: FORMAT, name, moves })}\n`);
}

/** The challenge on the puzzle that `played` is a try at, if there is one. */
export function challengeFor(store: SafeStore, played: GameRecord): { name: string; record: GameRecord } | null {
  const date = dailyDate(played);
  if (date === null || played.options.preset !== DAILY_PRESET) return null;
  return store.read(`${FOLDER}/${date}`, (text) => {
    const record = challengeRecord({ date, ...parseDocument(store, text, FORMAT, ChallengeSchema) });
    return { name: record.seats?.[0]?.name ?? '', record };
  });
}

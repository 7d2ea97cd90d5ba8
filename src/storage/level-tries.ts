// Plays a level on this device. A try is stored after every move, apart from the past games, until the wall is clear.

import * as v from 'valibot';
import { HueboxError } from '../core/errors.ts';
import { msg } from '../core/message.ts';
import { Position } from '../core/position.ts';
import type { GameRecord } from '../core/record.ts';
import { integer, parse } from '../core/schema.ts';
import { type ColourMatch, colourMatch } from '../games/colour-match/game.ts';
import {
  DIFFICULTIES,
  type Difficulty,
  type Level,
  levelRecord,
  starsFor,
} from '../games/colour-match/levels/level.ts';
import { introOf, LEVELS } from '../games/colour-match/levels/list.ts';
import { checkRecord } from '../games/list.ts';
import { LocalTable } from '../session/local-table.ts';
import type { Profile } from './profile.ts';
import { CountSchema, parseDocument } from './schemas.ts';
import { mergeStars } from './stars.ts';

const FOLDER = 'level-tries';
const FORMAT = 1;

/** One of the numbered levels, or a fresh one. There is one fresh level of each difficulty at a time. */
export type LevelName = number | Difficulty;

const TrySchema = v.object({
  /** Only for a fresh level. */
  level: v.optional(
    v.object({
      board: v.string(),
      queue: v.string(),
      par: CountSchema,
      lives: CountSchema,
      power: v.boolean(),
      connect: v.picklist(['flood', 'lines', 'neighbours']),
    }),
  ),
  moves: v.array(v.string()),
  hadHint: v.boolean(),
});

export interface LevelTry {
  readonly name: LevelName;
  readonly level: Level;
  readonly moves: readonly string[];
  readonly hadHint: boolean;
}

export function readLevelName(text: string): LevelName {
  const difficulty = DIFFICULTIES.find((name) => name === text.trim().toLowerCase());
  return difficulty ?? parse(integer(1, LEVELS.length), text, msg('place.level'));
}

export function recordOfTry({ name, level, moves, hadHint }: LevelTry): GameRecord {
  return { ...levelRecord(level, `level-${name}`), ...(hadHint && { assisted: true }), moves };
}

function readTry({ store }: Profile, name: LevelName): LevelTry | null {
  return store.read(`${FOLDER}/${name}`, (text) => {
    const { level: fresh, ...progress } = parseDocument(store, text, FORMAT, TrySchema);
    const level = typeof name === 'number' ? LEVELS[name - 1] : fresh;
    if (!level) throw new HueboxError(msg('input.invalid', { place: '"level"' }));
    const stored = { name, level, ...progress };
    checkRecord(recordOfTry(stored));
    return stored;
  });
}

/** A new try on the same wall. */
export function restarted(before: LevelTry): LevelTry {
  return { ...before, moves: [], hadHint: false };
}

/** Makes way for a new fresh level, unless the player is in the middle of the last one. */
export function dropIdleTry(profile: Profile, name: Difficulty): void {
  const stored = readTry(profile, name);
  const isIdle = stored && (stored.moves.length === 0 || Position.of(colourMatch, recordOfTry(stored)).isOver);
  if (isIdle) profile.store.remove(`${FOLDER}/${name}`);
}

/** The try in progress, or a new one. A fresh level is made on another thread. */
export async function findTry(profile: Profile, name: LevelName): Promise<LevelTry> {
  const { runTask, freshSeed } = profile.platform;
  const stored = readTry(profile, name);
  if (stored) return Position.of(colourMatch, recordOfTry(stored)).isOver ? restarted(stored) : stored;
  const level =
    typeof name === 'number'
      ? (LEVELS[name - 1] as Level)
      : await runTask('freshLevel', { difficulty: name, seed: freshSeed() });
  return { name, level, moves: [], hadHint: false };
}

export function openTry({ store, platform }: Profile, first: LevelTry): LocalTable<ColourMatch> {
  const { name, level } = first;
  const { clock, runTask } = platform;
  const key = `${FOLDER}/${name}`;
  const isNumbered = typeof name === 'number';
  return new LocalTable(
    colourMatch,
    { ...recordOfTry(first), seedKnown: true },
    {
      clock,
      runTask,
      pace: 0,
      goal: () => ({ level: { par: level.par, intro: isNumbered ? introOf(name) : msg('levels.freshIntro') } }),
      findHint: (moves) => runTask('levelHint', { level, moves }),
      save({ moves, assisted }, position) {
        const hadHint = assisted === true;
        const isCleared = (position as Position<ColourMatch>).view(0).reason === 'cleared';
        if (isCleared && isNumbered) mergeStars(store, { [name]: starsFor(level, moves.length, hadHint) });
        if (isCleared) platform.keepData?.();
        if (isCleared || (isNumbered && moves.length === 0 && !hadHint)) store.remove(key);
        else
          store.write(
            key,
            `${JSON.stringify({ format: FORMAT, level: isNumbered ? undefined : level, moves, hadHint })}\n`,
          );
      },
    },
  );
}

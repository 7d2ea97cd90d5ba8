// What makes a game a daily puzzle, and the dates of the calendar.

import { formatRules } from '../core/options.ts';
import type { GameRecord } from '../core/record.ts';
import { colourMatch } from '../games/colour-match/game.ts';

export const DAILY_GAME = colourMatch.name;
export const DAILY_PRESET = 'daily';
/** The first release's dailies have this preset. */
const OLD_DAILY_PRESET = 'classic';

/** YYYY-MM-DD on the player's own calendar. */
export function calendarDate(time: number): string {
  const date = new Date(time);
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

const DAY = 86_400_000;

/** Dates are counted in UTC, where every day is as long as any other. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function dailySeed(date: string): string {
  return `daily-${date}`;
}

/** The date whose puzzle this game or score is, if any. The seed alone is not enough: the rules must be the daily's. */
export function dailyDate(played: Pick<GameRecord, 'game' | 'seed' | 'options' | 'start'>): string | null {
  const { game, seed, options, start } = played;
  const date = seed.slice(dailySeed('').length);
  if (game !== DAILY_GAME || start || seed !== dailySeed(date) || !isDate(date)) return null;
  const hasPreset = options.preset === DAILY_PRESET || options.preset === OLD_DAILY_PRESET;
  return hasPreset && formatRules(colourMatch.options, options).length === 0 ? date : null;
}

/** The daily puzzle is this game, with its default options. */
export const DAILY_GAME = 'colour-match';

/** YYYY-MM-DD on the player's own calendar. */
export function calendarDate(time: number): string {
  const date = new Date(time);
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

export function dailySeed(time: number): string {
  return `daily-${calendarDate(time)}`;
}

/** The date of the daily puzzle that has this seed, if one does. */
export function dailyDate(seed: string): string | null {
  return /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1] ?? null;
}

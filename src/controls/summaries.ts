import type { Game } from '../engine/game.ts';
import { describeOptions } from '../engine/options.ts';
import { peopleAt } from '../engine/seats.ts';
import { counted, grouped } from '../engine/text.ts';
import { who } from '../engine/voice.ts';
import { findGame } from '../games/catalog.ts';
import { calendarDate, dailyDate } from '../storage/daily.ts';
import type { Save } from '../storage/saves.ts';
import { highScores, readScores, type Statistics } from '../storage/scores.ts';
import type { Shelf } from '../storage/shelf.ts';

/** The menus name the card game by its rules too. */
export function menuTitle({ name, title }: Game): string {
  return name === 'last-card' ? `${title} (UNO rules)` : title;
}

export function localDate(timestamp: string | undefined): string {
  return timestamp ? calendarDate(Date.parse(timestamp)) : '';
}

/** Undefined for any game but a daily puzzle. */
export function dailyLabel({ seed, seedKnown }: Save): string | undefined {
  const date = dailyDate(seed);
  return date ? `daily ${date}${seedKnown ? ', not ranked' : ''}` : undefined;
}

/** The rules of a saved game in a few words. */
export function variantOf(save: Save): string {
  return dailyLabel(save) ?? describeOptions(findGame(save.game).options, save.options);
}

/** How a saved game stands: "Iris won", "5,370 points", "unfinished, 12 moves". */
export function resultOf({ outcome, seats = [], moves, assisted }: Save): string {
  const help = assisted ? ', assisted' : '';
  if (!outcome) return `unfinished, ${counted(moves.length, 'move')}${help}`;
  if (outcome.winners.length === 0) return counted(outcome.scores[0] ?? 0, 'point') + help;
  return who({ names: seats.map(({ name }) => name), you: null }, outcome.winners, 'won', 'won') + help;
}

/** A finished game's place among the high scores, or why it has none. */
export function standingOf(shelf: Shelf, { id, game, assisted, seedKnown, seats = [] }: Save): string | null {
  if (peopleAt(seats).length !== 1) return null;
  if (assisted) return 'Assisted, so not ranked.';
  if (seedKnown) return 'A known seed, so not ranked.';
  const places = highScores(findGame(game), readScores(shelf)).map(({ best }) =>
    best.findIndex((score) => score.id === id),
  );
  const place = Math.max(-1, ...places);
  if (place < 0) return null;
  return place === 0 ? 'A new high score!' : `Number ${place + 1} in your high scores.`;
}

export function describeStatistics({ games, meanScore, wins }: Statistics): string {
  if (games === 0) return 'No finished games yet.';
  if (!wins) return `${counted(games, 'game')}, mean score ${grouped(meanScore)}.`;
  return `${counted(games, 'game')}, ${counted(wins.count, 'win')}. Streak ${wins.streak}, best streak ${wins.bestStreak}.`;
}

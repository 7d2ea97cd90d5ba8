import { colourMatch } from '../colour-match/game.ts';
import type { Game } from '../engine/game.ts';
import { parseJson } from '../engine/json.ts';
import { Position } from '../engine/position.ts';
import { type GameRecord, gameNamed, readRecord } from '../engine/record.ts';
import { lastCard } from '../last-card/game.ts';

/** The one list of games. */
export const GAMES: readonly Game[] = [lastCard, colourMatch];

export function findGame(name: unknown): Game {
  return gameNamed(GAMES, name);
}

export function positionOf(record: GameRecord, length?: number): Position {
  return Position.of(findGame(record.game), record, length);
}

/** A record from outside, with every move checked and put in its one spelling. */
export function checkRecord(input: unknown): GameRecord {
  const record = readRecord(GAMES, input);
  return { ...record, moves: positionOf(record).moveTexts() };
}

export function parseRecord(text: string): GameRecord {
  return checkRecord(parseJson(text));
}

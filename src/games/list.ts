import type { GameAi } from '../core/bot.ts';
import type { Game, GameTypes } from '../core/game.ts';
import { Position } from '../core/position.ts';
import { type GameRecord, gameNamed, readRecord } from '../core/record.ts';
import { colourMatch } from './colour-match/game.ts';
import { lastCard } from './last-card/game.ts';

interface Entry<T extends GameTypes> {
  readonly game: Game<T>;
  loadAi(): Promise<{ ai: GameAi<T> }>;
}

function entry<T extends GameTypes>(game: Game<T>, loadAi: Entry<T>['loadAi']): Entry<T> {
  return { game, loadAi };
}

const LIST = [
  entry(lastCard, () => import('./last-card/bots/ai.ts')),
  entry(colourMatch, () => import('./colour-match/bots/ai.ts')),
] as const;

type TypesOf<One> = One extends Entry<infer T> ? T : never;

/** Each game's types, by its name. A front end maps over this, so a game that it lacks is a compile error. */
export type TypesByGame = { [T in TypesOf<(typeof LIST)[number]> as T['name']]: T };

export type GameName = keyof TypesByGame;

/** The first is the default. */
export const GAMES: readonly Game[] = LIST.map(({ game }) => game);

export function findGame(name: unknown): Game {
  return gameNamed(GAMES, name);
}

export async function loadAi(game: Game): Promise<GameAi> {
  const { ai } = await (LIST.find((one) => one.game === game) as Entry<GameTypes>).loadAi();
  return ai;
}

export function positionOf(record: GameRecord, length?: number): Position {
  return Position.of(findGame(record.game), record, length);
}

/** Validates a record from outside, every move included, and puts its moves in canonical notation. */
export function checkRecord(input: unknown): GameRecord {
  const record = readRecord(GAMES, input);
  return { ...record, moves: positionOf(record).moveTexts() };
}

import { at } from '../core/arrays.ts';
import type { BotLevel } from '../core/bot.ts';
import { LIMITS } from '../core/limits.ts';
import { resolveOptions } from '../core/options.ts';
import { Position } from '../core/position.ts';
import { findGame, loadAi } from '../games/list.ts';
import { type Batch, type GameSetup, setupsOf } from './plan.ts';
import { type RecordedGame, recordedGame } from './recording.ts';
import { addGame, emptyTally, playedGame, type Tally } from './tally.ts';

/** A recorded batch gives its games, and any other their tally. */
export type BatchResult = { readonly tally: Tally } | { readonly games: readonly RecordedGame[] };

/** Plays batches, several at a time. */
export interface BatchRunner {
  run(batch: Batch): Promise<BatchResult>;
  close(): Promise<void>;
}

/** Plays a batch of built-in bots on this thread. */
async function playGames(batch: Batch, onGame: (setup: GameSetup, position: Position) => void): Promise<void> {
  const { plan, isRecorded } = batch;
  const game = findGame(plan.game);
  const ai = await loadAi(game);
  // Options from another thread are a copy. Resolving gives the one object that the rules' tables are kept for.
  const options = resolveOptions(game.options, plan.options);
  const bots = plan.bots.map((level) => ai.bots[level as BotLevel]);
  const needsEvents = bots.some((bot) => bot.usesEvents);
  const seatings = bots.map((_, rotation) => [...bots.slice(rotation), ...bots.slice(0, rotation)]);
  for (const setup of setupsOf({ ...batch, plan: { ...plan, options } })) {
    const position = new Position(game, setup, needsEvents);
    position.playOut(at(seatings, setup.rotation), LIMITS.moves, isRecorded);
    onGame(setup, position);
  }
}

export async function playBatch(batch: Batch): Promise<Tally> {
  const tally = emptyTally(batch.plan);
  await playGames(batch, (setup, position) => addGame(tally, playedGame(setup, position)));
  return tally;
}

export async function recordBatch(batch: Batch): Promise<RecordedGame[]> {
  const games: RecordedGame[] = [];
  await playGames(batch, (setup, position) => games.push(recordedGame(batch.plan, setup, position)));
  return games;
}

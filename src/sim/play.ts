import { at } from '../core/arrays.ts';
import type { BotLevel } from '../core/bot.ts';
import { HueboxError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { msg } from '../core/message.ts';
import { resolveOptions } from '../core/options.ts';
import { Position } from '../core/position.ts';
import { findGame, loadAi } from '../games/list.ts';
import { type Batch, type GameSetup, setupsOf } from './plan.ts';
import { addGame, emptyTally, type Tally } from './tally.ts';

/** Plays batches, several at a time. */
export interface BatchRunner {
  run(batch: Batch): Promise<Tally>;
  close(): Promise<void>;
}

export function checkMoveLimit(position: Position, { number }: GameSetup): void {
  if (position.length < LIMITS.moves) return;
  throw new HueboxError(msg('sim.gameTooLong', { game: number + 1, limit: LIMITS.moves }));
}

/** Plays a batch of built-in bots on this thread. */
export async function playBatch({ plan, first, end }: Batch): Promise<Tally> {
  const game = findGame(plan.game);
  const ai = await loadAi(game);
  // Options from another thread are a copy. Resolving gives the one object that the rules' tables are kept for.
  const batch = { plan: { ...plan, options: resolveOptions(game.options, plan.options) }, first, end };
  const bots = plan.bots.map((level) => ai.bots[level as BotLevel]);
  const needsEvents = bots.some((bot) => bot.usesEvents);
  const seatings = bots.map((_, rotation) => [...bots.slice(rotation), ...bots.slice(0, rotation)]);
  const tally = emptyTally(plan);
  for (const setup of setupsOf(batch)) {
    const position = new Position(game, setup, needsEvents);
    position.playOut(at(seatings, setup.rotation), LIMITS.moves);
    if (!position.isOver) checkMoveLimit(position, setup);
    addGame(tally, setup, position);
  }
  return tally;
}

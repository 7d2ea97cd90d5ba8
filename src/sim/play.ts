import { at } from '../core/arrays.ts';
import type { Bot, BotLevel } from '../core/bot.ts';
import { HueboxError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { msg } from '../core/message.ts';
import { resolveOptions } from '../core/options.ts';
import { Position, seatsToAsk } from '../core/position.ts';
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

function ask(position: Position, bots: readonly Bot[], seat: number, legal: object[]): object | null {
  return (bots[seat] as Bot).choose(position.observe(seat, legal), position.botRng(seat));
}

/** The move of the first bot that wants to make one; the one on turn is asked last. */
function raceMove(position: Position, bots: readonly Bot[]): object | null {
  for (const seat of seatsToAsk(position)) {
    const move = ask(position, bots, seat, position.legalMoves(seat));
    if (move) return move;
  }
  return null;
}

function turnMove(position: Position, bots: readonly Bot[], turn: number): object | null {
  const legal = position.legalMoves(turn);
  return legal.length === 1 ? (legal[0] as object) : ask(position, bots, turn, legal);
}

function playToEnd(position: Position, bots: readonly Bot[], setup: GameSetup): void {
  for (let turn = position.turn; turn !== null; turn = position.turn) {
    checkMoveLimit(position, setup);
    position.advance((position.raceIsOpen ? raceMove(position, bots) : turnMove(position, bots, turn)) as object);
  }
}

/** Plays a batch of built-in bots on this thread. */
export async function playBatch({ plan, first, end }: Batch): Promise<Tally> {
  const game = findGame(plan.game);
  const ai = await loadAi(game);
  // Re-resolve the options: strings from another thread are not interned, so they compare slowly.
  const batch = { plan: { ...plan, options: resolveOptions(game.options, plan.options) }, first, end };
  const bots = plan.bots.map((level) => ai.bots[level as BotLevel]);
  const needsEvents = bots.some((bot) => bot.usesEvents);
  const seatings = bots.map((_, rotation) => [...bots.slice(rotation), ...bots.slice(0, rotation)]);
  const tally = emptyTally(plan);
  for (const setup of setupsOf(batch)) {
    const position = new Position(game, setup, needsEvents);
    playToEnd(position, at(seatings, setup.rotation), setup);
    addGame(tally, setup, position);
  }
  return tally;
}

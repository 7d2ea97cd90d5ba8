import type { Bot, Level } from '../engine/bot.ts';
import { HueboxError } from '../engine/errors.ts';
import { LIMITS } from '../engine/limits.ts';
import { Position, seatsToAsk } from '../engine/position.ts';
import { grouped } from '../engine/text.ts';
import { brainOf } from '../games/brains.ts';
import { findGame } from '../games/catalog.ts';
import { type Batch, type Bout, boutsOf } from './plan.ts';
import { emptyTally, enter, type Tally } from './tally.ts';

export function checkLength(position: Position, { number }: Bout): void {
  if (position.length < LIMITS.moves) return;
  throw new HueboxError(
    `Game ${grouped(number + 1)} has not ended after ${grouped(LIMITS.moves)} moves, the limit. Try other rules or bots.`,
  );
}

/** Says whether the bot moved. */
function offerMove(position: Position, bots: readonly Bot[], { shift }: Bout, seat: number): boolean {
  const bot = bots[(seat + shift) % bots.length] as Bot;
  const move = bot.choose(position.sight(seat), position.botChance(seat));
  if (move) position.advance(move);
  return move !== null;
}

function playToEnd(position: Position, bots: readonly Bot[], bout: Bout): void {
  for (let turn = position.turn; turn !== null; turn = position.turn) {
    checkLength(position, bout);
    if (!position.raceIsOpen) offerMove(position, bots, bout, turn);
    else for (const seat of seatsToAsk(position)) if (offerMove(position, bots, bout, seat)) break;
  }
}

/** Plays a batch among our own bots, on this thread. */
export function playBatch(batch: Batch): Tally {
  const game = findGame(batch.plan.game);
  const bots = batch.plan.entrants.map((level) => brainOf(game).bots[level as Level]);
  const listening = bots.some((bot) => bot.remembers);
  const tally = emptyTally(batch.plan);
  for (const bout of boutsOf(batch)) {
    const position = new Position(game, bout, listening);
    playToEnd(position, bots, bout);
    enter(tally, bout, position);
  }
  return tally;
}

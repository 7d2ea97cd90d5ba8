import type { Bot, Level } from '../engine/bot.ts';
import { HueboxError } from '../engine/errors.ts';
import { LIMITS } from '../engine/limits.ts';
import { at } from '../engine/lists.ts';
import { resolveOptions } from '../engine/options.ts';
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

function ask(position: Position, bots: readonly Bot[], seat: number, legal: object[]): object | null {
  return (bots[seat] as Bot).choose(position.sight(seat, legal), position.botChance(seat));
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

function playToEnd(position: Position, bots: readonly Bot[], bout: Bout): void {
  for (let turn = position.turn; turn !== null; turn = position.turn) {
    checkLength(position, bout);
    position.advance((position.raceIsOpen ? raceMove(position, bots) : turnMove(position, bots, turn)) as object);
  }
}

/** Plays a batch among our own bots, on this thread. */
export function playBatch({ plan, first, end }: Batch): Tally {
  const game = findGame(plan.game);
  // Text that came from another thread is compared letter by letter; the table's own words are compared at a glance.
  const batch = { plan: { ...plan, options: resolveOptions(game.options, plan.options) }, first, end };
  const bots = batch.plan.entrants.map((level) => brainOf(game).bots[level as Level]);
  const listening = bots.some((bot) => bot.remembers);
  const seatings = bots.map((_, shift) => [...bots.slice(shift), ...bots.slice(0, shift)]);
  const tally = emptyTally(batch.plan);
  for (const bout of boutsOf(batch)) {
    const position = new Position(game, bout, listening);
    playToEnd(position, at(seatings, bout.shift), bout);
    enter(tally, bout, position);
  }
  return tally;
}

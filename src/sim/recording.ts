// Simulated games as records.

import { at, range } from '../core/arrays.ts';
import { withDistinctNames } from '../core/names.ts';
import type { Position } from '../core/position.ts';
import { type GameRecord, RECORD_FORMAT } from '../core/record.ts';
import { type Seat, STAND_IN } from '../core/seats.ts';
import { type BotSpec, botName, isBuiltIn, tableName } from './bots.ts';
import type { GameSetup, Plan } from './plan.ts';
import { type PlayedGame, playedGame } from './tally.ts';

export interface RecordedGame extends PlayedGame {
  /** Its record as JSON, with a newline. */
  readonly line: string;
}

function seatFor(bot: BotSpec): Seat {
  return isBuiltIn(bot) ? { name: bot, bot } : { name: tableName(bot), bot: STAND_IN, outsideBot: true };
}

/** `seated` has the bot in each seat. */
export function recordOf({ seed, options }: GameSetup, position: Position, seated: readonly BotSpec[]): GameRecord {
  const seats = withDistinctNames(seated.map(seatFor));
  return { format: RECORD_FORMAT, game: position.game.name, seed, options, seats, moves: position.moveTexts() };
}

export function botsBySeat({ bots }: Plan, { rotation }: GameSetup, { seatCount }: Position): BotSpec[] {
  return range(seatCount).map((seat) => at(bots, (seat + rotation) % bots.length));
}

export function recordedGame(plan: Plan, setup: GameSetup, position: Position): RecordedGame {
  const seated = botsBySeat(plan, setup, position);
  const record = {
    ...recordOf(setup, position, seated),
    number: setup.number + 1,
    table: plan.table,
    bots: seated.map(botName),
    outcome: position.outcome(),
    ...(!position.isOver && { unfinished: true }),
  };
  return { ...playedGame(setup, position), line: `${JSON.stringify(record)}\n` };
}

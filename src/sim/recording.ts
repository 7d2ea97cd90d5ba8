// Simulated games as records.

import { at, range } from '../core/arrays.ts';
import type { Position } from '../core/position.ts';
import { type GameRecord, RECORD_FORMAT } from '../core/record.ts';
import { botName } from './bots.ts';
import type { GameSetup, Plan } from './plan.ts';
import { type PlayedGame, playedGame } from './tally.ts';

export interface RecordedGame extends PlayedGame {
  /** Its record as JSON, with a newline. */
  readonly line: string;
}

export function recordOf({ seed, options }: GameSetup, position: Position): GameRecord {
  return { format: RECORD_FORMAT, game: position.game.name, seed, options, moves: position.moveTexts() };
}

export function recordedGame({ bots, table }: Plan, setup: GameSetup, position: Position): RecordedGame {
  const record = {
    ...recordOf(setup, position),
    number: setup.number + 1,
    table,
    bots: range(position.seatCount).map((seat) => botName(at(bots, (seat + setup.rotation) % bots.length))),
    outcome: position.outcome(),
    ...(!position.isOver && { unfinished: true }),
  };
  return { ...playedGame(setup, position), line: `${JSON.stringify(record)}\n` };
}

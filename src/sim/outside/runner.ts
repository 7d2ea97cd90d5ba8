import { at, range } from '../../core/arrays.ts';
import { HueboxError } from '../../core/errors.ts';
import { type Message, msg } from '../../core/message.ts';
import { Position, seatsToAsk } from '../../core/position.ts';
import { type GameRecord, RECORD_FORMAT } from '../../core/record.ts';
import { findGame } from '../../games/list.ts';
import { workerTaskRunner } from '../../platform/node/task-runner.ts';
import { botRequest } from '../../session/bot-request.ts';
import type { TaskRunner } from '../../session/task-runner.ts';
import { type BotSpec, isBuiltIn, type OutsideBot } from '../bots.ts';
import { type Batch, type GameSetup, setupsOf } from '../plan.ts';
import { type BatchRunner, checkMoveLimit } from '../play.ts';
import { addGame, emptyTally, type Tally } from '../tally.ts';
import { BotProcess } from './bot-process.ts';
import { BotFault } from './protocol.ts';

/** A bot's fault ended a simulated game. The record ends at the position that the bot was asked about. */
export class GameAbortedError extends HueboxError {
  readonly record: GameRecord;

  constructor(detail: Message, record: GameRecord) {
    super(detail);
    this.record = record;
  }
}

/** Plays one game at a time, with its own process for each outside bot. */
class SerialRunner implements BatchRunner {
  readonly #runTask: TaskRunner;
  readonly #processes = new Map<OutsideBot, BotProcess>();
  #lastBatch: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(runTask: TaskRunner) {
    this.#runTask = runTask;
  }

  run(batch: Batch): Promise<Tally> {
    const tally = this.#lastBatch.then(() => this.#play(batch));
    this.#lastBatch = tally;
    return tally;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#processes.values()].map((child) => child.close()));
  }

  async #play(batch: Batch): Promise<Tally> {
    const { game, bots } = batch.plan;
    const tally = emptyTally(batch.plan);
    for (const setup of setupsOf(batch)) {
      const position = new Position(findGame(game), setup);
      while (!position.isOver) await this.#move(position, bots, setup);
      addGame(tally, setup, position);
    }
    return tally;
  }

  async #move(position: Position, bots: readonly BotSpec[], setup: GameSetup): Promise<void> {
    checkMoveLimit(position, setup);
    for (const seat of seatsToAsk(position)) {
      // Ends the batch. Nothing awaits its result after `close`.
      if (this.#isClosed) throw new Error('The runner is closed.');
      const move = await this.#ask(at(bots, (seat + setup.rotation) % bots.length), position, seat, setup);
      if (move) return position.advance(move);
    }
  }

  async #ask(bot: BotSpec, position: Position, seat: number, setup: GameSetup): Promise<object | null> {
    if (isBuiltIn(bot)) {
      const move = await this.#runTask('move', { request: botRequest(position, seat), level: bot });
      return move === null ? null : position.game.parseMove(move);
    }
    const child = this.#processes.get(bot) ?? new BotProcess(bot);
    this.#processes.set(bot, child);
    try {
      return await child.choose(position, seat);
    } catch (error) {
      if (!(error instanceof BotFault)) throw error;
      const { seed, options, number } = setup;
      const fault = error.describe(msg('bot.namedInSeat', { name: bot.name, seat }));
      const detail = msg('bot.fault.inGame', { game: number + 1, move: position.length + 1, fault });
      const record = { format: RECORD_FORMAT, game: position.game.name, seed, options, moves: position.moveTexts() };
      throw new GameAbortedError(detail, record);
    }
  }
}

/** Applies the rules on this thread. Outside bots run in child processes, and `hard` on worker threads. */
export function outsideBotRunner(threads: number): BatchRunner {
  const runTask = workerTaskRunner(threads);
  const runners = range(threads).map(() => new SerialRunner(runTask));
  let batches = 0;
  return {
    run: (batch) => at(runners, batches++ % threads).run(batch),
    close: async () => {
      await Promise.all(runners.map((runner) => runner.close()));
    },
  };
}

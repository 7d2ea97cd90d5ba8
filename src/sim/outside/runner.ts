import { at, range } from '../../core/arrays.ts';
import type { BotLevel, GameAi } from '../../core/bot.ts';
import { HueboxError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { type Message, msg } from '../../core/message.ts';
import { Position, seatsToAsk } from '../../core/position.ts';
import type { GameRecord } from '../../core/record.ts';
import { findGame, loadAi } from '../../games/list.ts';
import { workerTaskRunner } from '../../platform/node/task-runner.ts';
import { botRequest } from '../../session/bot-request.ts';
import type { TaskRunner } from '../../session/task-runner.ts';
import { type BotSpec, botName, isBuiltIn, type OutsideBot } from '../bots.ts';
import { type Batch, type GameSetup, type Plan, setupsOf } from '../plan.ts';
import type { BatchResult, BatchRunner } from '../play.ts';
import { botsBySeat, type RecordedGame, recordedGame, recordOf } from '../recording.ts';
import { addGame, emptyTally, playedGame } from '../tally.ts';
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

/** Awaits a bot's answer, and turns its fault into an error that names the bot and the game. */
async function blaming<Answer>(
  bots: readonly BotSpec[],
  seat: number,
  setup: GameSetup,
  position: Position,
  answer: Answer,
): Promise<Awaited<Answer>> {
  try {
    return await answer;
  } catch (error) {
    if (!(error instanceof BotFault)) throw error;
    const fault = error.describe(msg('bot.namedInSeat', { name: botName(at(bots, seat)), seat }));
    const game = setup.number + 1;
    const detail = position.isOver
      ? msg('bot.fault.afterGame', { game, fault })
      : msg('bot.fault.inGame', { game, move: position.length + 1, fault });
    throw new GameAbortedError(detail, recordOf(setup, position, bots));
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

  run(batch: Batch): Promise<BatchResult> {
    const result = this.#lastBatch.then(() => this.#play(batch));
    this.#lastBatch = result;
    return result;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#processes.values()].map((child) => child.close()));
  }

  async #play(batch: Batch): Promise<BatchResult> {
    const { plan, isRecorded } = batch;
    const tally = emptyTally(plan);
    const games: RecordedGame[] = [];
    for (const setup of setupsOf(batch)) {
      const position = await this.#playGame(plan, setup);
      if (isRecorded) games.push(recordedGame(plan, setup, position));
      else addGame(tally, playedGame(setup, position));
    }
    return isRecorded ? { games } : { tally };
  }

  async #playGame(plan: Plan, setup: GameSetup): Promise<Position> {
    const position = new Position(findGame(plan.game), setup);
    const bots = botsBySeat(plan, setup, position);
    const ai = await loadAi(position.game);
    while (!position.isOver && position.length < LIMITS.moves) await this.#move(position, ai, bots, setup);
    for (const [seat, bot] of bots.entries()) {
      if (isBuiltIn(bot)) continue;
      await blaming(bots, seat, setup, position, this.#processes.get(bot)?.finish(position, seat));
    }
    return position;
  }

  async #move(position: Position, ai: GameAi, bots: readonly BotSpec[], setup: GameSetup): Promise<void> {
    for (const seat of seatsToAsk(position)) {
      // Ends the batch. Nothing awaits its result after `close`.
      if (this.#isClosed) throw new Error('The runner is closed.');
      const bot = at(bots, seat);
      const move = isBuiltIn(bot)
        ? await this.#askBuiltIn(ai, bot, position, seat)
        : await blaming(bots, seat, setup, position, this.#processOf(bot).choose(position, seat));
      if (move) return position.advance(move);
    }
  }

  async #askBuiltIn(ai: GameAi, level: BotLevel, position: Position, seat: number): Promise<object | null> {
    // A request would copy all the round's events at every move.
    if (level !== 'hard') return ai.bots[level].choose(position.observe(seat), position.botRng(seat));
    const move = await this.#runTask('move', { request: botRequest(position, seat), level });
    return move === null ? null : position.game.parseMove(move);
  }

  #processOf(bot: OutsideBot): BotProcess {
    const child = this.#processes.get(bot) ?? new BotProcess(bot);
    this.#processes.set(bot, child);
    return child;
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

import { HueboxError } from '../../core/errors.ts';
import { type Message, msg } from '../../core/message.ts';
import type { Position } from '../../core/position.ts';
import type { Seat } from '../../core/seats.ts';
import { format } from '../../messages/translator.ts';
import { warn } from '../../platform/node/output.ts';
import { type BotRequest, questionOf } from '../../session/bot-request.ts';
import type { TaskInput, TaskRunner } from '../../session/task-runner.ts';
import type { OutsideBot } from '../../sim/bots.ts';
import type { OutsideBots } from '../../storage/local-session.ts';
import type { SafeStore } from '../../storage/safe-store.ts';
import { HeldOutput } from './held-output.ts';
import { RunningBot } from './running-bot.ts';

/** The outside bots of the games on this device. One that fails leaves its seat to the stand-in until the next game. */
export class SeatedBots implements OutsideBots {
  /** By the name of the seat, since seats turn from game to game. */
  readonly #bots: ReadonlyMap<string, OutsideBot>;
  readonly #running = new Map<string, RunningBot>();
  readonly #store: SafeStore;
  readonly #output: HeldOutput | undefined;
  readonly #isFullScreen: boolean;
  #games = 0;
  #isClosed = false;

  constructor(bots: ReadonlyMap<string, OutsideBot>, store: SafeStore, isFullScreen: boolean) {
    this.#bots = bots;
    this.#store = store;
    this.#isFullScreen = isFullScreen;
    this.#output = isFullScreen && process.stderr.isTTY ? new HeldOutput() : undefined;
    this.#startMissing();
  }

  /** Rejects if a program could not be started. */
  async started(): Promise<void> {
    await Promise.all([...this.#running.values()].map((bot) => bot.started()));
  }

  sitDown(seats: readonly Seat[], runTask: TaskRunner): TaskRunner {
    this.#games++;
    this.#startMissing();
    const move = async (input: TaskInput<'move'>): Promise<string | null> => {
      const answer = await this.#ask(seats[input.request.seat]?.name ?? '', input.request);
      return answer === undefined ? runTask('move', input) : answer;
    };
    return ((task, input) => (task === 'move' ? move(input as TaskInput<'move'>) : runTask(task, input))) as TaskRunner;
  }

  finish(seats: readonly Seat[], position: Position): void {
    for (const [seat, { name }] of seats.entries()) {
      const bot = this.#running.get(name);
      const [view, events] = [position.view(seat), position.seenBy(seat)];
      bot
        ?.tell({ game: position.game.name, seat, outcome: position.outcome(), view, events })
        .catch((error: unknown) => {
          if (!(error instanceof HueboxError)) throw error;
          this.#dismiss(name, bot, error.detail);
        });
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#running.values()].map((bot) => bot.close()));
  }

  #startMissing(): void {
    for (const [name, bot] of this.#bots) {
      if (!this.#running.has(name)) this.#running.set(name, new RunningBot(bot, this.#output?.descriptor));
    }
  }

  /** Undefined where no bot is running for the seat. */
  async #ask(name: string, request: BotRequest): Promise<string | null | undefined> {
    const bot = this.#running.get(name);
    try {
      return await bot?.choose(questionOf(request));
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      // Closing ends a bot that is still thinking, which is no fault of its own.
      if (bot && !this.#isClosed) this.#dismiss(name, bot, msg('cli.play.botFailed', { fault: error.detail }));
      return undefined;
    }
  }

  #dismiss(name: string, bot: RunningBot, notice: Message): void {
    if (this.#running.get(name) !== bot) return;
    this.#running.delete(name);
    void bot.close();
    this.#store.notify(notice, `bot ${this.#games} ${name}`);
    // A full screen shows a notice only until the next key.
    if (this.#output) this.#output.add(format(notice));
    else if (this.#isFullScreen) warn(format(notice));
  }
}

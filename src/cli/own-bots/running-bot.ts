import { onExit } from 'signal-exit';
import { HueboxError } from '../../core/errors.ts';
import { type Message, msg } from '../../core/message.ts';
import { quote } from '../../core/text.ts';
import { findGame } from '../../games/list.ts';
import { errorText } from '../../messages/translator.ts';
import type { Question, Result } from '../../session/bot-request.ts';
import type { OutsideBot } from '../../sim/bots.ts';
import { BotProcess } from '../../sim/outside/bot-process.ts';
import { BotFault } from '../../sim/outside/protocol.ts';

/** The legal move that an answer names. The game may have moved on, so only the question can tell. */
function checkedMove({ game: name, legal }: Question, text: string | null): string | null {
  if (text === null) return null;
  const game = findGame(name);
  try {
    const move = game.formatMove(game.parseMove(text));
    if (legal.includes(move)) return move;
    throw new HueboxError(msg('bot.notListed'));
  } catch (error) {
    // The refusal is shown in brackets inside another sentence, so it loses its full stop.
    const cause = errorText(error).replace(/\p{Sentence_Terminal}$/u, '');
    throw new BotFault((bot) => msg('bot.fault.illegalMove', { bot, move: quote(text), cause }));
  }
}

/** An outside bot at a table with people, who may move while it thinks. Its faults are HueboxErrors that name it. */
export class RunningBot {
  readonly #name: string;
  readonly #process: BotProcess;
  readonly #removeExitHook: () => void;
  #queue: Promise<unknown> = Promise.resolve();
  #told: Promise<unknown> = Promise.resolve();

  constructor(bot: OutsideBot, stderr?: number) {
    this.#name = bot.name;
    this.#process = new BotProcess(bot, stderr);
    // A signal skips the `exit` event, at which the process is otherwise killed.
    this.#removeExitHook = onExit(() => this.#process.kill());
  }

  started(): Promise<void> {
    return this.#enqueue(() => this.#process.started());
  }

  /** A legal move, or null where the bot declines to move out of turn. Questions wait for those before them. */
  choose(question: Question): Promise<string | null> {
    return this.#enqueue(async () => checkedMove(question, await this.#process.answer(question)));
  }

  /** Sends a game's result, if the bot has asked for those. */
  tell(result: Result): Promise<void> {
    const told = this.#enqueue(() => this.#process.tell(result));
    this.#told = this.#queue;
    return told;
  }

  /** Waits for a result to be taken in, but not for a move. */
  async close(): Promise<void> {
    await this.#told;
    await this.#process.close();
    this.#removeExitHook();
  }

  #enqueue<Value>(task: () => Promise<Value>): Promise<Value> {
    const result = this.#queue.then(task).catch((error: unknown) => {
      throw error instanceof BotFault ? new HueboxError(this.#describe(error)) : error;
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  #describe(fault: BotFault): Message {
    return fault.describe(msg('bot.named', { name: this.#name }));
  }
}

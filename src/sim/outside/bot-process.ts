import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { isDeepStrictEqual } from 'node:util';
import { HueboxError } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import type { EventMark, Position } from '../../core/position.ts';
import { quote } from '../../core/text.ts';
import { errorText } from '../../messages/translator.ts';
import { systemCause } from '../../platform/node/system-error.ts';
import { type Question, questionFor, type Result } from '../../session/bot-request.ts';
import type { OutsideBot } from '../bots.ts';
import { BotFault, checkAcknowledgement, LineReader, type Requests, readAnswer, readRequests } from './protocol.ts';

/** In its own process group a bot does not get the terminal's Ctrl-C, and can be killed with its children. */
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** How long a bot gets to exit after its input is closed, in milliseconds. */
const EXIT_TIMEOUT = 1000;

function checkMove(position: Position, seat: number, text: string): object {
  try {
    if (position.game.seatOf(position.game.parseMove(text)) !== seat) throw new HueboxError(msg('bot.wrongSeat'));
    return position.check(text);
  } catch (error) {
    // The refusal is shown in brackets inside another sentence, so it loses its full stop.
    const cause = errorText(error).replace(/\p{Sentence_Terminal}$/u, '');
    throw new BotFault((bot) => msg('bot.fault.illegalMove', { bot, move: quote(text), cause }));
  }
}

/** An outside bot's child process. */
export class BotProcess {
  readonly #timeout: number;
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #reader = new LineReader();
  #pending: { resolve(line: string): void; reject(fault: BotFault): void } | undefined;
  #fault: BotFault | undefined;
  #requests: Requests = { newEventsOnly: false, sendOutcomes: false };
  /** The events that each seat was last sent. */
  readonly #marks = new Map<number, EventMark>();
  /** The same where there is no position: all the events that each seat has been sent. */
  readonly #sent = new Map<number, readonly object[]>();

  /** `stderr` may be a file's descriptor. */
  constructor({ command: [file = '', ...args], timeout }: OutsideBot, stderr: 'inherit' | number = 'inherit') {
    this.#timeout = timeout;
    this.#child = spawn(file, args, {
      stdio: ['pipe', 'pipe', stderr as 'inherit'],
      detached: HAS_PROCESS_GROUPS,
      windowsHide: true,
    });
    this.#child.stdout.on('data', (chunk: Buffer) => this.#onOutput(chunk));
    // Writing to a process that has exited fails; the `close` event reports the cause.
    this.#child.stdin.on('error', () => {});
    this.#child.on('error', (error) =>
      this.#fail((bot) => msg('bot.fault.notStarted', { bot, cause: systemCause(error) })),
    );
    this.#child.on('close', (status, signal) =>
      this.#fail((bot) =>
        signal ? msg('bot.fault.killed', { bot, signal }) : msg('bot.fault.exited', { bot, status: String(status) }),
      ),
    );
    process.on('exit', this.#kill);
  }

  /** A legal move for the seat, or null where the bot declines to move out of turn. Rejects with a BotFault. */
  async choose(position: Position, seat: number): Promise<object | null> {
    const { events, ...offset } = this.#eventsToSend(position, seat);
    const text = await this.#moveFor({ ...questionFor(position, seat, events), ...offset });
    return text === null ? null : checkMove(position, seat, text);
  }

  /** Sends the result of a game, if the bot has asked for those. Rejects with a BotFault. */
  async finish(position: Position, seat: number): Promise<void> {
    if (!this.#requests.sendOutcomes) return;
    await this.#sendResult({
      game: position.game.name,
      seat,
      outcome: position.outcome(),
      ...(!position.isOver && { unfinished: true }),
      view: position.view(seat),
      ...this.#eventsToSend(position, seat),
    });
  }

  /** As `choose`, where there is no position. The question has all the round's events, and the move is not checked. */
  answer(question: Question): Promise<string | null> {
    return this.#moveFor({ ...question, ...this.#unsentEvents(question) });
  }

  /** As `finish`, where there is no position. */
  async tell(result: Result): Promise<void> {
    const unsent = this.#unsentEvents(result);
    this.#sent.clear();
    if (this.#requests.sendOutcomes) await this.#sendResult({ ...result, ...unsent });
  }

  /** Rejects with a BotFault if the program could not be started. */
  async started(): Promise<void> {
    if (this.#child.pid !== undefined) return;
    if (!this.#fault) await new Promise((resolve) => this.#child.once('error', resolve));
    throw this.#fault;
  }

  kill(): void {
    this.#kill();
  }

  /** Closes the bot's input, and kills the bot if it does not exit in time. */
  async close(): Promise<void> {
    this.#child.stdin.end();
    const timer = setTimeout(this.#kill, EXIT_TIMEOUT);
    if (this.#isRunning) await new Promise((resolve) => this.#child.once('exit', resolve).once('error', resolve));
    clearTimeout(timer);
  }

  get #isRunning(): boolean {
    const { pid, exitCode, signalCode } = this.#child;
    return pid !== undefined && exitCode === null && signalCode === null;
  }

  readonly #kill = (): void => {
    process.off('exit', this.#kill);
    this.#child.stdout.destroy();
    if (!this.#isRunning) return;
    const pid = this.#child.pid as number;
    try {
      process.kill(HAS_PROCESS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // It has just exited.
    }
  };

  #eventsToSend(position: Position, seat: number): { events: object[]; eventsFrom?: number } {
    const since = this.#requests.newEventsOnly ? this.#marks.get(seat) : undefined;
    const { events, skipped, mark } = position.seenSince(seat, since);
    this.#marks.set(seat, mark);
    return skipped > 0 ? { events, eventsFrom: skipped } : { events };
  }

  /** After an undo or a new deal, what was sent no longer begins the round, and all is sent again. */
  #unsentEvents({ seat, events }: Question | Result): Pick<Question, 'events' | 'eventsFrom'> {
    const sent = (this.#requests.newEventsOnly && this.#sent.get(seat)) || [];
    this.#sent.set(seat, events);
    const goesOn = sent.length > 0 && isDeepStrictEqual(sent, events.slice(0, sent.length));
    return goesOn ? { events: events.slice(sent.length), eventsFrom: sent.length } : { events };
  }

  async #moveFor(question: Question): Promise<string | null> {
    const line = await this.#send(question);
    const text = readAnswer(line);
    this.#requests = readRequests(line, this.#requests);
    if (text === null && question.onTurn) throw new BotFault((bot) => msg('bot.fault.noMove', { bot }));
    return text;
  }

  async #sendResult(result: Result): Promise<void> {
    const line = await this.#send(result);
    checkAcknowledgement(line);
    this.#requests = readRequests(line, this.#requests);
  }

  /** Resolves to the line that the bot answers with. */
  #send(message: Question | Result): Promise<string> {
    if (this.#fault) return Promise.reject(this.#fault);
    const timeout = this.#timeout;
    const timer = setTimeout(() => this.#fail((bot) => msg('bot.fault.timeout', { bot, timeout })), timeout);
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
    return new Promise<string>((resolve, reject) => {
      this.#pending = { resolve, reject };
    }).finally(() => clearTimeout(timer));
  }

  #onOutput(chunk: Buffer): void {
    try {
      for (const line of this.#reader.read(chunk)) {
        if (!this.#pending) throw new BotFault((bot) => msg('bot.fault.unasked', { bot, line: quote(line) }));
        this.#pending.resolve(line);
        this.#pending = undefined;
      }
    } catch (error) {
      if (!(error instanceof BotFault)) throw error;
      this.#fail(error.describe);
    }
  }

  /** Kills the bot. The first fault rejects the pending question and every later one. */
  #fail(describe: BotFault['describe']): void {
    this.#fault ??= new BotFault(describe);
    this.#pending?.reject(this.#fault);
    this.#kill();
  }
}

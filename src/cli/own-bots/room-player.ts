import { HueboxError } from '../../core/errors.ts';
import { findGame, positionOf } from '../../games/list.ts';
import type { RoomSession } from '../../online/client/room-session.ts';
import { upgradeView } from '../../online/compat.ts';
import { Refusal, type RoomView, type TableView } from '../../online/protocol.ts';
import type { Question } from '../../session/bot-request.ts';
import { REACTION_TIME } from '../../session/computers.ts';
import type { Platform } from '../../storage/platform.ts';
import type { RunningBot } from './running-bot.ts';

/** In milliseconds. It keeps a bot within a server's limit on requests. */
const SHORTEST_PAUSE = 50;
/** Out of turn a bot leaves people most of their time to react, and still comes before the computers' next move. */
const RACE_PAUSE = REACTION_TIME - 300;
const RETRY_DELAY = 1000;

/** What the player is to decide. A later update replaces it. */
interface Decision {
  readonly gameNumber: number;
  readonly position: number;
  readonly question: Question;
  /** Settles when the move may be sent. */
  readonly pause: Promise<void>;
}

/** A server of the first release sends no `pause`. Half of a turn timer is left for the move to arrive. */
function pauseFor({ pace }: RoomView, { seat, turn, pause, timeLeft = Infinity }: TableView): number {
  return Math.max(SHORTEST_PAUSE, seat === turn ? Math.min(pause ?? pace, timeLeft / 2) : RACE_PAUSE);
}

/** Makes a bot's moves in a room. */
export class RoomPlayer {
  readonly #bot: RunningBot;
  readonly #session: RoomSession;
  readonly #platform: Platform;
  readonly #onFault: (error: unknown) => void;
  /** Of this round. */
  #events: readonly object[] = [];
  #latest = '';
  #decision: Decision | undefined;
  #isThinking = false;
  #lastFinished = 0;

  constructor(bot: RunningBot, session: RoomSession, platform: Platform, onFault: (error: unknown) => void) {
    this.#bot = bot;
    this.#session = session;
    this.#platform = platform;
    this.#onFault = onFault;
  }

  /** Call with each update. There is no table in the lobby. */
  receive(room: RoomView, table: TableView | undefined): void {
    const { gameNumber, options } = room;
    const key = `${gameNumber} ${table?.position} ${table?.seat}`;
    if (key === this.#latest && !table?.afresh) return;
    this.#latest = key;
    this.#decision = undefined;
    if (!table) return;
    const game = findGame(room.game);
    const { seat, turn, legal, position } = table;
    const events = table.afresh ? table.events : [...this.#events, ...table.events];
    this.#events = events.slice(
      Math.max(
        0,
        events.findLastIndex((event) => game.startsRound(event)),
      ),
    );
    // Only a server of the first release waits for a bot.
    if (table.ready === false) void this.#send(key, () => this.#session.send('ready', { gameNumber, position }));
    if (seat === null) return;
    const view = { ...upgradeView(game, table.view), options };
    // A reconnection repeats the last update.
    if (table.record && this.#lastFinished !== gameNumber) {
      this.#lastFinished = gameNumber;
      const outcome = positionOf(table.record).outcome();
      this.#bot.tell({ game: game.name, seat, outcome, view, events: this.#events }).catch(this.#onFault);
    }
    if (legal.length === 0) return;
    const question = {
      game: game.name,
      seat,
      onTurn: seat === turn,
      legal,
      view,
      events: this.#events,
      random: Math.random(),
    };
    this.#decision = { gameNumber, position, question, pause: this.#wait(pauseFor(room, table)) };
    this.#think().catch(this.#onFault);
  }

  /** The bot thinks during the pause. If it is slow, it is asked next about the latest position only. */
  async #think(): Promise<void> {
    if (this.#isThinking) return;
    this.#isThinking = true;
    for (let asked: Decision | undefined; this.#decision && this.#decision !== asked; ) {
      asked = this.#decision;
      const move = await this.#bot.choose(asked.question);
      if (move !== null) this.#move(asked, move).catch(this.#onFault);
    }
    this.#isThinking = false;
  }

  async #move(decision: Decision, move: string): Promise<void> {
    const { gameNumber, position, pause } = decision;
    await pause;
    if (decision !== this.#decision) return;
    const request = { id: this.#platform.randomText(8), gameNumber, position, move };
    await this.#send(this.#latest, () => this.#session.send('move', request));
  }

  /** Repeats a request that may yet succeed, until the game moves on. A move that lost a race is dropped. */
  async #send(key: string, request: () => Promise<unknown>): Promise<void> {
    while (key === this.#latest) {
      try {
        await request();
        return;
      } catch (error) {
        if (!(error instanceof HueboxError)) return this.#onFault(error);
        if (error instanceof Refusal && !['too-many', 'unavailable'].includes(error.code)) return;
        await this.#wait(RETRY_DELAY);
      }
    }
  }

  #wait(delay: number): Promise<void> {
    return new Promise((resolve) => this.#platform.clock.after(delay, resolve));
  }
}

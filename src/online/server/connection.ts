import type { Socket } from 'socket.io';
import { HueboxError, messageOf } from '../../engine/errors.ts';
import { ROOM_TIMES } from '../limits.ts';
import { type Notices, type Objection, Refusal, type Reply } from '../protocol.ts';
import { Rate } from './allowances.ts';
import type { Caller } from './caller.ts';
import type { Guest } from './live-room.ts';
import { readRequest, readRequestName } from './requests.ts';
import { type Services, Visitor } from './visitor.ts';

/** Round trips are told apart only this finely, so that those of a home network all count as none. */
const LAG_STEP = 100;
const LAG_SAMPLES = 3;
/** Messages that may wait for a client which does not read them. */
const LONGEST_BACKLOG = 500;
const TOO_FAST: Reply = { ok: false, error: 'too-many', message: 'Too many requests. Try again in a few seconds.' };

/** One socket: it checks what comes in, hands it to a visitor in order, and answers whatever happens. */
export class Connection implements Guest {
  lag = 0;
  /** Settles once the socket has closed and its room has been told. */
  readonly ended: Promise<void>;
  readonly #socket: Socket;
  readonly #services: Services;
  readonly #visitor: Visitor;
  readonly #rate = new Rate();
  #queue: Promise<void> = Promise.resolve();

  constructor(socket: Socket, services: Services, caller: Caller) {
    this.#socket = socket;
    this.#services = services;
    this.#visitor = new Visitor(services, this, caller);
    socket.onAny((name: unknown, ...rest: unknown[]) => this.#receive(name, rest));
    this.ended = new Promise((resolve) =>
      socket.once('disconnect', () => resolve(this.#inTurn(() => this.#visitor.goOut()))),
    );
    this.#watchLink();
  }

  get member(): number | undefined {
    return this.#visitor.member;
  }

  tell<Name extends keyof Notices>(name: Name, ...notice: Parameters<Notices[Name]>): void {
    this.#socket.emit(name as string, ...notice);
  }

  dismiss(objection: Objection): void {
    void this.#visitor.goOut();
    this.tell('dismissed', objection);
  }

  #inTurn(task: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(task);
    return this.#queue;
  }

  #receive(name: unknown, rest: unknown[]): void {
    const acknowledge = rest.at(-1);
    // A request that cannot be answered is not carried out.
    if (typeof acknowledge !== 'function') return;
    if (this.#rate.add() > 1) acknowledge(TOO_FAST);
    else void this.#inTurn(async () => this.#socket.connected && acknowledge(await this.#answer(name, rest[0])));
  }

  async #answer(event: unknown, input: unknown): Promise<Reply> {
    try {
      const name = readRequestName(event);
      return { ok: true, ...(await this.#visitor[name](readRequest(name, input) as never)) };
    } catch (error) {
      return this.#replyTo(error);
    }
  }

  #replyTo(error: unknown): Reply {
    if (error instanceof HueboxError) {
      return { ok: false, error: error instanceof Refusal ? error.code : 'refused', message: error.message };
    }
    this.#services.context.log.error({ cause: messageOf(error) }, 'request failed');
    return { ok: false, error: 'unavailable', message: 'Something went wrong on the server. Try again.' };
  }

  /** Times Engine.IO's own pings, and closes a connection whose client has stopped reading. */
  #watchLink(): void {
    const { conn } = this.#socket;
    const { clock } = this.#services.context;
    let trips: number[] = [];
    let pingedAt: number | null = null;
    let backlog = 0;
    conn.on('flush', () => (backlog = 0));
    conn.on('packetCreate', ({ type }: { type: string }) => {
      if (type === 'ping') pingedAt = clock.now();
      if (++backlog > LONGEST_BACKLOG) conn.close(true);
    });
    conn.on('heartbeat', () => {
      if (pingedAt === null) return;
      trips = [...trips, Math.max(0, clock.now() - pingedAt)].slice(-LAG_SAMPLES);
      pingedAt = null;
      this.lag = Math.floor(Math.min(...trips, ROOM_TIMES.slowestLink) / LAG_STEP) * LAG_STEP;
    });
  }
}

import { HueboxError } from '../../engine/errors.ts';
import { checkRecord } from '../../games/catalog.ts';
import type { Library } from '../../storage/library.ts';
import type { Cancel } from '../../table/clock.ts';
import { parseRoomCode, serverBase } from '../link.ts';
import {
  type Answer,
  type Notices,
  Refusal,
  type RequestName,
  type Requests,
  type Terms,
  TOKEN_LENGTH,
} from '../protocol.ts';
import { removeTicket, type Ticket, writeTicket } from './tickets.ts';
import { readUpdate, unreadable } from './updates.ts';
import { LostError, refusalFrom, Wire } from './wire.ts';

const RETRY_DELAY = 1000;
/** The longest that leaving waits for the server. */
const PARTING_TIME = 1500;

/** How to get into a room: as a member who comes back, as a newcomer, or by making it. */
export type Wish = { readonly server: string } & (
  | { readonly ticket: Ticket }
  | { readonly code: string; readonly name: string; readonly spectate?: boolean }
  | { readonly terms: Partial<Terms>; readonly name: string; readonly hosted?: boolean }
);

export interface SessionListener extends Pick<Notices, 'update' | 'reaction'> {
  connectionChanged(isConnected: boolean): void;
  /** A finished game could not be put among the past games. */
  notKept(why: string): void;
  /** It will not come back. */
  ended(error: HueboxError): void;
}

/** Stays in one room through lost connections and restarts, and keeps on this device what has to outlive it. */
export class RoomSession {
  /** The server's address as a friend should be given it. */
  sharedServer: string;
  readonly #library: Library;
  readonly #wish: Wish;
  readonly #listener: SessionListener;
  readonly #wire: Wire;
  #ticket: Ticket;
  #state: 'entering' | 'in' | 'returning' | 'ended' = 'entering';
  #hasRoom = false;
  #waiting: (() => void)[] = [];
  #cancelRetry: Cancel | undefined;
  #whyNotKept = '';
  #keeping: Promise<void> = Promise.resolve();

  constructor(library: Library, wish: Wish, listener: SessionListener) {
    this.#library = library;
    this.#wish = wish;
    this.sharedServer = wish.server;
    this.#listener = listener;
    this.#ticket = 'ticket' in wish ? wish.ticket : newTicket(library, wish);
    this.#wire = new Wire(wish.server, {
      update: (update) => this.#take(update),
      reaction: listener.reaction,
      connected: () => void this.#enter(),
      dropped: () => this.#drop(),
      turnedAway: (refusal) => this.#end(refusal),
      dismissed: (objection) => this.#end(refusalFrom(objection)),
    });
  }

  get ticket(): Ticket {
    return this.#ticket;
  }

  /** Asks until an answer comes, which every request is made to bear. Refuses at once while there is no connection. */
  async ask<Name extends RequestName>(name: Name, request: Requests[Name]): Promise<Answer> {
    if (this.#state === 'returning') throw new LostError();
    while (!this.#hasEnded) {
      try {
        return await this.#wire.ask(name, request);
      } catch (error) {
        if (!(error instanceof LostError)) throw error;
        if (!this.#hasEnded) await new Promise<void>((resolve) => this.#waiting.push(resolve));
      }
    }
    throw new HueboxError('You are no longer in this room.');
  }

  /** Puts among the past games those of these that are not there yet. What fails is tried at the next call. */
  keep(played: readonly number[]): void {
    this.#keeping = this.#keeping.then(async () => {
      try {
        for (const gameNumber of played.filter((number) => number > this.#ticket.kept)) {
          this.#library.adopt(checkRecord((await this.#wire.ask('record', { gameNumber })).record));
          this.#note({ kept: gameNumber });
        }
      } catch (error) {
        if (!(error instanceof HueboxError)) throw error;
        // A lost connection is followed by another call.
        if (error instanceof LostError || error.message === this.#whyNotKept) return;
        this.#whyNotKept = error.message;
        const advice = error instanceof Refusal ? error.message : 'Update Huebox, and come back to this room for it.';
        this.#listener.notKept(`This game is not among your past games yet. ${advice}`);
      }
    });
  }

  /** Tells the room not to wait. The ticket is kept, so the seat in a game can still be taken back. */
  async leave(): Promise<void> {
    const told = this.#keeping.then(() => this.#wire.ask('leave', {})).catch(() => {});
    await Promise.race([
      told,
      new Promise<void>((resolve) => this.#library.platform.clock.after(PARTING_TIME, resolve)),
    ]);
    this.close();
  }

  close(): void {
    this.#state = 'ended';
    this.#cancelRetry?.();
    this.#wire.close();
    this.#wake();
  }

  get #hasEnded(): boolean {
    return this.#state === 'ended';
  }

  #take(input: unknown): void {
    try {
      const update = readUpdate(input);
      if (!update.room && !this.#hasRoom) throw unreadable();
      this.#hasRoom = true;
      this.#listener.update(update);
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      this.#end(unreadable());
    }
  }

  async #enter(): Promise<void> {
    this.#cancelRetry?.();
    // Kept first, so that a seat whose answer is lost can still be had.
    if (this.#state === 'entering' && 'code' in this.#wish) this.#note({});
    try {
      const { code = '', lan } = await this.#knock();
      if (this.#hasEnded) return;
      if (!this.#hasRoom) throw unreadable();
      this.sharedServer = (lan && serverBase(lan)) || this.#wish.server;
      this.#note({
        code: parseRoomCode(String(code)),
        server: this.#wish.server,
        date: new Date(this.#library.platform.clock.now()).toISOString(),
      });
      this.#state = 'in';
      this.#listener.connectionChanged(true);
      this.#wake();
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      const isPassing = error instanceof Refusal && ['unavailable', 'too-many'].includes(error.code);
      if (this.#state === 'entering' || !(isPassing || error instanceof LostError)) this.#end(error);
      else if (isPassing) this.#cancelRetry = this.#library.platform.clock.after(RETRY_DELAY, () => void this.#enter());
    }
  }

  #knock(): Promise<Answer> {
    const wish = this.#wish;
    const { code, token, name } = this.#ticket;
    if (code === '' && 'terms' in wish) return this.#wire.ask('create', { token, name, ...wish.terms });
    return this.#wire.ask('enter', { code, token, name, spectate: 'spectate' in wish ? wish.spectate : undefined });
  }

  #drop(): void {
    this.#cancelRetry?.();
    if (this.#state === 'entering') {
      this.#end(
        new HueboxError(
          `No room server answers at ${this.#wish.server}. Use the whole link, and check that its host is still serving.`,
        ),
      );
    } else if (this.#state === 'in') {
      this.#state = 'returning';
      this.#listener.connectionChanged(false);
    }
  }

  #end(error: HueboxError): void {
    if (this.#hasEnded) return;
    this.close();
    if (error instanceof Refusal && error.code === 'no-room') removeTicket(this.#library.shelf, this.#ticket);
    this.#listener.ended(error);
  }

  #note(change: Partial<Ticket>): void {
    this.#ticket = { ...this.#ticket, ...change };
    writeTicket(this.#library.shelf, this.#ticket);
  }

  #wake(): void {
    for (const resume of this.#waiting.splice(0)) resume();
  }
}

function newTicket({ platform }: Library, wish: Exclude<Wish, { ticket: Ticket }>): Ticket {
  return {
    id: `seat-${platform.randomText(8)}`,
    server: wish.server,
    code: 'code' in wish ? wish.code : '',
    token: platform.randomText(TOKEN_LENGTH.min),
    name: wish.name,
    hosted: 'hosted' in wish && wish.hosted === true,
    date: new Date(platform.clock.now()).toISOString(),
    kept: 0,
  };
}

import { HueboxError } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import { checkRecord, findGame } from '../../games/list.ts';
import { errorText, t } from '../../messages/translator.ts';
import type { Cancel } from '../../session/table.ts';
import type { Profile } from '../../storage/profile.ts';
import { whyServerIsTooOld, withoutUnusedOptions } from '../compat.ts';
import { parseRoomCode, roomLink, serverBase } from '../link.ts';
import {
  Refusal,
  type ReplyData,
  type RequestName,
  type Requests,
  ROOM_GAME,
  type RoomSettings,
  type ServerEvents,
  TOKEN_LENGTH,
} from '../protocol.ts';
import { readRefusal } from './refusals.ts';
import { ConnectionLostError, RoomSocket } from './room-socket.ts';
import { removeSavedSeat, type SavedSeat, writeSavedSeat } from './saved-seats.ts';
import { checkServer } from './server-check.ts';
import { readUpdate, unreadableUpdate } from './updates.ts';

const ROBOT_FACE = 3;
const RETRY_DELAY = 1000;
/** How long a request may go unanswered before the player is told. */
const SLOW_ANSWER = 2000;
/** The longest that leaving waits for the server. */
const LEAVE_TIMEOUT = 1500;

interface Destination {
  readonly server: string;
  /** The app's address, in a browser. */
  readonly page?: string;
  /** If given, a server that cannot be reached is tried until `signal` aborts. Otherwise that ends the session. */
  readonly retry?: { readonly signal: AbortSignal; onFailure(error: HueboxError): void };
}

/** How to enter a room: as a returning member, as a new member, or by creating it. */
export type JoinRequest = Destination &
  (
    | { readonly savedSeat: SavedSeat }
    | {
        readonly code: string;
        readonly name: string;
        readonly spectate?: boolean;
        readonly display?: boolean;
        readonly outsideBot?: boolean;
      }
    | { readonly roomSettings: Partial<RoomSettings>; readonly name: string; readonly hosted?: boolean }
  );

export interface SessionListener extends Pick<ServerEvents, 'update' | 'reaction'> {
  connectionChanged(isConnected: boolean): void;
  /** A request has had no answer yet. */
  answerIsSlow(): void;
  /** A finished game could not be saved. `reason` is in the reader's language. */
  recordNotSaved(reason: string): void;
  /** The session is over, and will not reconnect. */
  ended(error: HueboxError): void;
}

/** Membership of one room across reconnections and server restarts. It saves the seat's token and finished games. */
export class RoomSession {
  /** The server's address for invitations. */
  #sharedServer: string;
  readonly #profile: Profile;
  readonly #join: JoinRequest;
  readonly #listener: SessionListener;
  readonly #socket: RoomSocket;
  #savedSeat: SavedSeat;
  #state: 'entering' | 'entered' | 'reconnecting' | 'ended' = 'entering';
  #hasRoom = false;
  #isCheckingServer = false;
  #wasServerUp = false;
  #gameName = ROOM_GAME;
  #pendingRequests: (() => void)[] = [];
  #cancelRetry: Cancel | undefined;
  #lastSaveError = '';
  #saving: Promise<void> = Promise.resolve();

  constructor(profile: Profile, join: JoinRequest, listener: SessionListener) {
    this.#profile = profile;
    this.#join = join;
    this.#sharedServer = join.server;
    this.#listener = listener;
    this.#savedSeat = 'savedSeat' in join ? join.savedSeat : newSavedSeat(profile, join);
    this.#socket = new RoomSocket(join.server, {
      update: (update) => this.#receive(update),
      reaction: listener.reaction,
      connected: () => void this.#enter(),
      disconnected: () => this.#onDisconnect(),
      refused: (refusal) => this.#end(refusal),
      dismissed: (reply) => this.#end(readRefusal(reply)),
    });
    join.retry?.signal.addEventListener('abort', () => this.#state === 'entering' && this.close());
  }

  /** The invitation to the room with this code. */
  linkTo(code: string): string {
    const { server, page } = this.#join;
    return roomLink(this.#sharedServer, code, page === server ? undefined : page);
  }

  get savedSeat(): SavedSeat {
    return this.#savedSeat;
  }

  /** Retries until there is a reply, since every request is idempotent. Rejects if a lost connection is not soon back. */
  async send<Name extends RequestName>(name: Name, request: Requests[Name]): Promise<ReplyData> {
    if (this.#state === 'reconnecting') await this.#requireReturn();
    while (!this.#hasEnded) {
      const cancelNotice = this.#profile.platform.clock.after(SLOW_ANSWER, () => this.#listener.answerIsSlow());
      try {
        return await this.#request(name, request).finally(cancelNotice);
      } catch (error) {
        if (!(error instanceof ConnectionLostError)) throw error;
        if (!this.#hasEnded) await new Promise<void>((resolve) => this.#pendingRequests.push(resolve));
      }
    }
    throw new HueboxError(msg('client.notInRoom'));
  }

  /** Saves those of these games that are not yet among the past games. Failures are retried at the next call. */
  saveRecords(played: readonly number[]): void {
    this.#saving = this.#saving.then(async () => {
      try {
        for (const gameNumber of played.filter((number) => number > this.#savedSeat.kept)) {
          const { record, seat } = await this.#socket.request('record', { gameNumber });
          this.#profile.addPastGame({ ...checkRecord(record), ownSeat: Number.isInteger(seat) ? seat : undefined });
          this.#updateSavedSeat({ kept: gameNumber });
        }
      } catch (error) {
        if (!(error instanceof HueboxError)) throw error;
        // Reconnecting causes another call.
        if (error instanceof ConnectionLostError) return;
        const cause = errorText(error);
        if (cause === this.#lastSaveError) return;
        this.#lastSaveError = cause;
        this.#listener.recordNotSaved(
          error instanceof Refusal ? t('client.recordRefused', { cause }) : t('client.recordUnreadable'),
        );
      }
    });
  }

  /** Leaves without a grace period. The saved seat is kept, so the player can still return to the game. */
  async leave(): Promise<void> {
    const sent = this.#saving.then(() => this.#socket.request('leave', {})).catch(() => {});
    await Promise.race([
      sent,
      new Promise<void>((resolve) => this.#profile.platform.clock.after(LEAVE_TIMEOUT, resolve)),
    ]);
    this.close();
  }

  close(): void {
    this.#state = 'ended';
    this.#cancelRetry?.();
    this.#socket.close();
    this.#resumeRequests();
  }

  get #hasEnded(): boolean {
    return this.#state === 'ended';
  }

  /** A phone that has just woken is back in a moment, and its first move should count. */
  async #requireReturn(): Promise<void> {
    await new Promise<void>((resolve) => {
      this.#pendingRequests.push(resolve);
      this.#profile.platform.clock.after(SLOW_ANSWER, resolve);
    });
    if (this.#state === 'reconnecting') throw new ConnectionLostError();
  }

  /** Sends options in the form that an older server accepts, if it has their rules. */
  #request<Name extends RequestName>(name: Name, request: Requests[Name]): Promise<ReplyData> {
    const { options, game: gameName = this.#gameName } = request as Partial<RoomSettings>;
    if (!options) return this.#socket.request(name, request);
    const game = findGame(gameName);
    const trimmed = { ...request, options: withoutUnusedOptions(game, options) };
    return this.#socket.request(name, trimmed, whyServerIsTooOld(game, options));
  }

  #receive(input: unknown): void {
    try {
      const update = readUpdate(input);
      if (!update.room && !this.#hasRoom) throw unreadableUpdate();
      this.#hasRoom = true;
      this.#gameName = update.room?.game ?? this.#gameName;
      this.#listener.update(update);
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      this.#end(unreadableUpdate());
    }
  }

  async #enter(): Promise<void> {
    this.#cancelRetry?.();
    // Save the token first, so that the seat is recoverable if the reply is lost.
    if (this.#state === 'entering' && 'code' in this.#join) this.#updateSavedSeat({});
    try {
      const { code = '', lan } = await this.#createOrEnter();
      if (this.#hasEnded) return;
      if (!this.#hasRoom) throw unreadableUpdate();
      this.#sharedServer = (lan && serverBase(lan)) || this.#join.server;
      this.#updateSavedSeat({
        code: parseRoomCode(String(code)),
        server: this.#join.server,
        date: new Date(this.#profile.platform.clock.now()).toISOString(),
      });
      this.#state = 'entered';
      this.#listener.connectionChanged(true);
      this.#resumeRequests();
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      // The socket reconnects, and enters again.
      if (error instanceof ConnectionLostError || this.#hasEnded) return;
      if (!(error instanceof Refusal && ['unavailable', 'too-many'].includes(error.code))) return this.#end(error);
      this.#cancelRetry = this.#profile.platform.clock.after(RETRY_DELAY, () => void this.#enter());
      if (this.#state === 'entering') this.#failToEnter(error);
    }
  }

  #createOrEnter(): Promise<ReplyData> {
    const join = this.#join;
    const { code, token, name, outsideBot } = this.#savedSeat;
    const face = outsideBot ? ROBOT_FACE : this.#profile.settings.face;
    if (code === '' && 'roomSettings' in join)
      return this.#request('create', { token, name, face, ...join.roomSettings });
    return this.#socket.request('enter', {
      code,
      token,
      name,
      face,
      spectate: 'spectate' in join ? join.spectate : undefined,
      display: this.#savedSeat.display,
      outsideBot,
      rejoin: this.#state === 'entering',
    });
  }

  #onDisconnect(): void {
    this.#cancelRetry?.();
    if (this.#state === 'entering') void this.#findCause();
    else if (this.#state === 'entered') {
      this.#state = 'reconnecting';
      this.#listener.connectionChanged(false);
    }
  }

  async #findCause(): Promise<void> {
    if (this.#isCheckingServer) return;
    this.#isCheckingServer = true;
    const { isUp, cause } = await checkServer(this.#join.server, this.#join.page);
    this.#isCheckingServer = false;
    // A server that answers may have only just started, so the socket gets another try before a proxy is blamed.
    const isCertain = !isUp || this.#wasServerUp;
    this.#wasServerUp = isUp;
    if (isCertain && this.#state === 'entering' && !this.#socket.isConnected) this.#failToEnter(new HueboxError(cause));
  }

  #failToEnter(error: HueboxError): void {
    if (this.#join.retry) this.#join.retry.onFailure(error);
    else this.#end(error);
  }

  #end(error: HueboxError): void {
    if (this.#hasEnded) return;
    this.close();
    const code = error instanceof Refusal ? error.code : undefined;
    // A newcomer's token is saved before they are let in.
    const wasTurnedAway = code === 'refused' && 'code' in this.#join && !this.#hasRoom;
    if (code === 'no-room' || wasTurnedAway) removeSavedSeat(this.#profile.store, this.#savedSeat);
    this.#listener.ended(error);
  }

  #updateSavedSeat(change: Partial<SavedSeat>): void {
    this.#savedSeat = { ...this.#savedSeat, ...change };
    writeSavedSeat(this.#profile.store, this.#savedSeat);
  }

  #resumeRequests(): void {
    for (const resume of this.#pendingRequests.splice(0)) resume();
  }
}

function newSavedSeat({ platform }: Profile, join: Exclude<JoinRequest, { savedSeat: SavedSeat }>): SavedSeat {
  return {
    id: `seat-${platform.randomText(8)}`,
    server: join.server,
    code: 'code' in join ? join.code : '',
    token: platform.randomText(TOKEN_LENGTH.min),
    name: join.name,
    hosted: 'hosted' in join && join.hosted === true,
    date: new Date(platform.clock.now()).toISOString(),
    kept: 0,
    ...('display' in join && { display: join.display }),
    ...('outsideBot' in join && { outsideBot: join.outsideBot }),
  };
}

import type { Setup } from '../../controls/setup-form.ts';
import { Emitter } from '../../engine/emitter.ts';
import { HueboxError, refusalOf } from '../../engine/errors.ts';
import { findGame } from '../../games/catalog.ts';
import type { Library } from '../../storage/library.ts';
import { roomLink } from '../link.ts';
import { type RequestName, type Requests, type RoomView, type Terms, UNNAMED, type Update } from '../protocol.ts';
import { RemoteTable } from './remote-table.ts';
import { RoomSession, type Wish } from './room-session.ts';
import type { Ticket } from './tickets.ts';
import { resolveKnownOptions } from './updates.ts';
import { describeChanges, nameOf, REACTION_WORDS, RECONNECTING } from './words.ts';

const NOTICE_TIME = 4000;
const NOTICES_SHOWN = 2;

export interface Notice {
  readonly text: string;
  readonly tone: 'news' | 'reaction' | 'refusal';
}

/**
 * A room as one of its members sees it: the lobby, the table, and what can be done there.
 * It draws nothing, so the terminal and the browser share it. Listeners are handed what is new to say.
 */
export class RoomClient extends Emitter<readonly string[]> {
  /** The game on the table; null in the lobby. Each game has a table of its own. */
  table: RemoteTable | null = null;
  isConnected = true;
  /** Why this device is no longer in the room. */
  farewell: string | null = null;
  /** What has just happened, oldest first. Each goes by itself. */
  notices: readonly Notice[] = [];
  readonly #library: Library;
  readonly #session: RoomSession;
  #room: RoomView | undefined;
  /** The host's choices that the server does not have yet, or could not take because they conflict. */
  #draft: Terms | null = null;

  private constructor(library: Library, wish: Wish, entered: () => void, failed: (error: HueboxError) => void) {
    super();
    this.#library = library;
    this.#session = new RoomSession(library, wish, {
      update: (update) => this.#receive(update),
      reaction: ({ member, reaction }) => {
        if (this.#room && Object.hasOwn(REACTION_WORDS, reaction))
          this.#tell([`${nameOf(this.room, member)}: ${REACTION_WORDS[reaction]}`], 'reaction');
      },
      connectionChanged: (isConnected) => {
        const news = isConnected === this.isConnected ? [] : [isConnected ? 'Connected again.' : RECONNECTING];
        this.isConnected = isConnected;
        if (isConnected) entered();
        this.emit(news);
      },
      notKept: (why) => this.#tell([why], 'refusal'),
      ended: (error) => {
        this.farewell = error.message;
        failed(error);
        this.emit([]);
      },
    });
  }

  /** Rejects with the reason where the room cannot be entered. */
  static enter(library: Library, wish: Wish): Promise<RoomClient> {
    if ('name' in wish && wish.name !== UNNAMED) library.changeSettings(() => ({ name: wish.name }));
    return new Promise((resolve, reject) => {
      const client: RoomClient = new RoomClient(library, wish, () => resolve(client), reject);
    });
  }

  /** The first update comes before the answer that `enter` waits for. */
  get room(): RoomView {
    return this.#room as RoomView;
  }

  get ticket(): Ticket {
    return this.#session.ticket;
  }

  get link(): string {
    return roomLink(this.#session.sharedServer, this.room.code);
  }

  get isHost(): boolean {
    return this.room.you === this.room.host;
  }

  get isSeated(): boolean {
    return this.room.seats.some(({ member }) => member === this.room.you);
  }

  get terms(): Terms {
    const { options, pace, timer } = this.#draft ?? this.room;
    return { options, pace, timer };
  }

  /** The options as the set-up forms take them. */
  get setup(): Setup {
    return { game: findGame(this.room.game), options: this.terms.options, seats: this.room.seats };
  }

  /** Why the game cannot start as it is set. */
  get problem(): string | null {
    const { game, options } = this.setup;
    return refusalOf(() => resolveKnownOptions(game, options));
  }

  /** Takes a change from a set-up form. Choosing a preset keeps the table's size. */
  readonly changeSetup = ({ options }: Setup): Promise<void> => {
    const { preset, players } = this.terms.options;
    return this.arrange({ options: options.preset !== preset && players ? { ...options, players } : options });
  };

  /** Shown at once, and sent as soon as the choices go together. */
  async arrange(change: Partial<Terms>): Promise<void> {
    const draft = { ...this.terms, ...change };
    this.#draft = draft;
    this.emit([]);
    if (this.problem) return;
    await this.request('arrange', draft);
    if (this.#draft === draft) this.#draft = null;
    this.emit([]);
  }

  /** Starts the first game, or another at the same table. */
  async start(): Promise<void> {
    if (this.problem) this.#tell([this.problem], 'refusal');
    else await this.request('start', { gameNumber: this.room.gameNumber });
  }

  backToLobby(): Promise<void> {
    return this.request('lobby', { gameNumber: this.room.gameNumber });
  }

  rename(name: string): Promise<void> {
    this.#library.changeSettings(() => ({ name }));
    return this.request('rename', { name });
  }

  /** A refusal becomes a notice. */
  async request<Name extends RequestName>(name: Name, request: Requests[Name]): Promise<void> {
    try {
      await this.#session.ask(name, request);
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      this.#tell([error.message], 'refusal');
    }
  }

  /** Goes, so that a computer takes over at once. */
  leave(): Promise<void> {
    return this.#session.leave();
  }

  /** Goes as a lost connection does, so that the room waits a while. */
  close(): void {
    this.#session.close();
  }

  #receive({ room: changed, table }: Update): void {
    const before = this.#room;
    const room = changed ?? this.room;
    this.#room = room;
    if (!this.isHost || room.stage !== 'lobby') this.#draft = null;
    if (!table) this.table = null;
    else if (this.table?.gameNumber === room.gameNumber) this.table.receive(room, table);
    else this.table = new RemoteTable(this.#session, this.#library.platform, room, table);
    if (!changed) return;
    this.#session.keep(room.played);
    this.#tell(before ? describeChanges(before, room) : [], 'news');
  }

  #tell(texts: readonly string[], tone: Notice['tone']): void {
    const fresh = texts.map((text) => ({ text, tone }));
    this.notices = [...this.notices, ...fresh].slice(-NOTICES_SHOWN);
    if (fresh.length > 0) {
      this.#library.platform.clock.after(NOTICE_TIME, () => {
        this.notices = this.notices.filter((notice) => !fresh.includes(notice));
        this.emit([]);
      });
    }
    this.emit(texts);
  }
}

import { Emitter } from '../../../core/emitter.ts';
import { HueboxError, refusalOf } from '../../../core/errors.ts';
import type { Game } from '../../../core/game.ts';
import { findGame } from '../../../games/list.ts';
import { errorText, format, t } from '../../../messages/translator.ts';
import { RemoteTable } from '../../../online/client/remote-table.ts';
import { type JoinRequest, RoomSession } from '../../../online/client/room-session.ts';
import type { SavedSeat } from '../../../online/client/saved-seats.ts';
import { resolveKnownOptions } from '../../../online/client/updates.ts';
import { roomLink } from '../../../online/link.ts';
import {
  type RequestName,
  type Requests,
  type RoomSettings,
  type RoomView,
  UNNAMED,
  type Update,
} from '../../../online/protocol.ts';
import { roomOptions } from '../../../online/room-options.ts';
import type { Profile } from '../../../storage/profile.ts';
import type { Setup } from '../setup-form.ts';
import { describeChanges, nameOf, REACTION_TEXTS, RECONNECTING } from './text.ts';

const NOTICE_TIME = 4000;
const NOTICES_SHOWN = 2;

export interface Notice {
  readonly text: string;
  readonly tone: 'info' | 'reaction' | 'refusal';
}

/**
 * A room as one of its members sees it: the lobby, the table, and what can be done there.
 * It draws nothing, so the terminal and the browser share it. Listeners get the new notices.
 */
export class RoomClient extends Emitter<readonly string[]> {
  /** The game on the table; null in the lobby. Each game has a table of its own. */
  table: RemoteTable | null = null;
  isConnected = true;
  /** Why this device is no longer in the room. */
  exitReason: string | null = null;
  /** What has just happened, oldest first. Each is removed after a time. */
  notices: readonly Notice[] = [];
  readonly #profile: Profile;
  readonly #session: RoomSession;
  #room: RoomView | undefined;
  /** The host's choices that the server does not have yet, or could not take because they conflict. */
  #draft: RoomSettings | null = null;

  private constructor(
    profile: Profile,
    joinRequest: JoinRequest,
    entered: () => void,
    failed: (error: HueboxError) => void,
  ) {
    super();
    this.#profile = profile;
    this.#session = new RoomSession(profile, joinRequest, {
      update: (update) => this.#receive(update),
      reaction: ({ member, reaction }) => {
        if (this.#room && Object.hasOwn(REACTION_TEXTS, reaction))
          this.#notify(
            [t('room.reacted', { name: nameOf(this.room, member), reaction: REACTION_TEXTS[reaction] })],
            'reaction',
          );
      },
      connectionChanged: (isConnected) => {
        const texts =
          isConnected === this.isConnected ? [] : [isConnected ? t('room.reconnected') : format(RECONNECTING)];
        this.isConnected = isConnected;
        if (isConnected) entered();
        this.emit(texts);
      },
      recordNotSaved: (why) => this.#notify([format(why)], 'refusal'),
      ended: (error) => {
        this.exitReason = errorText(error);
        failed(error);
        this.emit([]);
      },
    });
  }

  /** Rejects with the reason where the room cannot be entered. */
  static enter(profile: Profile, joinRequest: JoinRequest): Promise<RoomClient> {
    if ('name' in joinRequest && joinRequest.name !== UNNAMED)
      profile.changeSettings(() => ({ name: joinRequest.name }));
    return new Promise((resolve, reject) => {
      const client: RoomClient = new RoomClient(profile, joinRequest, () => resolve(client), reject);
    });
  }

  /** The first update comes before the answer that `enter` waits for. */
  get room(): RoomView {
    return this.#room as RoomView;
  }

  get savedSeat(): SavedSeat {
    return this.#session.savedSeat;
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

  get roomSettings(): RoomSettings {
    const { game, options, pace, timer } = this.#draft ?? this.room;
    return { game, options, pace, timer };
  }

  /** The options as the set-up forms take them. */
  get setup(): Setup {
    return { game: findGame(this.roomSettings.game), options: this.roomSettings.options, seats: this.room.seats };
  }

  /** Why the game cannot start as it is set. */
  get problem(): string | null {
    const { game, options } = this.setup;
    const refusal = refusalOf(() => resolveKnownOptions(game, options));
    if (refusal) return format(refusal);
    return game.seatCount(options) < 2 ? t('refusal.needsTwoSeats') : null;
  }

  /** Takes a change from a set-up form. Choosing a preset keeps the table's size. */
  readonly changeSetup = ({ options }: Setup): Promise<void> => {
    const { preset, players } = this.roomSettings.options;
    return this.arrange({ options: options.preset !== preset && players ? { ...options, players } : options });
  };

  /** The table keeps a seat for each person who has one, if the game has that many. */
  chooseGame(game: Game): Promise<void> {
    if (game.name === this.roomSettings.game) return Promise.resolve();
    const people = this.room.seats.filter(({ member }) => member !== undefined).length;
    return this.arrange({ game: game.name, options: roomOptions(game, people) });
  }

  /** Shown at once, and sent once the choices no longer conflict. */
  async arrange(change: Partial<RoomSettings>): Promise<void> {
    const draft = { ...this.roomSettings, ...change };
    this.#draft = draft;
    this.emit([]);
    if (this.problem) return;
    await this.request('arrange', draft);
    if (this.#draft === draft) this.#draft = null;
    this.emit([]);
  }

  /** Starts the first game, or another at the same table. */
  async start(): Promise<void> {
    if (this.problem) this.#notify([this.problem], 'refusal');
    else await this.request('start', { gameNumber: this.room.gameNumber });
  }

  backToLobby(): Promise<void> {
    return this.request('lobby', { gameNumber: this.room.gameNumber });
  }

  rename(name: string): Promise<void> {
    this.#profile.changeSettings(() => ({ name }));
    return this.request('rename', { name });
  }

  /** A refusal becomes a notice. */
  async request<Name extends RequestName>(name: Name, request: Requests[Name]): Promise<void> {
    try {
      await this.#session.send(name, request);
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      this.#notify([errorText(error)], 'refusal');
    }
  }

  /** Leaves, so that a computer takes over at once. */
  leave(): Promise<void> {
    return this.#session.leave();
  }

  /** Disconnects without leaving, so that the room keeps the seat for its grace period. */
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
    else this.table = new RemoteTable(this.#session, this.#profile.platform, room, table);
    if (!changed) return;
    this.#session.saveRecords(room.played);
    this.#notify(before ? describeChanges(before, room) : [], 'info');
  }

  #notify(texts: readonly string[], tone: Notice['tone']): void {
    const fresh = texts.map((text) => ({ text, tone }));
    this.notices = [...this.notices, ...fresh].slice(-NOTICES_SHOWN);
    if (fresh.length > 0) {
      this.#profile.platform.clock.after(NOTICE_TIME, () => {
        this.notices = this.notices.filter((notice) => !fresh.includes(notice));
        this.emit([]);
      });
    }
    this.emit(texts);
  }
}

import { Emitter } from '../../../core/emitter.ts';
import { HueboxError, refusalOf } from '../../../core/errors.ts';
import type { Game } from '../../../core/game.ts';
import { UNNAMED } from '../../../core/names.ts';
import type { Options } from '../../../core/options.ts';
import { createRngs } from '../../../core/rng.ts';
import { findGame } from '../../../games/list.ts';
import { errorText, format, t } from '../../../messages/translator.ts';
import { RemoteTable } from '../../../online/client/remote-table.ts';
import { type JoinRequest, RoomSession } from '../../../online/client/room-session.ts';
import type { SavedSeat } from '../../../online/client/saved-seats.ts';
import { resolveKnownOptions } from '../../../online/client/updates.ts';
import type { RequestName, Requests, RoomSettings, RoomView, Spectator, Update } from '../../../online/protocol.ts';
import { roomOptions, withSeatsFor } from '../../../online/room-options.ts';
import type { Profile } from '../../../storage/profile.ts';
import type { Setup } from '../setup-form.ts';
import { arrivalNotes, describeChanges, nameOf, REACTION_TEXTS, RECONNECTING } from './text.ts';

const NOTICE_TIME = 4000;
/** Besides each person's latest reaction. */
const NOTICES_SHOWN = 2;

export interface Notice {
  readonly text: string;
  readonly tone: 'info' | 'reaction' | 'refusal';
  /** Who reacted, and their words alone. */
  readonly member?: number;
  readonly reaction?: string;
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
  /** By game: its options when the host last chose another game. */
  readonly #lastOptions = new Map<string, Options>();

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
          this.#react(member, format(REACTION_TEXTS[reaction]));
      },
      connectionChanged: (isConnected) => {
        const texts =
          isConnected === this.isConnected ? [] : [isConnected ? t('room.reconnected') : format(RECONNECTING)];
        this.isConnected = isConnected;
        if (isConnected) this.notices = this.notices.filter(({ tone }) => tone !== 'refusal');
        if (isConnected) entered();
        this.emit(texts);
      },
      answerIsSlow: () => this.#notify([t('client.slowAnswer')], 'refusal'),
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

  get profile(): Profile {
    return this.#profile;
  }

  get savedSeat(): SavedSeat {
    return this.#session.savedSeat;
  }

  get link(): string {
    return this.#session.linkTo(this.room.code);
  }

  get isHost(): boolean {
    return this.room.you === this.room.host;
  }

  get isSeated(): boolean {
    return this.room.seats.some(({ member }) => member === this.room.you);
  }

  get roomSettings(): RoomSettings {
    const { game, options, pace, timer, hints } = this.#draft ?? this.room;
    return { game, options, pace, timer, hints };
  }

  /** The options as the set-up forms take them. */
  get setup(): Setup {
    return {
      game: findGame(this.roomSettings.game),
      options: this.roomSettings.options,
      seats: this.room.seats,
      isRoom: true,
    };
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
    this.#lastOptions.set(this.roomSettings.game, this.roomSettings.options);
    const options = this.#lastOptions.get(game.name) ?? roomOptions(game);
    return this.arrange({ game: game.name, options: withSeatsFor(game, options, people) });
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

  chooseFace(face: number): Promise<void> {
    this.#profile.changeSettings(() => ({ face }));
    return this.request('face', { face });
  }

  /** The reader, if they have no seat. A table view is not listed. */
  get spectator(): Spectator | undefined {
    return this.room.spectators.find(({ member }) => member === this.room.you);
  }

  /** Changes a seat's place with that of the one before it. */
  moveUp(seat: number): Promise<void> {
    const names = this.room.seats.map(({ name }) => name);
    return this.request('order', { names: names.toSpliced(seat - 1, 2, ...names.slice(seat - 1, seat + 1).reverse()) });
  }

  shuffleSeats(): Promise<void> {
    const rng = createRngs(this.#profile.platform.freshSeed()).game;
    return this.request('order', { names: rng.shuffle(this.room.seats.map(({ name }) => name)) });
  }

  endGame(): Promise<void> {
    return this.request('end', { gameNumber: this.room.gameNumber });
  }

  /** Whether a notice is on show at its sender's seat, and needs no other place. */
  isAtSeat({ member }: Notice): boolean {
    return (
      this.room.stage === 'playing' && member !== undefined && this.room.seats.some((seat) => seat.member === member)
    );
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
    this.#notify(before ? describeChanges(before, room) : arrivalNotes(room), 'info');
  }

  #react(member: number, reaction: string): void {
    const text = t('room.reacted', { name: nameOf(this.room, member), reaction });
    this.notices = this.notices.filter((notice) => notice.member !== member);
    this.#show([{ text, tone: 'reaction', member, reaction }]);
  }

  #notify(texts: readonly string[], tone: Notice['tone']): void {
    this.#show(texts.map((text) => ({ text, tone })));
  }

  #show(fresh: readonly Notice[]): void {
    const all = [...this.notices, ...fresh];
    const dropped = all.filter(({ tone }) => tone !== 'reaction').slice(0, -NOTICES_SHOWN);
    const keep = (notices: readonly Notice[], gone: readonly Notice[]): void => {
      this.notices = notices.filter((notice) => !gone.includes(notice));
      if (fresh.some(({ reaction }) => reaction)) this.table?.showReactions(this.notices);
    };
    keep(all, dropped);
    if (fresh.length > 0) {
      this.#profile.platform.clock.after(NOTICE_TIME, () => {
        keep(this.notices, fresh);
        this.emit([]);
      });
    }
    this.emit(fresh.map(({ text }) => text));
  }
}

import { Emitter } from '../../core/emitter.ts';
import { HueboxError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { findGame } from '../../games/list.ts';
import { LOG_LENGTH, type SeatStatus, type Snapshot, type Table } from '../../session/table.ts';
import type { Hint } from '../../session/task-runner.ts';
import type { Platform } from '../../storage/platform.ts';
import { upgradeView } from '../compat.ts';
import type { RoomSeat, RoomView, TableView } from '../protocol.ts';
import { readRefusal } from './refusals.ts';
import type { RoomSession } from './room-session.ts';

type Reactions = readonly { readonly member?: number; readonly reaction?: string }[];

/** A room's current game, as a Table. */
export class RemoteTable extends Emitter<readonly object[]> implements Table {
  readonly game: Game;
  readonly gameNumber: number;
  snapshot: Snapshot;
  readonly #session: RoomSession;
  readonly #platform: Platform;
  /** The position of the move that is in flight. */
  #pendingAt: number | null = null;
  #reactions: Reactions = [];
  #seats: readonly RoomSeat[] = [];
  /** Present only where the room allows hints. */
  readonly hint?: () => Promise<Hint | null>;

  constructor(session: RoomSession, platform: Platform, room: RoomView, table: TableView) {
    super();
    this.game = findGame(room.game);
    this.gameNumber = room.gameNumber;
    this.#session = session;
    this.#platform = platform;
    this.snapshot = this.#snapshotOf(room, table, table.events);
    if (room.hints) this.hint = () => this.#askForHint();
  }

  receive(room: RoomView, table: TableView): void {
    const { events, afresh } = table;
    this.snapshot = this.#snapshotOf(room, table, afresh ? events : [...this.snapshot.log, ...events]);
    this.emit(afresh ? [] : events);
  }

  async move(move: string): Promise<void> {
    const { position } = this.snapshot;
    const isFreeAction = this.game.isFreeAction(this.game.parseMove(move));
    // Ignore a double press: on a slow connection the second comes before the first one's update.
    if (!isFreeAction && this.#pendingAt === position) return;
    if (!isFreeAction) this.#pendingAt = position;
    try {
      await this.#session.send('move', {
        id: this.#platform.randomText(8),
        gameNumber: this.gameNumber,
        position,
        move,
      });
    } finally {
      if (!isFreeAction && this.#pendingAt === position) this.#pendingAt = null;
    }
  }

  /** What each member has just said, to show at their seat. */
  showReactions(reactions: Reactions): void {
    this.#reactions = reactions;
    this.snapshot = { ...this.snapshot, seats: this.#seatsWithReactions() };
    this.emit([]);
  }

  /** If the request fails, the button stays and can be pressed again. */
  proceed(): void {
    this.#session.send('ready', { gameNumber: this.gameNumber, position: this.snapshot.position }).catch(() => {});
  }

  /** The round is skipped once every connected player has asked. */
  skip(): void {
    this.#session.send('skip', { gameNumber: this.gameNumber }).catch(() => {});
  }

  /** The room's client owns the connection. */
  close(): void {}

  async #askForHint(): Promise<Hint | null> {
    const { position } = this.snapshot;
    try {
      const { hint } = await this.#session.send('hint', { gameNumber: this.gameNumber, position });
      if (!hint || position !== this.snapshot.position) return null;
      const move = this.snapshot.legal.find((legal) => legal === hint.move) ?? null;
      return { move, reason: readRefusal(hint).detail };
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      return position === this.snapshot.position ? { move: null, reason: error.detail } : null;
    }
  }

  #seatsWithReactions(): SeatStatus[] {
    return this.#seats.map((seat) => ({
      ...seat,
      reaction: this.#reactions.find(({ member }) => member !== undefined && member === seat.member)?.reaction,
    }));
  }

  #snapshotOf({ seats, options, hints }: RoomView, table: TableView, log: readonly object[]): Snapshot {
    const { seat, view, legal, turn, position, record = null, ready, canSkip, timeLeft, waitingFor } = table;
    this.#seats = seats;
    return {
      seats: this.#seatsWithReactions(),
      waitingFor,
      canHint: hints && legal.length > 0,
      seat,
      ownSeats: seat === null ? [] : [seat],
      perspective: { names: seats.map(({ name }) => name), you: seat },
      view: { ...upgradeView(this.game, view), options },
      legal,
      turn,
      position,
      log: log.slice(-LOG_LENGTH),
      record,
      wait: ready === false ? { for: 'next-round' } : undefined,
      canSkip,
      deadline: timeLeft === undefined ? undefined : this.#platform.clock.now() + timeLeft,
    };
  }
}

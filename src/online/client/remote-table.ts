import { Emitter } from '../../engine/emitter.ts';
import type { Game } from '../../engine/game.ts';
import { findGame } from '../../games/catalog.ts';
import type { Platform } from '../../storage/library.ts';
import { LOG_LENGTH, type Snapshot, type Table } from '../../table/table.ts';
import type { RoomView, TableView } from '../protocol.ts';
import type { RoomSession } from './room-session.ts';

/** One game of a room, as the screens know any table. */
export class RemoteTable extends Emitter<readonly object[]> implements Table {
  readonly game: Game;
  readonly gameNumber: number;
  snapshot: Snapshot;
  readonly #session: RoomSession;
  readonly #platform: Platform;
  /** The position that a move on its way answers. */
  #answered: number | null = null;

  constructor(session: RoomSession, platform: Platform, room: RoomView, table: TableView) {
    super();
    this.game = findGame(room.game);
    this.gameNumber = room.gameNumber;
    this.#session = session;
    this.#platform = platform;
    this.snapshot = this.#snapshotOf(room, table, table.events);
  }

  receive(room: RoomView, table: TableView): void {
    const { events, afresh } = table;
    this.snapshot = this.#snapshotOf(room, table, afresh ? events : [...this.snapshot.log, ...events]);
    this.emit(afresh ? [] : events);
  }

  async move(move: string): Promise<void> {
    const { position } = this.snapshot;
    const isAside = this.game.isAside(this.game.parseMove(move));
    // On a slow link a second press comes before the first has shown, and means nothing more.
    if (!isAside && this.#answered === position) return;
    if (!isAside) this.#answered = position;
    try {
      await this.#session.ask('move', {
        id: this.#platform.randomText(8),
        gameNumber: this.gameNumber,
        position,
        move,
      });
    } finally {
      if (!isAside && this.#answered === position) this.#answered = null;
    }
  }

  /** If this does not get through, the button stays and can be pressed again. */
  proceed(): void {
    this.#session.ask('ready', { gameNumber: this.gameNumber, position: this.snapshot.position }).catch(() => {});
  }

  /** The room's client owns the connection. */
  close(): void {}

  #snapshotOf({ seats, options }: RoomView, table: TableView, log: readonly object[]): Snapshot {
    const { seat, view, legal, turn, position, record = null, ready, timeLeft } = table;
    return {
      seats,
      seat,
      ownSeats: seat === null ? [] : [seat],
      voice: { names: seats.map(({ name }) => name), you: seat },
      view: { ...view, options },
      legal,
      turn,
      position,
      log: log.slice(-LOG_LENGTH),
      record,
      wait: ready === false ? { for: 'next-round' } : undefined,
      deadline: timeLeft === undefined ? undefined : this.#platform.clock.now() + timeLeft,
    };
  }
}

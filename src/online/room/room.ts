import type { Level } from '../../engine/bot.ts';
import { HueboxError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { resolveOptions } from '../../engine/options.ts';
import { RECORD_FORMAT } from '../../engine/record.ts';
import { findGame } from '../../games/catalog.ts';
import type { Levels } from '../../table/computers.ts';
import { ROOM_LIMITS } from '../limits.ts';
import type { RoomView } from '../protocol.ts';
import { Attendance } from './attendance.ts';
import { Bout } from './bout.ts';
import type { Arrangement, Entry, EntryOf, Member } from './entries.ts';

/** The computer that moves for a person who is absent or out of time. */
export const STAND_IN: Level = 'medium';

/** What a room's log adds up to. It changes only by `apply`, and knows nothing of stores or sockets. */
export class Room {
  readonly code: string;
  readonly game: Game;
  readonly attendance = new Attendance();
  arrangement: Arrangement;
  /** The game on the table; null in the lobby. */
  bout: Bout | null = null;
  /** The latest games, oldest first. */
  bouts: Bout[] = [];
  /** How many entries have been applied. */
  length = 1;
  /** Goes up with every entry but a move. */
  revision = 0;

  constructor(code: string, first: Entry, now: number) {
    if (first.kind !== 'opened') throw new HueboxError('Its log has lost its beginning.');
    this.code = code;
    this.game = findGame(first.game);
    this.arrangement = first.arrangement;
    this.#rearrange(first.arrangement, now);
  }

  get stage(): RoomView['stage'] {
    if (!this.bout) return 'lobby';
    return this.bout.position.isOver ? 'over' : 'playing';
  }

  get gameNumber(): number {
    return this.bouts.at(-1)?.number ?? 0;
  }

  /** The earliest member that the room still waits for. So a host whose phone slept is the host again on waking. */
  get host(): number | null {
    return this.arrangement.members.find(({ id }) => !this.attendance.isAbsent(id))?.id ?? null;
  }

  /** The computer that moves for each seat of the game, stand-ins included. */
  get levels(): Levels {
    return this.arrangement.chairs.map(
      ({ member }, seat) => this.bout?.seats[seat]?.bot ?? (this.attendance.isAbsent(member) ? STAND_IN : undefined),
    );
  }

  /** The round trip of the player with the slowest link. */
  get slowestLag(): number {
    return Math.max(...this.arrangement.chairs.map(({ member }) => this.attendance.lagOf(member)));
  }

  member(id: number | null): Member | undefined {
    return this.arrangement.members.find((member) => member.id === id);
  }

  isMember(id: number): boolean {
    return this.arrangement.members.some((member) => member.id === id && !member.removed);
  }

  memberWithKey(key: string): Member | undefined {
    return this.arrangement.members.find((member) => member.key === key);
  }

  seatOf(member: number): number | null {
    const seat = this.arrangement.chairs.findIndex((chair) => chair.member === member);
    return seat < 0 ? null : seat;
  }

  /** The games that are over, and so keep no secret. */
  finishedBouts(): Bout[] {
    return this.bouts.filter((bout) => bout !== this.bout || bout.position.isOver);
  }

  apply(entry: Entry, now: number): void {
    switch (entry.kind) {
      case 'opened':
        throw new HueboxError('Its log begins twice.');
      case 'arranged':
        this.#rearrange(entry.change, now);
        break;
      case 'started':
        this.#start(entry, now);
        break;
      case 'moved':
        this.bout?.play(entry, now);
        break;
      case 'ready':
        this.bout?.ready.add(entry.member);
        if (this.bout) this.bout.firstReadyAt ??= now;
        break;
      case 'reopened':
        this.#rearrange(entry.change, now);
        this.bout = null;
        break;
      default:
        this.attendance.apply(entry, now);
    }
    this.length++;
    if (entry.kind !== 'moved') this.revision++;
  }

  #rearrange(change: Partial<Arrangement>, now: number): void {
    // Resolved again, so that a room stored before an option existed gets that option's usual value.
    const options = change.options ? resolveOptions(this.game.options, change.options) : this.arrangement.options;
    this.arrangement = { ...this.arrangement, ...change, options };
    const members = this.arrangement.members.filter(({ removed }) => !removed).map(({ id }) => id);
    this.attendance.keepOnly(members, now);
  }

  #start({ id, seed, seats, change }: EntryOf<'started'>, now: number): void {
    this.#rearrange(change, now);
    const { options, chairs } = this.arrangement;
    const record = { format: RECORD_FORMAT, game: this.game.name, id, seed, options, seats, moves: [] };
    const players = chairs.map(({ member }) => member);
    this.bout = new Bout(this.game, record, this.gameNumber + 1, players, now);
    this.bouts = [...this.bouts, this.bout].slice(-ROOM_LIMITS.recordsKept);
  }
}

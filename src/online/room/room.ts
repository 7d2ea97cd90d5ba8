import { HueboxError } from '../../core/errors.ts';
import type { Game, GameTypes } from '../../core/game.ts';
import { msg } from '../../core/message.ts';
import { storedName, withDistinctNames } from '../../core/names.ts';
import { resolveOptions } from '../../core/options.ts';
import type { Position } from '../../core/position.ts';
import { type GameRecord, RECORD_FORMAT } from '../../core/record.ts';
import { type Seat, STAND_IN } from '../../core/seats.ts';
import { findGame } from '../../games/list.ts';
import type { Levels } from '../../session/computers.ts';
import { type Evening, NEW_EVENING, withGame } from '../../session/evening.ts';
import { Timeline } from '../../session/timeline.ts';
import { ROOM_LIMITS, ROOM_TIMES } from '../limits.ts';
import type { RoomView } from '../protocol.ts';
import type { Entry, EntryOf, Member, RoomConfig } from './entries.ts';
import { Presence } from './presence.ts';

/** The first release stored names that were blank, or twins, through invisible characters. */
function withCleanNames<Named extends { name: string; removed?: boolean; display?: boolean }>(
  all: readonly Named[],
): Named[] {
  const isListed = ({ removed, display }: Named): boolean => !removed && !display;
  const listed = withDistinctNames(all.filter(isListed).map((one) => ({ ...one, name: storedName(one.name) })));
  return all.map((one) => (isListed(one) && listed.shift()) || one);
}

/** One game in a room. Times are by this process's clock, so a restart resets the turn timer. */
export class RoomGame {
  readonly number: number;
  readonly seats: readonly Seat[];
  /** The member in each seat at the start; null for a computer. */
  readonly players: readonly (number | null)[];
  /** Between rounds: the members who are ready for the next deal. */
  readonly ready = new Set<number>();
  firstReadyAt: number | null = null;
  /** The members who are out of this round, and have asked to skip to its end. */
  readonly skipping = new Set<number>();
  /** The seat and the position of each hint that was given. */
  readonly hints: { seat: number; position: number }[] = [];
  /** Whether the host ended it before it was over. */
  isAbandoned = false;
  movedAt: number;
  turnBeganAt: number;
  /** The position after the latest move that was not a free action. A move for an earlier one is stale. */
  staleBefore = 0;
  /** Whether the seat on turn has made a move of this turn already. */
  isMidTurn = false;
  readonly #game: Game;
  readonly #start: GameRecord;
  readonly #moves: string[] = [];
  readonly #ids: (string | undefined)[] = [];
  #timeline: Timeline<GameTypes> | undefined;
  #events: object[] = [];

  constructor(game: Game, start: GameRecord, number: number, players: RoomGame['players'], now: number) {
    this.#game = game;
    this.number = number;
    this.seats = start.seats ?? [];
    // In the room an outside bot is a member. In the record it is a computer, as on one device.
    this.#start = { ...start, seats: this.seats.map((seat) => (seat.outsideBot ? { ...seat, bot: STAND_IN } : seat)) };
    this.players = players;
    this.movedAt = now;
    this.turnBeganAt = now;
  }

  get record(): GameRecord {
    return { ...this.#start, moves: this.#moves };
  }

  /** Created lazily, so that loading a room does not replay its earlier games. */
  get timeline(): Timeline<GameTypes> {
    this.#timeline ??= new Timeline(this.#game, this.record);
    return this.#timeline;
  }

  get position(): Position {
    return this.timeline.position;
  }

  /** Whether a move with this id has been made at or after `position`. */
  hasMove(id: string, position: number): boolean {
    return this.#ids.includes(id, position);
  }

  play({ move: text, id }: EntryOf<'moved'>, now: number): void {
    this.#events.push(...(this.#timeline?.play(text) ?? []));
    const move = this.#timeline?.position.moveAt(this.#moves.length) ?? this.#game.parseMove(text);
    this.#moves.push(text);
    this.#ids.push(id);
    this.movedAt = now;
    if (this.skipping.size > 0 && this.position.isBetweenRounds) this.skipping.clear();
    if (this.#game.isFreeAction(move)) return;
    this.isMidTurn = this.#game.keepsTurn(move) && this.#timeline?.position.turn === this.#game.seatOf(move);
    if (!this.isMidTurn) this.turnBeganAt = now;
    this.staleBefore = this.#moves.length;
    this.ready.clear();
    this.firstReadyAt = null;
  }

  addHint(seat: number): void {
    this.hints.push({ seat, position: this.#moves.length });
  }

  /** The events since the last call, unfiltered. */
  takeEvents(): object[] {
    return this.#events.splice(0);
  }
}

/** A room's state, built by applying the entries of its log in order. It does no I/O. */
export class Room {
  readonly code: string;
  game: Game;
  readonly presence = new Presence();
  config: RoomConfig;
  /** The current game, finished or not; null in the lobby. */
  current: RoomGame | null = null;
  /** The latest games, oldest first. */
  games: RoomGame[] = [];
  /** How many entries have been applied. */
  length = 1;
  /** How many of them are about coming and going. They have a limit of their own, so that they cannot block a move. */
  presenceEntries = 0;
  /** Incremented by every entry except a move. */
  revision = 0;

  constructor(code: string, first: Entry, now: number) {
    if (first.kind !== 'opened') throw new HueboxError(msg('roomLog.missingStart'));
    this.code = code;
    this.game = findGame(first.game);
    this.config = { ...first.arrangement, game: first.game };
    this.#configure(first.arrangement, now);
  }

  get stage(): RoomView['stage'] {
    if (!this.current) return 'lobby';
    return this.current.position.isOver ? 'over' : 'playing';
  }

  get gameNumber(): number {
    return this.games.at(-1)?.number ?? 0;
  }

  /** The earliest person who is not absent, so a host who reconnects is the host again. */
  get host(): number | null {
    return (
      this.config.members.find(({ id, display, outsideBot }) => !display && !outsideBot && !this.presence.isAbsent(id))
        ?.id ?? null
    );
  }

  /** The computer that moves for each seat of the game, stand-ins included. */
  get levels(): Levels {
    return this.config.chairs.map(
      ({ member }, seat) => this.current?.seats[seat]?.bot ?? (this.presence.isAbsent(member) ? STAND_IN : undefined),
    );
  }

  /** The round-trip time that races wait for: the longest in the round, but one client alone can add only so much. */
  get maxLag(): number {
    const { config, current, presence } = this;
    const lags = config.chairs.map(({ member }, seat) => (current?.position.isOut(seat) ? 0 : presence.lagOf(member)));
    const [longest = 0, second = 0] = lags.sort((first, other) => other - first);
    return Math.min(longest, second + ROOM_TIMES.maxLagOfOne);
  }

  /** With the game on the table, once that is over. */
  get tally(): Evening {
    const { current, config } = this;
    const before = config.tally ?? NEW_EVENING;
    if (!current?.position.isOver) return before;
    const players = current.seats.map(({ name }, seat) => ({ name, member: current.players[seat] ?? undefined }));
    return withGame(before, players, current.position.outcome(), this.game.lowerScoreWins?.(config.options));
  }

  /** Whether the log's limits allow this entry. Going is always allowed, since each follows a coming. */
  hasSpaceFor({ kind }: Entry): boolean {
    if (kind === 'disconnected' || kind === 'absent') return true;
    return (kind === 'connected' ? this.presenceEntries : this.length - this.presenceEntries) < ROOM_LIMITS.logEntries;
  }

  member(id: number | null): Member | undefined {
    return this.config.members.find((member) => member.id === id);
  }

  isMember(id: number): boolean {
    return this.config.members.some((member) => member.id === id && !member.removed);
  }

  isOutsideBot(id: number | null): boolean {
    return this.member(id)?.outsideBot === true;
  }

  memberWithKey(key: string): Member | undefined {
    return this.config.members.find((member) => member.key === key);
  }

  seatOf(member: number): number | null {
    const seat = this.config.chairs.findIndex((slot) => slot.member === member);
    return seat < 0 ? null : seat;
  }

  /** The games whose records, seeds included, may be sent. */
  finishedGames(): RoomGame[] {
    return this.games.filter((game) => (game === this.current ? game.position.isOver : !game.isAbandoned));
  }

  apply(entry: Entry, now: number): void {
    switch (entry.kind) {
      case 'opened':
        throw new HueboxError(msg('roomLog.repeatedStart'));
      case 'arranged':
        this.#configure(entry.change, now);
        break;
      case 'started':
        this.#start(entry, now);
        break;
      case 'moved':
        this.current?.play(entry, now);
        break;
      case 'ready':
        this.current?.ready.add(entry.member);
        if (this.current) this.current.firstReadyAt ??= now;
        break;
      case 'skipping':
        this.current?.skipping.add(entry.member);
        break;
      case 'hinted':
        this.current?.addHint(entry.seat);
        break;
      case 'reopened':
        if (this.current) this.current.isAbandoned = entry.isAbandoned === true;
        this.#configure(entry.change, now);
        this.current = null;
        break;
      default:
        this.presence.apply(entry, now);
        this.presenceEntries++;
    }
    this.length++;
    if (entry.kind !== 'moved') this.revision++;
  }

  #configure(change: Partial<RoomConfig>, now: number): void {
    if (change.game !== undefined) this.game = findGame(change.game);
    // Re-resolve the options: a room stored before an option existed gets its default.
    const options = change.options ? resolveOptions(this.game.options, change.options) : this.config.options;
    this.config = {
      ...this.config,
      ...change,
      options,
      ...(change.members && { members: withCleanNames(change.members) }),
    };
    const members = this.config.members.filter(({ removed }) => !removed).map(({ id }) => id);
    this.presence.setMembers(members, now);
  }

  #start({ id, seed, seats, change }: EntryOf<'started'>, now: number): void {
    this.#configure(change, now);
    const { options, chairs } = this.config;
    const record = {
      format: RECORD_FORMAT,
      game: this.game.name,
      id,
      seed,
      options,
      seats: withCleanNames(seats),
      moves: [],
    };
    const players = chairs.map(({ member }) => member);
    this.current = new RoomGame(this.game, record, this.gameNumber + 1, players, now);
    this.games = [...this.games, this.current].slice(-ROOM_LIMITS.recordsKept);
  }
}

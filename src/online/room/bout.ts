import type { Game, GameTypes } from '../../engine/game.ts';
import type { Position } from '../../engine/position.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Seat } from '../../engine/seats.ts';
import { Timeline } from '../../table/timeline.ts';
import type { EntryOf } from './entries.ts';

/** One game in a room. Times are by this process's clock, so after a restart everybody gets a whole turn again. */
export class Bout {
  readonly number: number;
  readonly seats: readonly Seat[];
  /** The member in each seat at the start; null for a computer. */
  readonly players: readonly (number | null)[];
  /** Those who have read the scores, between rounds. */
  readonly ready = new Set<number>();
  firstReadyAt: number | null = null;
  movedAt: number;
  turnBeganAt: number;
  /** The position that the latest move which was no aside led to. A move that answers an earlier one is stale. */
  staleBefore = 0;
  /** Whether the seat on turn has made a move of this turn already. */
  isMidTurn = false;
  readonly #game: Game;
  readonly #start: GameRecord;
  readonly #moves: string[] = [];
  readonly #ids: (string | undefined)[] = [];
  #timeline: Timeline<GameTypes> | undefined;
  #news: object[] = [];

  constructor(game: Game, start: GameRecord, number: number, players: Bout['players'], now: number) {
    this.#game = game;
    this.#start = start;
    this.number = number;
    this.seats = start.seats ?? [];
    this.players = players;
    this.movedAt = now;
    this.turnBeganAt = now;
  }

  get record(): GameRecord {
    return { ...this.#start, moves: this.#moves };
  }

  /** Made when first needed, so that loading a room does not replay its earlier games. */
  get timeline(): Timeline<GameTypes> {
    this.#timeline ??= new Timeline(this.#game, this.record);
    return this.#timeline;
  }

  get position(): Position {
    return this.timeline.position;
  }

  /** Whether a move with this id has been made since the position that it answers. */
  hasMove(id: string, position: number): boolean {
    return this.#ids.includes(id, position);
  }

  play({ move: text, id }: EntryOf<'moved'>, now: number): void {
    const move = this.#game.parseMove(text);
    this.#news.push(...(this.#timeline?.play(text) ?? []));
    this.#moves.push(text);
    this.#ids.push(id);
    this.movedAt = now;
    if (this.#game.isAside(move)) return;
    this.isMidTurn = this.#game.keepsTurn(move) && this.#timeline?.position.turn === this.#game.seatOf(move);
    if (!this.isMidTurn) this.turnBeganAt = now;
    this.staleBefore = this.#moves.length;
    this.ready.clear();
    this.firstReadyAt = null;
  }

  /** The events since this was last asked, secrets included. */
  takeNews(): object[] {
    return this.#news.splice(0);
  }
}

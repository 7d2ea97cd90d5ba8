import { clamp } from '../core/arrays.ts';
import type { Game, GameTypes } from '../core/game.ts';
import { Position } from '../core/position.ts';
import type { GameRecord } from '../core/record.ts';
import { LOG_LENGTH } from './table.ts';

/** A game's moves with a cursor, for undo, redo and the replay viewer. */
export class Timeline<T extends GameTypes> {
  readonly #record: GameRecord;
  /** The moves made, then the moves undone. */
  #moves: string[];
  #position: Position<T>;
  #recent: T['event'][] = [];
  /** How many of the moves are known to be legal. */
  #checked = 0;

  constructor(game: Game<T>, record: GameRecord, index = record.moves.length) {
    this.#record = record;
    this.#moves = [...record.moves];
    this.#position = this.#rewind(game);
    this.seek(index);
  }

  get position(): Position<T> {
    return this.#position;
  }

  get made(): string[] {
    return this.#moves.slice(0, this.#position.length);
  }

  /** The moves that were taken back, the next first. */
  get undone(): string[] {
    return this.#moves.slice(this.#position.length);
  }

  /** Every move, with those that were taken back. */
  get all(): readonly string[] {
    return this.#moves;
  }

  logFor(seat: number | null): T['event'][] {
    return this.#position.seenBy(seat, this.#recent);
  }

  /** Makes a move and returns its events. Any move but the next undone one discards the redo history. */
  play(text: string): T['event'][] {
    const position = this.#position;
    const index = position.length;
    const events = this.#addToLog(position.play(text));
    const move = position.game.formatMove(position.moveAt(index));
    if (this.#moves[index] !== move) this.#moves.splice(index, Number.POSITIVE_INFINITY, move);
    this.#checked = clamp(this.#checked, position.length, this.#moves.length);
    return events;
  }

  /** Goes to the position after `index` moves. Going back replays from the seed, which also restores the Rng. */
  seek(index: number): void {
    if (index < this.#position.length) this.#position = this.#rewind(this.#position.game);
    const position = this.#position;
    // Checking a move costs far more than making it, and only the last few moves' events reach the log.
    const unlogged = this.#moves.slice(position.length, clamp(index - LOG_LENGTH, 0, this.#checked));
    for (const move of unlogged) position.advance(position.game.parseMove(move));
    for (const move of this.#moves.slice(position.length, index)) this.#addToLog(position.replay(move));
    this.#checked = Math.max(this.#checked, position.length);
  }

  #rewind(game: Game<T>): Position<T> {
    const position = new Position(game, this.#record);
    this.#recent = position.seenBy(null);
    return position;
  }

  #addToLog(events: T['event'][]): T['event'][] {
    this.#recent.push(...events);
    this.#recent.splice(0, this.#recent.length - LOG_LENGTH);
    return events;
  }
}

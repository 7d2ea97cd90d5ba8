import type { Game, GameTypes } from '../engine/game.ts';
import { clamp } from '../engine/lists.ts';
import { Position } from '../engine/position.ts';
import type { GameRecord } from '../engine/record.ts';
import { LOG_LENGTH } from './table.ts';

/** A game's moves with a place among them: what undo, redo and the replay viewer move along. */
export class Timeline<T extends GameTypes> {
  readonly #record: GameRecord;
  /** Those made, then those taken back. */
  #moves: string[];
  #position: Position<T>;
  #recent: T['event'][] = [];
  /** How many of the moves are known to be legal. */
  #checked = 0;

  constructor(game: Game<T>, record: GameRecord, place = record.moves.length) {
    this.#record = record;
    this.#moves = [...record.moves];
    this.#position = this.#rewind(game);
    this.seek(place);
  }

  get position(): Position<T> {
    return this.#position;
  }

  get made(): string[] {
    return this.#moves.slice(0, this.#position.length);
  }

  /** Every move, with those that were taken back. */
  get all(): readonly string[] {
    return this.#moves;
  }

  logFor(seat: number | null): T['event'][] {
    return this.#position.seenBy(seat, this.#recent);
  }

  /** Makes a move and returns its events. Any move but the one that was taken back ends redo. */
  play(text: string): T['event'][] {
    const position = this.#position;
    const place = position.length;
    const events = this.#remember(position.play(text));
    const move = position.game.formatMove(position.moveAt(place));
    if (this.#moves[place] !== move) this.#moves.splice(place, Number.POSITIVE_INFINITY, move);
    this.#checked = clamp(this.#checked, position.length, this.#moves.length);
    return events;
  }

  /** Goes to the position after `place` moves. Going back replays from the seed, which restores chance too. */
  seek(place: number): void {
    if (place < this.#position.length) this.#position = this.#rewind(this.#position.game);
    const position = this.#position;
    // Checking a move costs far more than making it, and only the last few moves' events reach the log.
    const unseen = this.#moves.slice(position.length, clamp(place - LOG_LENGTH, 0, this.#checked));
    for (const move of unseen) position.advance(position.game.parseMove(move));
    for (const move of this.#moves.slice(position.length, place)) this.#remember(position.replay(move));
    this.#checked = Math.max(this.#checked, position.length);
  }

  #rewind(game: Game<T>): Position<T> {
    const position = new Position(game, this.#record);
    this.#recent = position.seenBy(null);
    return position;
  }

  #remember(events: T['event'][]): T['event'][] {
    this.#recent.push(...events);
    this.#recent.splice(0, this.#recent.length - LOG_LENGTH);
    return events;
  }
}

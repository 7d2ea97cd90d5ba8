import type { Game, GameTypes } from '../engine/game.ts';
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
    return events;
  }

  /** Goes to the position after `place` moves. Going back replays from the seed, which restores chance too. */
  seek(place: number): void {
    if (place < this.#position.length) this.#position = this.#rewind(this.#position.game);
    for (const move of this.#moves.slice(this.#position.length, place)) this.#remember(this.#position.replay(move));
  }

  #rewind(game: Game<T>): Position<T> {
    const position = new Position(game, this.#record);
    this.#recent = position.seenBy(null);
    return position;
  }

  #remember(events: T['event'][]): T['event'][] {
    this.#recent = [...this.#recent, ...events].slice(-LOG_LENGTH);
    return events;
  }
}

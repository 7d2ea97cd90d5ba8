import { at } from '../engine/lists.ts';
import type { Position } from '../engine/position.ts';
import type { GameRecord } from '../engine/record.ts';
import { peopleAt } from '../engine/seats.ts';
import { DAILY_GAME, dailySeed } from './daily.ts';
import { dropOldSaves, readSave, removeSave, type Save, saveText, writeSave } from './saves.ts';
import { writeScore } from './scores.ts';
import { changeSettings } from './settings.ts';
import type { Shelf } from './shelf.ts';

export interface Stamps {
  /** The time, as an ISO timestamp. */
  date(): string;
  id(): string;
}

function startsWith(moves: readonly string[], start: readonly string[]): boolean {
  return start.every((move, index) => moves[index] === move);
}

/** Keeps one game among the saves while it is played, without ever writing over another window's moves. */
export class Autosave {
  readonly #shelf: Shelf;
  readonly #stamps: Stamps;
  #save: Save;
  /** What the store held when this window last read or wrote it. */
  #expected: string | null;
  #isCurrent = false;
  /** The finished game that this one is a copy of. */
  #undone: Save | undefined;

  constructor(shelf: Shelf, stamps: Stamps, save: Save) {
    this.#shelf = shelf;
    this.#stamps = stamps;
    this.#save = save;
    this.#expected = saveText(shelf, save.id);
  }

  /** The game as it was last kept. Its id changes where it has to go on as a copy. */
  get save(): Save {
    return this.#save;
  }

  keep(record: GameRecord, position: Position): void {
    const before = this.#save;
    const { id, seedKnown, scored, outcome: wasOver } = before;
    if (wasOver && position.isOver) return;
    const outcome = position.isOver ? position.outcome() : undefined;
    this.#save = { ...record, id, seedKnown, scored: wasOver ? true : scored, date: this.#stamps.date(), outcome };
    if (wasOver) {
      // A finished game stands, so undoing its end goes on in a copy.
      this.#undone = before;
      this.#goOnAsCopy();
    } else if (this.#wasOverwritten && !this.#reconcile()) return;
    if (this.#undone && outcome && startsWith(record.moves, this.#undone.moves)) this.#returnTo(this.#undone);
    else this.#write();
  }

  /** On leaving: two windows can write in the same instant, and the one that lost has no later move to notice at. */
  confirm(): void {
    if (this.#wasOverwritten && saveText(this.#shelf, this.#save.id) !== null && this.#reconcile()) this.#write();
  }

  get #wasOverwritten(): boolean {
    return saveText(this.#shelf, this.#save.id) !== this.#expected;
  }

  #write(): void {
    const { outcome, scored } = this.#save;
    // The score goes first: cut off in between, the game is one move from its end and nothing is lost.
    if (outcome && !scored) this.#writeScore(outcome.winners, outcome.scores);
    this.#expected = writeSave(this.#shelf, this.#save);
    if (outcome) dropOldSaves(this.#shelf);
    if (!this.#isCurrent) this.#makeCurrent();
  }

  /** Another window has written this game. Returns whether this one still has anything to write. */
  #reconcile(): boolean {
    const theirs = readSave(this.#shelf, this.#save.id);
    const ours = this.#save.moves;
    if (saveText(this.#shelf, this.#save.id) === null) return true;
    if (theirs && startsWith(ours, theirs.moves) && !theirs.outcome) {
      this.#save = { ...this.#save, seedKnown: this.#save.seedKnown || theirs.seedKnown || theirs.assisted };
      return true;
    }
    if (theirs && startsWith(theirs.moves, ours)) {
      this.#save = { ...this.#save, seedKnown: true };
      return false;
    }
    this.#goOnAsCopy();
    this.#shelf.tell(
      'This game also went on in another window. Both are kept; this one is now a copy, and is not ranked.',
    );
    return true;
  }

  #goOnAsCopy(): void {
    this.#save = { ...this.#save, id: this.#stamps.id(), seedKnown: true };
    this.#isCurrent = false;
  }

  /** A copy that has come to the very same end is not worth keeping. */
  #returnTo(original: Save): void {
    removeSave(this.#shelf, this.#save.id);
    this.#save = original;
    this.#expected = saveText(this.#shelf, original.id);
  }

  #makeCurrent(): void {
    const { game, id, seed } = this.#save;
    const isTodaysDaily = game === DAILY_GAME && seed === dailySeed(Date.parse(this.#stamps.date()));
    changeSettings(this.#shelf, ({ current, lastDaily }) => ({
      current: { ...current, [game]: id },
      lastDaily: isTodaysDaily ? seed : lastDaily,
    }));
    this.#isCurrent = true;
  }

  #writeScore(winners: readonly number[], scores: readonly number[]): void {
    const { id, game, options, seed, seats = [], assisted = false, seedKnown } = this.#save;
    const [seat, ...others] = peopleAt(seats);
    if (seat === undefined || others.length > 0) return;
    writeScore(this.#shelf, {
      id,
      game,
      options,
      seed,
      date: this.#stamps.date(),
      score: at(scores, seat),
      won: seats.length > 1 ? winners.includes(seat) : null,
      assisted: assisted === true,
      ranked: !assisted && !seedKnown,
    });
  }
}

import { at } from '../core/arrays.ts';
import { msg } from '../core/message.ts';
import type { Position } from '../core/position.ts';
import type { GameRecord } from '../core/record.ts';
import { humanSeats } from '../core/seats.ts';
import { storedPar } from '../session/par.ts';
import { calendarDate, dailyDate } from './daily.ts';
import type { SafeStore } from './safe-store.ts';
import {
  dropIfUnplayed,
  dropOldSaves,
  isFirstTry,
  isResumedByDate,
  readSave,
  removeSave,
  type Save,
  saveText,
  startsWith,
  writeSave,
} from './saves.ts';
import { addScore } from './score-summary.ts';
import { changeSettings, readSettings } from './settings.ts';

export interface SaveStamps {
  /** The time, as an ISO timestamp. */
  date(): string;
  id(): string;
}

/** Saves one game after every move, without ever overwriting another window's moves. */
export class Autosave {
  readonly #store: SafeStore;
  readonly #stamps: SaveStamps;
  #save: Save;
  /** What the store held when this window last read or wrote it. */
  #expected: string | null;
  #isCurrent = false;
  /** The finished game that this one is a copy of. */
  #undone: Save | undefined;

  constructor(store: SafeStore, stamps: SaveStamps, save: Save) {
    this.#store = store;
    this.#stamps = stamps;
    this.#save = save;
    this.#expected = saveText(store, save.id);
  }

  /** The game as it was last saved. Its id changes if it has to continue as a copy. */
  get save(): Save {
    return this.#save;
  }

  update(record: GameRecord, position: Position): void {
    const before = this.#save;
    const { id, seedKnown, scored, par, outcome: wasOver } = before;
    if (wasOver && position.isOver) return;
    const outcome = position.isOver ? position.outcome() : undefined;
    // The first release did not mark first tries, and the seed may yet become known.
    const firstTry = (dailyDate(before) !== null && isFirstTry(before)) || undefined;
    this.#save = {
      ...record,
      id,
      seedKnown,
      firstTry,
      par,
      scored: wasOver ? true : scored,
      date: this.#stamps.date(),
      outcome,
    };
    if (wasOver) {
      // A finished game is never changed, so undoing its last move continues in a copy.
      this.#undone = before;
      this.#continueAsCopy();
    } else if (this.#wasOverwritten && !this.#reconcile(before.moves)) return;
    if (this.#undone && outcome && startsWith(record.moves, this.#undone.moves)) this.#returnTo(this.#undone);
    else this.#write();
  }

  /** Par takes a moment to work out, so it may come after the last move. */
  setPar(par: number): void {
    this.#save = { ...this.#save, par };
    if (!this.#wasOverwritten) this.#write();
  }

  /** Call on leaving. If two windows wrote at once, the overwritten one has no later move at which to detect it. */
  flush(): void {
    if (this.#wasOverwritten && saveText(this.#store, this.#save.id) !== null && this.#reconcile()) this.#write();
  }

  get #wasOverwritten(): boolean {
    return saveText(this.#store, this.#save.id) !== this.#expected;
  }

  #write(): void {
    const { outcome, scored } = this.#save;
    // The score is written first: after a crash in between, the save is one move from its end and nothing is lost.
    if (outcome && !scored) this.#writeScore(outcome.winners, outcome.scores);
    this.#expected = writeSave(this.#store, this.#save);
    if (outcome) dropOldSaves(this.#store);
    if (!this.#isCurrent) this.#makeCurrent();
  }

  /** Another window has written this game. Returns whether this one still has anything to write. */
  #reconcile(movesBefore = this.#save.moves): boolean {
    const theirs = readSave(this.#store, this.#save.id);
    const ours = this.#save.moves;
    if (saveText(this.#store, this.#save.id) === null) return true;
    // An export in another window changes the save but not its moves, and an undo here may follow.
    const hasNoNewMove = theirs && (startsWith(ours, theirs.moves) || String(theirs.moves) === String(movesBefore));
    if (hasNoNewMove && !theirs.outcome) {
      this.#save = { ...this.#save, seedKnown: this.#save.seedKnown || theirs.seedKnown || theirs.assisted };
      return true;
    }
    if (theirs && startsWith(theirs.moves, ours)) {
      this.#save = { ...this.#save, seedKnown: true };
      return false;
    }
    this.#continueAsCopy();
    this.#store.notify(msg('storage.playedInTwoWindows'));
    return true;
  }

  #continueAsCopy(): void {
    this.#save = { ...this.#save, id: this.#stamps.id(), seedKnown: true };
    this.#isCurrent = false;
  }

  /** Drops a copy that has ended with the same moves as its original. */
  #returnTo(original: Save): void {
    removeSave(this.#store, this.#save.id);
    this.#save = original;
    this.#expected = saveText(this.#store, original.id);
  }

  #makeCurrent(): void {
    const { game, id, seed } = this.#save;
    this.#isCurrent = true;
    // A daily puzzle is found again by its date, and leaves Continue to the game in progress.
    const today = calendarDate(Date.parse(this.#stamps.date()));
    if (dailyDate(this.#save) === today) changeSettings(this.#store, () => ({ lastDaily: seed }));
    if (isResumedByDate(this.#save, today)) return;
    const displaced = readSettings(this.#store).current[game];
    changeSettings(this.#store, ({ current }) => ({ current: { ...current, [game]: id } }));
    if (displaced !== undefined && displaced !== id) dropIfUnplayed(this.#store, displaced);
  }

  #writeScore(winners: readonly number[], scores: readonly number[]): void {
    const { id, game, options, seed, seats = [], assisted = false, seedKnown } = this.#save;
    const [seat, ...others] = humanSeats(seats);
    if (seat === undefined || others.length > 0) return;
    addScore(this.#store, {
      id,
      game,
      options,
      seed,
      date: this.#save.date ?? this.#stamps.date(),
      score: at(scores, seat),
      won: seats.length > 1 ? winners.includes(seat) : null,
      assisted: assisted === true,
      ranked: !assisted && !seedKnown,
      par: storedPar(this.#save),
      firstTry: dailyDate(this.#save) === null ? undefined : isFirstTry(this.#save),
    });
  }
}

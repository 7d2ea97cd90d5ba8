import { allOf, msg } from '../core/message.ts';
import type { Position } from '../core/position.ts';
import type { GameRecord } from '../core/record.ts';
import { humanSeats, isOutsideBot, type Seat } from '../core/seats.ts';
import { findGame, positionOf } from '../games/list.ts';
import { LocalTable } from '../session/local-table.ts';
import { findParIfPossible, storedPar } from '../session/par.ts';
import type { Goal } from '../session/table.ts';
import type { TaskRunner } from '../session/task-runner.ts';
import { Autosave } from './autosave.ts';
import { challengeFor } from './challenges.ts';
import type { Platform } from './platform.ts';
import type { Profile } from './profile.ts';
import type { Save } from './saves.ts';
import { placeOf } from './score-summary.ts';
import { changeSettings } from './settings.ts';

/** The user's own bots. They come from the command line alone, never from a save. */
export interface OutsideBots {
  /** Begins a game. The result asks the bots for their seats' moves, and leaves other tasks to `runTask`. */
  sitDown(seats: readonly Seat[], runTask: TaskRunner): TaskRunner;
  /** Tells the bots how the game ended. */
  finish(seats: readonly Seat[], position: Position): void;
}

export interface PlayOptions {
  readonly outsideBots?: OutsideBots;
  readonly pace?: number;
  readonly asksAboutRaces?: boolean;
  /** Called with the save after every move. */
  onSave?(save: Save): void;
}

/** A game being played on this device, saved after every move. A game with no people is not saved. */
export class LocalSession {
  readonly table: LocalTable;
  readonly #platform: Platform;
  readonly #autosave: Autosave | null;
  #latest: Save;
  #goal: Goal;
  /** Whether it has been over at any time. A record is celebrated only the first time. */
  #hasEnded: boolean;
  #isClosed = false;

  /** Starts or resumes a game. */
  constructor(profile: Profile, save: Save, options: PlayOptions = {}) {
    const { platform, stamps } = profile;
    const { store, clock, runTask } = platform;
    const isWatched = save.seats !== undefined && humanSeats(save.seats).length === 0;
    const friend = challengeFor(store, save);
    const challenge = friend && { name: friend.name, score: positionOf(friend.record).outcome().scores[0] ?? 0 };
    this.#platform = platform;
    this.#autosave = isWatched ? null : new Autosave(store, stamps, save);
    this.#latest = save;
    this.#hasEnded = save.outcome !== undefined;
    this.#goal = { par: storedPar(save), challenge: challenge ?? undefined };
    this.table = new LocalTable(findGame(save.game), save, {
      clock,
      runTask: options.outsideBots?.sitDown(save.seats ?? [], runTask) ?? runTask,
      pace: options.pace ?? profile.settings.pace,
      asksAboutRaces: options.asksAboutRaces,
      goal: () => this.#goal,
      save: (record, position) => {
        this.#update(record, position);
        options.onSave?.(this.#latest);
        if (position.isOver) options.outsideBots?.finish(save.seats ?? [], position);
      },
      onPace: (pace) => changeSettings(store, () => ({ pace })),
    });
    const names = save.seats?.filter(isOutsideBot).map(({ name }) => name) ?? [];
    if (names.length > 0 && !options.outsideBots && !save.outcome) {
      store.notify(msg('storage.botsNotRunning', { names: allOf(names), count: names.length }), `bots ${save.id}`);
    }
    void this.#findPar(save);
  }

  /** The game as it was last saved. */
  readonly save = (): Save => this.#latest;

  /** Saves again if another window has overwritten the game. Call it when a page is hidden; `close` does too. */
  readonly confirm = (): void => this.#autosave?.flush();

  readonly close = (): void => {
    this.#isClosed = true;
    this.table.close();
    this.confirm();
  };

  #update(record: GameRecord, position: Position): void {
    this.#autosave?.update(record, position);
    const save = this.#autosave?.save ?? { ...this.#latest, ...record, id: this.#latest.id };
    const hasJustEnded = save.outcome !== undefined && !this.#hasEnded;
    const isRecord = hasJustEnded && position.seatCount === 1 && placeOf(this.#platform.store, save) === 1;
    this.#goal = { ...this.#goal, isRecord };
    this.#hasEnded ||= hasJustEnded;
    this.#latest = save;
    if (save.outcome) this.#platform.keepData?.();
  }

  async #findPar(opened: Save): Promise<void> {
    // A game that was over when it was opened stays as it was stored, with or without a medal.
    if (opened.outcome) return;
    const par = await findParIfPossible(this.#platform.runTask, opened);
    if (par === null || par === this.#goal.par) return;
    if (!this.#isClosed || this.#latest.outcome) this.#autosave?.setPar(par);
    this.#latest = { ...this.#latest, par };
    this.#goal = { ...this.#goal, par };
    if (!this.#isClosed) this.table.refresh();
  }
}

import type { Game } from '../core/game.ts';
import { formatRules, type Options, presetNames, presetOptions } from '../core/options.ts';
import { type GameRecord, RECORD_FORMAT } from '../core/record.ts';
import { defaultSeats, humanSeats, type Seat } from '../core/seats.ts';
import { findGame } from '../games/list.ts';
import { LocalTable } from '../session/local-table.ts';
import type { Clock } from '../session/table.ts';
import type { TaskRunner } from '../session/task-runner.ts';
import { Autosave, type SaveStamps } from './autosave.ts';
import { calendarDate, DAILY_GAME, dailySeed } from './daily.ts';
import type { SafeStore } from './safe-store.ts';
import { dropOldSaves, importedSave, isFreeId, isSafeId, listSaves, readSave, type Save, writeSave } from './saves.ts';
import { readSummary } from './score-summary.ts';
import { changeSettings, readSettings, type Settings } from './settings.ts';

/** What Node or the browser provides. */
export interface Platform {
  readonly store: SafeStore;
  readonly clock: Clock;
  readonly runTask: TaskRunner;
  randomText(length: number): string;
  freshSeed(): string;
  /** Called when there is something worth keeping, where the system may otherwise clear the store. */
  keepData?(): void;
}

export interface NewGame {
  readonly options?: Options;
  readonly seats?: readonly Seat[];
  /** A chosen seed, which keeps the game out of the high scores. */
  readonly seed?: string;
}

export interface PlayOptions {
  readonly pace?: number;
  readonly asksAboutRaces?: boolean;
  /** Called with the save after every move. */
  onSave?(save: Save): void;
}

/** A game being played on this device. */
export interface LocalSession {
  readonly table: LocalTable;
  save(): Save;
  /** Saves again if another window has overwritten the game. Call it when a page is hidden; `close` does too. */
  confirm(): void;
  close(): void;
}

/** Equal for two records of the same game at the same move. */
function identityOf({ game, seed, options, start, moves }: GameRecord): string {
  return JSON.stringify([game, seed, options, start, moves]);
}

/** One person's games, scores and settings, as the terminal and the browser both use them. */
export class Profile {
  readonly platform: Platform;
  readonly store: SafeStore;
  readonly #stamps: SaveStamps;

  constructor(platform: Platform) {
    this.platform = platform;
    this.store = platform.store;
    this.#stamps = {
      date: () => new Date(platform.clock.now()).toISOString(),
      id: () => `${calendarDate(platform.clock.now()).replaceAll('-', '')}-${platform.randomText(8)}`,
    };
  }

  get settings(): Settings {
    return readSettings(this.store);
  }

  changeSettings(change: (settings: Settings) => Partial<Settings>): void {
    changeSettings(this.store, change);
  }

  newId(): string {
    return this.#stamps.id();
  }

  /** A game that is not saved until it is opened. */
  create(game: Game, { options = presetOptions(game.options), seats, seed }: NewGame = {}): Save {
    return {
      format: RECORD_FORMAT,
      game: game.name,
      id: this.#stamps.id(),
      seed: seed ?? this.platform.freshSeed(),
      options,
      seats: seats ?? defaultSeats(game.seatCount(options)),
      seedKnown: seed === undefined ? undefined : true,
      moves: [],
    };
  }

  /** A new game with the same options and seats, and a fresh seed. */
  rematch({ game, options, seats }: GameRecord): Save {
    return this.create(findGame(game), { options, seats });
  }

  /** The game that Continue opens, if it is unfinished. */
  current(game: Game): Save | null {
    const id = this.settings.current[game.name];
    const save = id === undefined ? null : readSave(this.store, id);
    return save && !save.outcome ? save : null;
  }

  /** Today's puzzle: the try in progress, or a new one. Only the first try is ranked. */
  daily(): Save {
    const game = findGame(DAILY_GAME);
    const seed = dailySeed(this.platform.clock.now());
    const tries = listSaves(this.store).filter((save) => save.game === game.name && save.seed === seed);
    const isTheDaily = ({ options, start }: Save): boolean =>
      !start && options.preset === presetNames(game.options)[0] && formatRules(game.options, options).length === 0;
    const inProgress = tries.filter((save) => !save.outcome && isTheDaily(save));
    const unfinished = inProgress.find((save) => !save.seedKnown) ?? inProgress[0];
    const resumed = unfinished && readSave(this.store, unfinished.id);
    if (resumed) return resumed;
    const isSecondTry =
      tries.length > 0 ||
      this.settings.lastDaily === seed ||
      readSummary(this.store).dailies.some((daily) => daily.seed === seed);
    return { ...this.create(game, { seed }), seedKnown: isSecondTry || undefined };
  }

  /** A checked record from a file or a room as a save, not yet stored. It displaces no other, and is never ranked. */
  fromRecord(record: GameRecord): Save {
    const stored = isSafeId(record.id) ? readSave(this.store, record.id) : null;
    const isSame = stored !== null && identityOf(stored) === identityOf(record);
    if (isSame && stored.outcome) return stored;
    return {
      ...importedSave(record),
      id: isSafeId(record.id) && (isSame || isFreeId(this.store, record.id)) ? record.id : this.#stamps.id(),
      date: this.#stamps.date(),
      seedKnown: true,
    };
  }

  /** Stores a record as a past game. */
  addPastGame(record: GameRecord): Save {
    const save = this.fromRecord(record);
    writeSave(this.store, save);
    dropOldSaves(this.store);
    this.platform.keepData?.();
    return save;
  }

  /** Starts or resumes a game, and saves it after every move. A game with no people is not saved. */
  open(save: Save, { pace = this.settings.pace, asksAboutRaces, onSave }: PlayOptions = {}): LocalSession {
    const { clock, runTask } = this.platform;
    const isWatched = save.seats !== undefined && humanSeats(save.seats).length === 0;
    const autosave = isWatched ? null : new Autosave(this.store, this.#stamps, save);
    let latest = save;
    const table = new LocalTable(findGame(save.game), save, {
      clock,
      runTask,
      pace,
      asksAboutRaces,
      save: (record, position) => {
        autosave?.update(record, position);
        latest = autosave?.save ?? { ...save, ...record, id: save.id };
        if (latest.outcome) this.platform.keepData?.();
        onSave?.(latest);
      },
      onPace: (newPace) => this.changeSettings(() => ({ pace: newPace })),
    });
    const confirm = (): void => autosave?.flush();
    const close = (): void => {
      table.close();
      confirm();
    };
    return { table, save: () => latest, confirm, close };
  }
}

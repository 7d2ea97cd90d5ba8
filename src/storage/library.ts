import type { Thinker } from '../coach/thinker.ts';
import type { Game } from '../engine/game.ts';
import { formatRules, type Options, presetNames, presetOptions } from '../engine/options.ts';
import { type GameRecord, RECORD_FORMAT, seatsOf } from '../engine/record.ts';
import { defaultSeats, peopleAt, type Seat } from '../engine/seats.ts';
import { findGame, positionOf } from '../games/catalog.ts';
import type { Clock } from '../table/clock.ts';
import { LocalTable } from '../table/local-table.ts';
import { Autosave, type Stamps } from './autosave.ts';
import { calendarDate, DAILY_GAME, dailySeed } from './daily.ts';
import { dropOldSaves, isFreeId, isSafeId, listSaves, readSave, type Save, writeSave } from './saves.ts';
import { readScores } from './scores.ts';
import { changeSettings, readSettings, type Settings } from './settings.ts';
import type { Shelf } from './shelf.ts';

/** What a front end brings from its platform. */
export interface Platform {
  readonly shelf: Shelf;
  readonly clock: Clock;
  readonly think: Thinker;
  randomText(length: number): string;
  freshSeed(): string;
}

export interface NewGame {
  readonly options?: Options;
  readonly seats?: readonly Seat[];
  /** A chosen seed, which keeps the game out of the high scores. */
  readonly seed?: string;
}

export interface PlayingStyle {
  readonly pace?: number;
  readonly asksAboutRaces?: boolean;
  /** Called with the save after every move. */
  onSave?(save: Save): void;
}

/** A game being played on this device. */
export interface Sitting {
  readonly table: LocalTable;
  save(): Save;
  /** For a page that is being put away and may come back. Closing does this too. */
  confirm(): void;
  close(): void;
}

/** What makes two records the same game at the same point. */
function essenceOf({ game, seed, options, start, moves }: GameRecord): string {
  return JSON.stringify([game, seed, options, start, moves]);
}

/** One person's games, scores and settings, as the terminal and the browser both use them. */
export class Library {
  readonly platform: Platform;
  readonly shelf: Shelf;
  readonly #stamps: Stamps;

  constructor(platform: Platform) {
    this.platform = platform;
    this.shelf = platform.shelf;
    this.#stamps = {
      date: () => new Date(platform.clock.now()).toISOString(),
      id: () => `${calendarDate(platform.clock.now()).replaceAll('-', '')}-${platform.randomText(8)}`,
    };
  }

  get settings(): Settings {
    return readSettings(this.shelf);
  }

  changeSettings(change: (settings: Settings) => Partial<Settings>): void {
    changeSettings(this.shelf, change);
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

  /** The same table again, on a fresh seed. */
  again({ game, options, seats }: GameRecord): Save {
    return this.create(findGame(game), { options, seats });
  }

  /** The game that Continue opens, if it is unfinished. */
  current(game: Game): Save | null {
    const id = this.settings.current[game.name];
    const save = id === undefined ? null : readSave(this.shelf, id);
    return save && !save.outcome ? save : null;
  }

  /** Today's puzzle: the try in progress, or a new one. Only the first try is ranked. */
  daily(): Save {
    const game = findGame(DAILY_GAME);
    const seed = dailySeed(this.platform.clock.now());
    const tries = listSaves(this.shelf).filter((save) => save.game === game.name && save.seed === seed);
    const isTheDaily = ({ options, start }: Save): boolean =>
      !start && options.preset === presetNames(game.options)[0] && formatRules(game.options, options).length === 0;
    const unfinished = tries.find((save) => !save.outcome && isTheDaily(save));
    const resumed = unfinished && readSave(this.shelf, unfinished.id);
    if (resumed) return resumed;
    const isSecondTry =
      tries.length > 0 ||
      this.settings.lastDaily === seed ||
      readScores(this.shelf).some((score) => score.seed === seed);
    return { ...this.create(game, { seed }), seedKnown: isSecondTry || undefined };
  }

  /** A checked record from a file or a room as a save, not yet stored. It displaces no other, and is never ranked. */
  imported(record: GameRecord): Save {
    const position = positionOf(record);
    const twin = isSafeId(record.id) ? readSave(this.shelf, record.id) : null;
    const isTwin = twin !== null && essenceOf(twin) === essenceOf(record);
    if (isTwin && twin.outcome) return twin;
    return {
      ...record,
      id: isSafeId(record.id) && (isTwin || isFreeId(this.shelf, record.id)) ? record.id : this.#stamps.id(),
      seats: seatsOf(position.game, record),
      date: this.#stamps.date(),
      seedKnown: true,
      outcome: position.isOver ? position.outcome() : undefined,
    };
  }

  /** Puts such a record among the past games. */
  adopt(record: GameRecord): Save {
    const save = this.imported(record);
    writeSave(this.shelf, save);
    dropOldSaves(this.shelf);
    return save;
  }

  /** Sits down to a game, which is saved from now on after every move. A table of computers alone is not. */
  open(save: Save, { pace = this.settings.pace, asksAboutRaces, onSave }: PlayingStyle = {}): Sitting {
    const { clock, think } = this.platform;
    const isWatched = save.seats !== undefined && peopleAt(save.seats).length === 0;
    const autosave = isWatched ? null : new Autosave(this.shelf, this.#stamps, save);
    let latest = save;
    const table = new LocalTable(findGame(save.game), save, {
      clock,
      think,
      pace,
      asksAboutRaces,
      save: (record, position) => {
        autosave?.keep(record, position);
        latest = autosave?.save ?? { ...save, ...record, id: save.id };
        onSave?.(latest);
      },
      onPace: (newPace) => this.changeSettings(() => ({ pace: newPace })),
    });
    const confirm = (): void => autosave?.confirm();
    const close = (): void => {
      table.close();
      confirm();
    };
    return { table, save: () => latest, confirm, close };
  }
}

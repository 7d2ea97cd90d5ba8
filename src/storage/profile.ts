import { HueboxError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { msg } from '../core/message.ts';
import { withDistinctNames } from '../core/names.ts';
import { type Options, presetOptions } from '../core/options.ts';
import { type GameRecord, RECORD_FORMAT } from '../core/record.ts';
import { computerSeat, defaultSeats, isOutsideBot, type Seat } from '../core/seats.ts';
import { findGame } from '../games/list.ts';
import { formatDate } from '../messages/translator.ts';
import type { SaveStamps } from './autosave.ts';
import { calendarDate, DAILY_GAME, DAILY_PRESET, dailyDate, dailySeed } from './daily.ts';
import { carriedOver } from './evening.ts';
import type { Platform } from './platform.ts';
import type { SafeStore } from './safe-store.ts';
import {
  dropOldSaves,
  importedSave,
  isFirstTry,
  isFreeId,
  isSafeId,
  listSaves,
  readSave,
  type Save,
  writeSave,
} from './saves.ts';
import { readSummary } from './score-summary.ts';
import { changeSettings, readSettings, type Settings } from './settings.ts';

export interface NewGame {
  readonly options?: Options;
  readonly seats?: readonly Seat[];
  /** A chosen seed, which keeps the game out of the high scores. */
  readonly seed?: string;
}

/** With the seed, these decide a puzzle's cubes. */
const WALL_OPTIONS = ['width', 'height', 'colours'];

/** Equal for two records of the same game at the same move. */
function identityOf({ game, seed, options, start, moves }: GameRecord): string {
  return JSON.stringify([game, seed, options, start, moves]);
}

function withoutOutsideBots(seats: readonly Seat[]): Seat[] {
  return withDistinctNames(seats.map((seat, index) => (isOutsideBot(seat) ? computerSeat(index, seat.bot) : seat)));
}

/** One person's games, scores and settings, as the terminal and the browser both use them. */
export class Profile {
  readonly platform: Platform;
  readonly store: SafeStore;
  readonly stamps: SaveStamps;

  constructor(platform: Platform) {
    this.platform = platform;
    this.store = platform.store;
    this.stamps = {
      date: () => new Date(platform.clock.now()).toISOString(),
      id: () => `${this.today.replaceAll('-', '')}-${platform.randomText(8)}`,
    };
  }

  get settings(): Settings {
    return readSettings(this.store);
  }

  changeSettings(change: (settings: Settings) => Partial<Settings>): void {
    changeSettings(this.store, change);
  }

  get today(): string {
    return calendarDate(this.platform.clock.now());
  }

  newId(): string {
    return this.stamps.id();
  }

  /** A game that is not saved until it is opened. */
  create(game: Game, { options = presetOptions(game.options), seats, seed }: NewGame = {}): Save {
    return {
      format: RECORD_FORMAT,
      game: game.name,
      id: this.stamps.id(),
      seed: seed ?? this.platform.freshSeed(),
      options,
      seats: seats ?? defaultSeats(game.seatCount(options)),
      seedKnown: seed === undefined ? undefined : true,
      moves: [],
    };
  }

  /** A new game with the same options and players, and a fresh seed. An outside bot stays only if it is running. */
  rematch(before: Save, hasOutsideBots = false): Save {
    const { seats: carried, earlierGames } = carriedOver(before);
    const seats = hasOutsideBots ? carried : carried && withoutOutsideBots(carried);
    const save = { ...this.create(findGame(before.game), { options: before.options, seats }), earlierGames };
    return hasOutsideBots ? { ...save, seedKnown: true } : save;
  }

  /** The game that Continue opens, if it is unfinished. */
  current(game: Game): Save | null {
    const id = this.settings.current[game.name];
    const save = id === undefined ? null : readSave(this.store, id);
    return save && !save.outcome ? save : null;
  }

  /** A date's puzzle: the try in progress, or a new one. Only a first try that begins on that date is ranked. */
  daily(date = this.today): Save {
    if (date > this.today) throw new HueboxError(msg('daily.notYet', { date: formatDate(date) }));
    const game = findGame(DAILY_GAME);
    const seed = dailySeed(date);
    const options = presetOptions(game.options, DAILY_PRESET);
    const sameSeed = listSaves(this.store).filter((save) => save.game === game.name && save.seed === seed);
    const tries = sameSeed.filter((save) => dailyDate(save) === date);
    const inProgress = tries.filter((save) => !save.outcome);
    const unfinished = inProgress.find(isFirstTry) ?? inProgress.find(({ options }) => options.preset === DAILY_PRESET);
    const resumed = unfinished && readSave(this.store, unfinished.id);
    if (resumed) return resumed;
    const isFirst =
      date === this.today &&
      tries.length === 0 &&
      this.settings.lastDaily !== seed &&
      !readSummary(this.store).dailies.some((daily) => daily.date === date);
    const save = this.create(game, { seed, options });
    // Other rules on the same wall have the same luck. The try then counts for the streak, but is not ranked.
    const isRehearsed = sameSeed.some((other) => WALL_OPTIONS.every((name) => other.options[name] === options[name]));
    return isFirst ? { ...save, seedKnown: isRehearsed || undefined, firstTry: true } : save;
  }

  /** A checked record from a file or a room as a save, not yet stored. It displaces no other, and is never ranked. */
  fromRecord(record: GameRecord): Save {
    const stored = isSafeId(record.id) ? readSave(this.store, record.id) : null;
    const isSame = stored !== null && identityOf(stored) === identityOf(record);
    if (isSame && stored.outcome) return stored;
    return {
      ...importedSave(record),
      id: isSafeId(record.id) && (isSame || isFreeId(this.store, record.id)) ? record.id : this.stamps.id(),
      date: this.stamps.date(),
      seedKnown: true,
      firstTry: isSame ? stored.firstTry : undefined,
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
}

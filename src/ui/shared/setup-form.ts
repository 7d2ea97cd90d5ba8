import { at, range } from '../../core/arrays.ts';
import { BOT_LEVELS } from '../../core/bot.ts';
import { HueboxError, refusalOf } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import type { Message } from '../../core/message.ts';
import { msg } from '../../core/message.ts';
import { readName, storedName } from '../../core/names.ts';
import { type Options, type OptionValue, type Preset, presetOptions, resolveOptions } from '../../core/options.ts';
import { DEFAULT_NAME, displayName } from '../../core/perspective.ts';
import { computerSeat, defaultSeats, humanSeats, readSeats, type Seat } from '../../core/seats.ts';
import { format, t } from '../../messages/translator.ts';
import { DAILY_PRESET } from '../../storage/daily.ts';
import type { Profile } from '../../storage/profile.ts';
import type { Save } from '../../storage/saves.ts';

export const SEAT_KINDS = ['person', ...BOT_LEVELS] as const;
export type SeatKind = (typeof SEAT_KINDS)[number];

/** The choices on a set-up screen. They may conflict while they are being made. */
export interface Setup {
  readonly game: Game;
  readonly options: Options;
  readonly seats: readonly Seat[];
  /** A room's table needs two seats, and keeps its size when other rules are chosen. */
  readonly isRoom?: boolean;
}

/** Why a game cannot start like this. */
export function problemWith({ game, options, seats }: Setup): string | null {
  const refusal = refusalOf(() => {
    // A screen counts its seats from 1, unlike a record.
    const names = seats.map(({ name }, seat) => readName(name, msg('place.seatName', { seat: seat + 1 })));
    const twice = names.find((name, seat) => names.indexOf(name) < seat);
    if (twice) throw new HueboxError(msg('setup.duplicateName', { name: displayName(twice) }));
    readSeats(seats, game.seatCount(resolveOptions(game.options, options)));
  });
  return refusal && format(refusal);
}

/** The last choice, or the default game. */
export function lastSetup(profile: Profile, game: Game): Setup {
  const last = profile.settings.setups[game.name];
  if (last && !problemWith({ game, ...last })) {
    return {
      game,
      options: resolveOptions(game.options, last.options),
      seats: readSeats(last.seats, last.seats.length),
    };
  }
  const options = presetOptions(game.options);
  return { game, options, seats: defaultSeats(game.seatCount(options)) };
}

/** Remembers the choice, and makes its game. */
export function confirmSetup(profile: Profile, { game, options, seats }: Setup): Save {
  const chosen = { options, seats: readSeats(seats, seats.length) };
  profile.changeSettings(({ setups }) => ({ setups: { ...setups, [game.name]: chosen } }));
  return profile.create(game, chosen);
}

/** The daily preset is for the daily puzzle, so a form lists it only while it is chosen. */
export function offeredPresets({ game, options }: Setup): [name: string, preset: Preset][] {
  return Object.entries(game.options.presets).filter(([name]) => name !== DAILY_PRESET || name === options.preset);
}

export function withPreset(setup: Setup, preset: string): Setup {
  return withRules(setup, presetOptions(setup.game.options, preset));
}

/** Where several people sit, the table keeps its size, so that none of them loses their seat. */
export function withRules(setup: Setup, options: Options): Setup {
  if (setup.isRoom) return { ...setup, options: { ...options, players: setup.game.seatCount(setup.options) } };
  const keepsSize = humanSeats(setup.seats).length > 1 && setup.game.seatCount(options) > 1;
  return withSeatCount({ ...setup, options: keepsSize ? { ...options, players: setup.seats.length } : options });
}

export function withOption(setup: Setup, name: string, value: OptionValue): Setup {
  return withSeatCount({ ...setup, options: { ...setup.options, [name]: value } });
}

export function withName(setup: Setup, seat: number, name: string): Setup {
  return { ...setup, seats: setup.seats.with(seat, { ...at(setup.seats, seat), name }) };
}

/** A typed name is kept; a generated one changes with the kind of seat. */
export function withKind(setup: Setup, seat: number, kind: SeatKind): Setup {
  const { name, bot } = at(setup.seats, seat);
  const keepsName = (kind === 'person') === !bot || !isGeneratedName(name);
  const changed: Seat =
    kind === 'person'
      ? { name: keepsName ? name : playerName(seat) }
      : { name: keepsName ? name : unusedComputer(setup.seats).name, bot: kind };
  const seats = setup.seats.with(seat, changed);
  // "You" is ambiguous where several people share a screen.
  const isShared = seats.filter((one) => !one.bot).length > 1;
  return {
    ...setup,
    seats: seats.map((one, index) =>
      isShared && one.name === DEFAULT_NAME ? { ...one, name: playerName(index) } : one,
    ),
  };
}

const MAX_SEATS = 10;
const COMPUTERS = range(MAX_SEATS).map((seat) => computerSeat(seat));

function playerName(seat: number): string {
  return storedName(t('setup.playerName', { number: seat + 1 }));
}

function isGeneratedName(name: string): boolean {
  return name === DEFAULT_NAME || COMPUTERS.some((computer, seat) => [computer.name, playerName(seat)].includes(name));
}

function unusedComputer(seats: readonly Seat[]): Seat {
  return COMPUTERS.find(({ name }) => !seats.some((seat) => seat.name === name)) ?? computerSeat(seats.length);
}

/** Adds or removes computers to fit the number of players. People are removed only when no computer is left. */
function withSeatCount(setup: Setup): Setup {
  const wanted = setup.game.seatCount(setup.options);
  const seats = [...setup.seats];
  const lastComputer = (): number => seats.findLastIndex((seat) => seat.bot);
  while (seats.length < wanted) seats.splice(lastComputer() + 1, 0, unusedComputer(seats));
  while (seats.length > wanted) seats.splice(lastComputer(), 1);
  return { ...setup, seats };
}

export const SEAT_HELP: Readonly<Record<SeatKind, Message>> = {
  person: msg('setup.seatHelp.person'),
  random: msg('setup.seatHelp.random'),
  easy: msg('setup.seatHelp.easy'),
  medium: msg('setup.seatHelp.medium'),
  hard: msg('setup.seatHelp.hard'),
};

export function seatKindName(kind: SeatKind): string {
  return t('seat.kind', { kind });
}

import { LEVELS } from '../engine/bot.ts';
import { HueboxError, refusalOf } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { at, range } from '../engine/lists.ts';
import { type Options, type OptionValue, presetOptions, resolveOptions } from '../engine/options.ts';
import { computerSeat, DEFAULT_NAME, defaultSeats, readName, readSeats, type Seat } from '../engine/seats.ts';
import type { Library } from '../storage/library.ts';
import type { Save } from '../storage/saves.ts';

export const SEAT_KINDS = ['person', ...LEVELS] as const;
export type SeatKind = (typeof SEAT_KINDS)[number];

/** The choices on a set-up screen. They may conflict while they are being made. */
export interface Setup {
  readonly game: Game;
  readonly options: Options;
  readonly seats: readonly Seat[];
}

/** Why a game cannot start like this. */
export function problemWith({ game, options, seats }: Setup): string | null {
  return refusalOf(() => {
    // A screen counts its seats from 1, unlike a record.
    const names = seats.map(({ name }, seat) => readName(`The name of seat ${seat + 1}`, name));
    const twice = names.find((name, seat) => names.indexOf(name) < seat);
    if (twice) throw new HueboxError(`Two seats are called ${twice}. Give one another name.`);
    readSeats(seats, game.seatCount(resolveOptions(game.options, options)));
  });
}

/** The last choice, or the default game. */
export function lastSetup(library: Library, game: Game): Setup {
  const last = library.settings.setups[game.name];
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
export function confirmSetup(library: Library, { game, options, seats }: Setup): Save {
  const chosen = { options, seats: readSeats(seats, seats.length) };
  library.changeSettings(({ setups }) => ({ setups: { ...setups, [game.name]: chosen } }));
  return library.create(game, chosen);
}

export function withPreset(setup: Setup, preset: string): Setup {
  return reseated({ ...setup, options: presetOptions(setup.game.options, preset) });
}

export function withOption(setup: Setup, name: string, value: OptionValue): Setup {
  return reseated({ ...setup, options: { ...setup.options, [name]: value } });
}

export function withName(setup: Setup, seat: number, name: string): Setup {
  return { ...setup, seats: setup.seats.with(seat, { ...at(setup.seats, seat), name }) };
}

/** A name that somebody typed stays; one that the program gave follows the kind of seat. */
export function withKind(setup: Setup, seat: number, kind: SeatKind): Setup {
  const { name, bot } = at(setup.seats, seat);
  const keepsName = (kind === 'person') === !bot || !isStockName(name);
  const changed: Seat =
    kind === 'person'
      ? { name: keepsName ? name : `Player ${seat + 1}` }
      : { name: keepsName ? name : spareComputer(setup.seats).name, bot: kind };
  const seats = setup.seats.with(seat, changed);
  // "You" says nothing where several people share a screen.
  const isShared = seats.filter((one) => !one.bot).length > 1;
  return {
    ...setup,
    seats: seats.map((one, index) =>
      isShared && one.name === DEFAULT_NAME ? { ...one, name: `Player ${index + 1}` } : one,
    ),
  };
}

const MOST_COMPUTERS = 10;
const COMPUTERS = range(MOST_COMPUTERS).map((seat) => computerSeat(seat));

function isStockName(name: string): boolean {
  return name === DEFAULT_NAME || /^Player \d+$/.test(name) || COMPUTERS.some((seat) => seat.name === name);
}

function spareComputer(seats: readonly Seat[]): Seat {
  return COMPUTERS.find(({ name }) => !seats.some((seat) => seat.name === name)) ?? computerSeat(seats.length);
}

/** Computers come and go to fill the table; people leave it last. */
function reseated(setup: Setup): Setup {
  const wanted = setup.game.seatCount(setup.options);
  const seats = [...setup.seats];
  const lastComputer = (): number => seats.findLastIndex((seat) => seat.bot);
  while (seats.length < wanted) seats.splice(lastComputer() + 1, 0, spareComputer(seats));
  while (seats.length > wanted) seats.splice(lastComputer(), 1);
  return { ...setup, seats };
}

export const SEAT_HELP: Readonly<Record<SeatKind, string>> = {
  person: 'A person at this device. Where there are several, each hand is covered until its player is ready.',
  random: 'A computer that plays any card that fits.',
  easy: 'A gentle computer, which now and then forgets to call.',
  medium: 'A computer that plays by good rules of thumb.',
  hard: 'A computer that thinks ahead. Like the others, it sees only its own hand.',
};

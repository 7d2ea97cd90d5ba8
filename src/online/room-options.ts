import type { Game } from '../core/game.ts';
import { type Options, presetNames, presetOptions, stepValue } from '../core/options.ts';

/** What a room plays a game with at first: its first preset for several, with seats for `people` as far as it can. */
export function roomOptions(game: Game, people = 0): Options {
  const presets = presetNames(game.options).map((name) => presetOptions(game.options, name));
  const options = presets.find((preset) => game.seatCount(preset) > 1) ?? presetOptions(game.options);
  return withSeatsFor(game, options, people);
}

/** Adds seats until there is one for each of `people`, as far as the game allows. */
export function withSeatsFor(game: Game, options: Options, people: number): Options {
  const { players } = game.options.rows;
  const seats = game.seatCount(options);
  return players && people > seats ? { ...options, players: stepValue(players, seats, people - seats) } : options;
}

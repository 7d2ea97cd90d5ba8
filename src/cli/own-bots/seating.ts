// Gives the computers' seats of a game to the bots that `--bots` names.

import { at } from '../../core/arrays.ts';
import { UsageError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { msg } from '../../core/message.ts';
import { distinctName } from '../../core/names.ts';
import { seatsOf } from '../../core/record.ts';
import { computerSeat, isOutsideBot, type Seat, STAND_IN } from '../../core/seats.ts';
import { type BotSpec, isBuiltIn, type OutsideBot, parseBots, tableName } from '../../sim/bots.ts';
import type { SafeStore } from '../../storage/safe-store.ts';
import type { Save } from '../../storage/saves.ts';
import { SeatedBots } from './seated-bots.ts';

export class Seating {
  readonly #game: Game;
  readonly #bots: readonly BotSpec[];

  constructor(game: Game, list: string, timeout: number) {
    this.#game = game;
    this.#bots = parseBots(list, timeout);
  }

  /** Whether a game has outside bots, and was begun with this same list. */
  resumes(save: Save): boolean {
    const seats = seatsOf(this.#game, save);
    if (!seats.some(isOutsideBot) || seats.filter(({ bot }) => bot).length !== this.#bots.length) return false;
    return this.seats(save).every(
      ({ name, bot }, seat) => name === at(seats, seat).name && bot === at(seats, seat).bot,
    );
  }

  seats(save: Save): Seat[] {
    const seats = seatsOf(this.#game, save);
    const computers = seats.filter(({ bot }) => bot);
    const count = this.#bots.length;
    if (count !== computers.length) throw new UsageError(msg('cli.play.botCount', { count, seats: computers.length }));
    const taken = seats.filter((seat) => !isOutsideBot(seat)).map(({ name }) => name);
    const freeName = (wanted: string): string => {
      const name = distinctName(wanted, taken);
      taken.push(name);
      return name;
    };
    return seats.map((seat, index) => {
      if (!seat.bot) return seat;
      const bot = at(this.#bots, computers.indexOf(seat));
      if (!isBuiltIn(bot)) return { ...seat, name: freeName(tableName(bot)), bot: STAND_IN, outsideBot: true };
      return isOutsideBot(seat) ? { name: freeName(computerSeat(index).name), bot } : { ...seat, bot };
    });
  }

  /** Starts the outside bots of what `seats` returned. Undefined if there are none. */
  async start(seats: readonly Seat[], store: SafeStore, isFullScreen: boolean): Promise<SeatedBots | undefined> {
    const outside = this.#bots.filter((bot): bot is OutsideBot => !isBuiltIn(bot));
    if (outside.length === 0) return undefined;
    const byName = new Map(seats.filter(isOutsideBot).map(({ name }, index) => [name, at(outside, index)]));
    const seated = new SeatedBots(byName, store, isFullScreen);
    await seated.started();
    return seated;
  }
}

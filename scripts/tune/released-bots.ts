// The first release's Last Card bots, as opponents for fitting and for measuring.

import type { Bot, BotLevel } from '../../src/core/bot.ts';
import { type LastCard, lastCard } from '../../src/games/last-card/game.ts';
import { releasedLibrary } from '../../test/released/build.ts';

/** It knows only the first release's options. */
export function releasedBot(level: BotLevel): Bot<LastCard> {
  const { brainOf, findGame, Chance } = releasedLibrary();
  const game = findGame(lastCard.name);
  const bot = brainOf(game).bots[level];
  return {
    usesEvents: bot.remembers,
    choose({ seat, onTurn, legal, view, events }, rng) {
      const theirs = legal.map((move) => game.parseMove(lastCard.formatMove(move)));
      const move = bot.choose(
        { seat, onTurn, legal: theirs, view, events },
        new Chance(...rng.fork(rng.nextInt(2 ** 30)).state),
      );
      return move && lastCard.parseMove(game.formatMove(move));
    },
  };
}

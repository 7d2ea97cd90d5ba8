import type { Bot } from '../../engine/bot.ts';
import { LETTERS, parseBoard } from '../board.ts';
import type { ColourMatch } from '../game.ts';
import { effectOf } from '../rules.ts';

/** The fixed yardstick that the other bots are measured against. */
export const randomBot: Bot<ColourMatch> = {
  remembers: false,
  choose({ view, legal }, chance) {
    const board = parseBoard(view.board);
    const next = LETTERS.indexOf(view.next);
    const matches = legal.filter(
      (move) => move.kind === 'paint' && effectOf(board, next, view.options.connect, move).points > 0,
    );
    if (matches.length > 0) return chance.pick(matches);
    return chance.pick(view.power ? legal.filter((move) => move.kind === 'power') : legal);
  },
};

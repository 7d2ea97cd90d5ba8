import { msg } from '../../../core/message.ts';
import type { ColourMatch } from '../../../games/colour-match/game.ts';
import { dailyResult } from '../../shared/colour-match/daily-result.ts';
import type { TerminalGame } from '../terminal-game.ts';
import { plainColourMatch, reviewLines } from './plain.ts';
import { colourMatchScreen } from './screen.ts';

export const colourMatchTerminal: TerminalGame<ColourMatch> = {
  command: {
    aliases: ['color-match'],
    summary: msg('colourMatch.command.summary'),
    description: msg('colourMatch.command.description'),
    prefersBrowser: true,
    hasDailyAndLevels: true,
  },
  menu: {
    newGame: msg('colourMatch.menu.newGame'),
    setup: msg('colourMatch.menu.setup'),
    browser: msg('colourMatch.menu.browser'),
  },
  screen: colourMatchScreen,
  plain: plainColourMatch,
  reviewLines,
  sharedResult: dailyResult,
};

import { msg } from '../../../core/message.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import type { TerminalGame } from '../terminal-game.ts';
import { plainLastCard } from './plain.ts';
import { lastCardScreen } from './screen.ts';

export const lastCardTerminal: TerminalGame<LastCard> = {
  command: {
    aliases: ['uno'],
    summary: msg('lastCard.command.summary'),
    description: msg('lastCard.command.description'),
  },
  menu: {
    newGame: msg('lastCard.menu.newGame'),
    setup: msg('lastCard.menu.setup'),
  },
  screen: lastCardScreen,
  plain: plainLastCard,
};

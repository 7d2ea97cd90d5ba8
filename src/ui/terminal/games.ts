import type { Game } from '../../core/game.ts';
import type { GameName, TypesByGame } from '../../games/list.ts';
import { colourMatchTerminal } from './colour-match/terminal-game.ts';
import { lastCardTerminal } from './last-card/terminal-game.ts';
import type { TerminalGame } from './terminal-game.ts';

const TERMINAL_GAMES: { readonly [Name in GameName]: TerminalGame<TypesByGame[Name]> } = {
  'last-card': lastCardTerminal,
  'colour-match': colourMatchTerminal,
};

export function terminalGame(game: Game): TerminalGame {
  return TERMINAL_GAMES[game.name as GameName];
}

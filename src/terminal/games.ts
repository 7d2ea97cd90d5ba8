import type { Clock } from '../table/clock.ts';
import type { Table } from '../table/table.ts';
import { plainPuzzle } from './colour-match/plain.ts';
import { puzzleScreen } from './colour-match/screen.ts';
import type { GameScreen, PlainGame } from './game-screen.ts';
import { plainCards } from './last-card/plain.ts';
import { cardScreen } from './last-card/screen.ts';

interface TerminalGame {
  screen(table: Table, clock: Clock, redraw: () => void): GameScreen;
  plain(table: Table, clock: Clock): PlainGame;
}

const TERMINAL_GAMES: Readonly<Record<string, TerminalGame>> = {
  'last-card': { screen: cardScreen, plain: plainCards },
  'colour-match': { screen: puzzleScreen, plain: plainPuzzle },
};

export function terminalGame({ game }: Table): TerminalGame {
  return TERMINAL_GAMES[game.name] as TerminalGame;
}

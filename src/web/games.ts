import type { Game } from '../engine/game.ts';
import { webColourMatch } from './colour-match/game.tsx';
import { webLastCard } from './last-card/game.ts';
import type { WebGame } from './play/web-game.ts';

const WEB_GAMES: Readonly<Record<string, WebGame>> = { 'last-card': webLastCard, 'colour-match': webColourMatch };

export function webGame({ name }: Game): WebGame {
  return WEB_GAMES[name] as WebGame;
}

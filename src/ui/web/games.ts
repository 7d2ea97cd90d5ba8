import type { Game } from '../../core/game.ts';
import type { GameName, TypesByGame } from '../../games/list.ts';
import { cover as colourMatchCover } from './colour-match/cube-art.tsx';
import { cover as lastCardCover } from './last-card/card-art.tsx';
import type { WebGame } from './play/game-ui.ts';

const WEB_GAMES: { readonly [Name in GameName]: WebGame<TypesByGame[Name]> } = {
  'last-card': { cover: lastCardCover, load: () => import('./last-card/ui.ts') },
  'colour-match': { cover: colourMatchCover, load: () => import('./colour-match/ui.tsx') },
};

export function webGame({ name }: Game): WebGame {
  return WEB_GAMES[name as GameName];
}

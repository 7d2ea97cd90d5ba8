import type { Game } from '../../core/game.ts';
import type { GameName, TypesByGame } from '../../games/list.ts';
import { tile as colourMatchTile } from './colour-match/cube-art.tsx';
import { tile as lastCardTile } from './last-card/card-art.tsx';
import type { WebGame } from './play/game-ui.ts';

const WEB_GAMES: { readonly [Name in GameName]: WebGame<TypesByGame[Name]> } = {
  'last-card': { tile: lastCardTile, load: () => import('./last-card/ui.ts') },
  'colour-match': { tile: colourMatchTile, load: () => import('./colour-match/ui.ts') },
};

export function webGame({ name }: Game): WebGame {
  return WEB_GAMES[name as GameName];
}

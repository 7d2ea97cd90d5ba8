import type { JSX } from 'preact';
import type { Game } from '../engine/game.ts';
import { colourMatchCover } from './colour-match/cover.tsx';
import { lastCardCover } from './last-card/cover.tsx';

/** How the home screen shows a game. It is apart from the game's screen, which is fetched only to play. */
export interface Cover {
  readonly blurb: string;
  Art(): JSX.Element;
}

const COVERS: Readonly<Record<string, Cover>> = { 'last-card': lastCardCover, 'colour-match': colourMatchCover };

export function coverOf({ name }: Game): Cover {
  return COVERS[name] as Cover;
}

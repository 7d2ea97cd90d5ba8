import { colourMatchBrain } from '../colour-match/bots/brain.ts';
import type { Brain } from '../engine/bot.ts';
import type { Game } from '../engine/game.ts';
import { lastCardBrain } from '../last-card/bots/brain.ts';

const BRAINS: Readonly<Record<string, Brain>> = { 'last-card': lastCardBrain, 'colour-match': colourMatchBrain };

export function brainOf(game: Game): Brain {
  return BRAINS[game.name] as Brain;
}

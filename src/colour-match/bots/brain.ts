import type { Brain } from '../../engine/bot.ts';
import type { ColourMatch } from '../game.ts';
import { randomBot } from './random.ts';

export const colourMatchBrain: Brain<ColourMatch> = {
  bots: { random: randomBot, easy: randomBot, medium: randomBot, hard: randomBot },
  explain: () => 'It is a legal move.',
  judge: () => null,
};

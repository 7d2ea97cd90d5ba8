import type { Brain } from '../../engine/bot.ts';
import type { LastCard } from '../game.ts';
import { randomBot } from './random.ts';

export const lastCardBrain: Brain<LastCard> = {
  bots: { random: randomBot, easy: randomBot, medium: randomBot, hard: randomBot },
  explain: () => 'It is a legal move.',
  judge: () => null,
};

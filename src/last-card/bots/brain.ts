import type { Brain } from '../../engine/bot.ts';
import type { LastCard } from '../game.ts';
import { easyBot } from './easy.ts';
import { explain } from './explain.ts';
import { judge } from './judge.ts';
import { randomBot } from './random.ts';
import { hardBot, mediumBot } from './skilled.ts';

export const lastCardBrain: Brain<LastCard> = {
  bots: { random: randomBot, easy: easyBot, medium: mediumBot, hard: hardBot },
  explain,
  judge,
};

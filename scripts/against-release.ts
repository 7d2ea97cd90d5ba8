// Usage: npm run against-release -- TARGET GAMES. Plays `hard` against the first release's, in `official` games of two.
import { range } from '../src/core/arrays.ts';
import { LIMITS } from '../src/core/limits.ts';
import { resolveOptions } from '../src/core/options.ts';
import { Position } from '../src/core/position.ts';
import { addTo, emptySample } from '../src/core/statistics.ts';
import { ai } from '../src/games/last-card/bots/ai.ts';
import { lastCard } from '../src/games/last-card/game.ts';
import { rateEstimate } from '../src/sim/estimate.ts';
import { releasedBot } from './tune/released-bots.ts';

const [target, games] = process.argv.slice(2).map(Number);
if (target === undefined || !games) {
  console.error('Usage: npm run against-release -- TARGET GAMES, where a TARGET of 0 is one round.');
  process.exit(2);
}

const options = resolveOptions(lastCard.options, { preset: 'official', players: 2, target });
const bots = [ai.bots.hard, releasedBot('hard')];
const wins = emptySample();
const percent = (share: number): string => (100 * share).toFixed(1);
for (const number of range(games)) {
  const seat = number % 2;
  const position = new Position(lastCard, { seed: `strength ${target} ${number}`, options });
  position.playOut(seat === 0 ? bots : bots.toReversed(), LIMITS.moves);
  const { winners } = position.outcome();
  addTo(wins, winners.includes(seat) ? 1 / winners.length : 0);
}
const { value, low, high } = rateEstimate(wins);
console.log(`hard won ${percent(value)}% (${percent(low)}-${percent(high)}) of ${games} games.`);

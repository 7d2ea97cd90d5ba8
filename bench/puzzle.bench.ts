import { range, sum } from '../src/core/arrays.ts';
import { createRngs } from '../src/core/rng.ts';
import { freshLevel } from '../src/games/colour-match/levels/generate.ts';
import { levelHint } from '../src/games/colour-match/levels/hint.ts';
import { DIFFICULTIES } from '../src/games/colour-match/levels/level.ts';
import { LEVELS } from '../src/games/colour-match/levels/list.ts';
import { checkRecord, positionOf } from '../src/games/list.ts';
import { botRequest } from '../src/session/bot-request.ts';
import { executeTask } from '../src/session/tasks.ts';
import { addDays, dailySeed } from '../src/storage/daily.ts';
import type { Figure } from './figure.ts';

const DAILIES = 60;
const FRESH_LEVELS = 100;
const MAX_WAIT_MS = 2000;
/** The mean score of the first release's hard bot. */
const FIRST_HARD_MEAN = 8343;

function timeOf(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}

async function daily(day: number): Promise<{ par: number; medium: number; time: number }> {
  const seed = dailySeed(addDays('2027-01-01', day));
  const record = checkRecord({ format: 1, game: 'colour-match', seed, options: { preset: 'daily' } });
  const started = performance.now();
  const par = await executeTask('par', { record });
  const time = performance.now() - started;
  const position = positionOf(record);
  while (!position.isOver) {
    position.play((await executeTask('move', { request: botRequest(position, 0), level: 'medium' })) as string);
  }
  return { par, medium: sum(position.outcome().scores), time };
}

export async function measure(): Promise<Figure[]> {
  const days = [];
  for (const day of range(DAILIES)) days.push(await daily(day));
  // The first position of a level has the most to search.
  const hints = LEVELS.map((level) => timeOf(() => levelHint(level, [])));
  const fresh = DIFFICULTIES.flatMap((difficulty) =>
    range(FRESH_LEVELS).map((seed) => timeOf(() => freshLevel(difficulty, createRngs(`${seed}`).game))),
  );
  return [
    {
      name: 'Mean par of 60 dailies',
      value: sum(days.map(({ par }) => par)) / DAILIES,
      unit: 'points',
      atLeast: FIRST_HARD_MEAN,
    },
    { name: "Medium's mean score in them", value: sum(days.map(({ medium }) => medium)) / DAILIES, unit: 'points' },
    {
      name: 'Days on which medium beats par',
      value: days.filter(({ par, medium }) => medium > par).length,
      unit: 'days',
      atMost: DAILIES / 4,
    },
    { name: 'Slowest par', value: Math.max(...days.map(({ time }) => time)), unit: 'ms' },
    { name: 'Slowest hint of any level', value: Math.max(...hints), unit: 'ms', atMost: MAX_WAIT_MS },
    { name: 'Slowest of 300 fresh levels', value: Math.max(...fresh), unit: 'ms', atMost: MAX_WAIT_MS },
  ];
}

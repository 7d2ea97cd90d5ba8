import { expect, test } from 'vitest';
import { device } from '../../test/support/device.ts';
import { cardRecord } from '../../test/support/records.ts';
import { range } from '../core/arrays.ts';
import { resolveOptions } from '../core/options.ts';
import { lastCard } from '../games/last-card/game.ts';
import { checkRecord } from '../games/list.ts';
import { describeRank } from '../ui/shared/summaries.ts';
import { LocalSession } from './local-session.ts';
import { addScore, readSummary, SUMMARY_FROM } from './score-summary.ts';
import { highScores, writeScore } from './scores.ts';

const LOWEST = resolveOptions(lastCard.options, { scoring: 'lowest' });
const WINNER = resolveOptions(lastCard.options);

function scoresOf(options, points: number[], prefix = 's') {
  return points.map((score, index) => ({
    id: `${prefix}-${index}`,
    game: 'last-card',
    options,
    seed: 's',
    date: new Date(index * 1000).toISOString(),
    score,
    won: true,
    assisted: false,
    ranked: true,
  }));
}

const pointsIn = (scores) => highScores(lastCard, scores).map(({ best }) => best.map(({ score }) => score));

test('under scoring: lowest the lower score ranks higher, and 0 counts', () => {
  const points = [30, 0, 80, 5];
  expect(pointsIn([...scoresOf(LOWEST, points), ...scoresOf(WINNER, points)])).toEqual([
    [0, 5, 30, 80],
    [80, 30, 5],
  ]);
});

test('of equal low scores the earlier ranks higher', () => {
  expect(highScores(lastCard, scoresOf(LOWEST, [4, 0, 0]))[0].best.map(({ id }) => id)).toEqual(['s-1', 's-2', 's-0']);
});

test('a score that does not name an option shares the table of its preset, which names them all', () => {
  const { multiPlay: _a, handLimit: _b, playOn: _c, scoring: _d, rounds: _e, ...older } = WINNER;
  const scores = [
    ...scoresOf(older, [10, 0]),
    ...scoresOf(WINNER, [20]),
    ...scoresOf({ ...WINNER, playOn: true }, [5]),
  ];
  expect(pointsIn(scores)).toEqual([[20, 10], [5]]);
  expect(highScores(lastCard, scores)[0].options).toEqual(WINNER);
});

test('a summary of version 1, which ranked the highest score first, is rebuilt', () => {
  const { profile, store } = device();
  store.stamp = () => 'unchanged';
  const scores = scoresOf(LOWEST, range(SUMMARY_FROM));
  for (const score of scores) writeScore(profile.store, score);
  const stale = { ...readSummary(profile.store), version: 1, best: scores.slice(-10) };
  store.write('cache/scores', JSON.stringify(stale));
  expect(pointsIn(readSummary(profile.store).best)).toEqual([range(10)]);
});

test('a win with no points takes first place under scoring: lowest', async () => {
  const { profile } = device();
  const record = checkRecord(cardRecord('Ada Bo*', 'r1 | y2', { scoring: 'lowest' }));
  addScore(profile.store, scoresOf(record.options, [12])[0]);
  const { table, save } = new LocalSession(profile, { ...record, id: 'game-1' });
  await table.move('0 play r1');
  expect(describeRank(profile.store, save())).toBe('A new high score!');
});

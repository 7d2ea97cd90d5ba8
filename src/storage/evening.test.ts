import { expect, test } from 'vitest';
import { device } from '../../test/support/device.ts';
import { seatsNamed } from '../../test/support/records.ts';
import { resolveOptions } from '../core/options.ts';
import { colourMatch } from '../games/colour-match/game.ts';
import { lastCard } from '../games/last-card/game.ts';
import { eveningOf } from './evening.ts';
import { LocalSession } from './local-session.ts';
import { readSave } from './saves.ts';

const options = resolveOptions(colourMatch.options, { preset: 'duel', players: 3, moves: 1 });

test('a shared device keeps a tally through reloads, and passes the first turn on', async () => {
  const { profile } = device();
  let save = profile.create(colourMatch, { options, seats: seatsNamed('Ada Bo Cy') });
  const points = { Ada: 0, Bo: 0, Cy: 0 };
  for (const order of ['Ada Bo Cy', 'Bo Cy Ada', 'Cy Ada Bo']) {
    expect(save.seats.map(({ name }) => name).join(' ')).toBe(order);
    const { table } = new LocalSession(profile, save);
    while (table.snapshot.turn !== null) await table.move(table.snapshot.legal.at(-1));
    const finished = readSave(profile.store, save.id);
    for (const [seat, { name }] of finished.seats.entries()) points[name] += finished.outcome.scores[seat];
    save = profile.rematch(finished);
  }
  const { games, rows } = eveningOf(save);
  expect([games, Object.fromEntries(rows.map((row) => [row.name, row.points]))]).toEqual([3, points]);
  expect(rows.reduce((total, { wins }) => total + wins, 0)).toBeGreaterThanOrEqual(3);
  expect(profile.rematch(save)).toMatchObject({ seats: save.seats, earlierGames: { games: 3 } });
});

test('where the lowest score wins, fewer points rank higher', () => {
  const save = device().profile.create(lastCard, {
    options: resolveOptions(lastCard.options, { players: 3, target: 100, scoring: 'lowest' }),
    seats: seatsNamed('Ada Bo Cy'),
  });
  const { rows } = eveningOf({ ...save, outcome: { winners: [1], scores: [120, 10, 40] } });
  expect(rows.map(({ name }) => name)).toEqual(['Bo', 'Cy', 'Ada']);
});

test('one person among computers keeps their seat, and has no tally', () => {
  const { profile } = device();
  const save = { ...profile.create(colourMatch, { options }), outcome: { winners: [0], scores: [1, 0, 0] } };
  expect([profile.rematch(save).seats, eveningOf(save)]).toEqual([save.seats, null]);
});

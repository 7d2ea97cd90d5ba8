import { afterEach, describe, expect, test, vi } from 'vitest';
import { device } from '../../test/support/device.ts';
import { cardRecord, puzzleRecord } from '../../test/support/records.ts';
import { range } from '../core/arrays.ts';
import { resolveOptions } from '../core/options.ts';
import { colourMatch } from '../games/colour-match/game.ts';
import { lastCard } from '../games/last-card/game.ts';
import { checkRecord } from '../games/list.ts';
import { describeOptions } from '../messages/game-text.ts';
import { format } from '../messages/translator.ts';
import { describeRank } from '../ui/shared/summaries.ts';
import { LocalSession } from './local-session.ts';
import { listSaves, PAST_GAMES_KEPT, removeSave } from './saves.ts';
import { addToTally, highScores, readScores, statistics, TABLE_LENGTH, writeScore } from './scores.ts';

const ONE_MOVE = resolveOptions(colourMatch.options, { moves: 1 });

const movesOfSaves = ({ store }) => listSaves(store).map(({ moves }) => moves.join());
const rankedIn = ({ store }) => readScores(store).map(({ ranked }) => ranked);

async function finish(profile, save = profile.create(colourMatch, { options: ONE_MOVE })) {
  const { table, close } = new LocalSession(profile, save);
  while (table.snapshot.turn !== null) await table.move(table.snapshot.legal.at(-1));
  close();
  return save;
}

test('Continue opens the last game until it is over, and a displaced game is kept', async () => {
  const { profile, window } = device();
  await new LocalSession(profile, profile.create(colourMatch)).table.move('paint a1');
  expect(window().current(colourMatch).moves).toEqual(['paint a1']);
  await finish(profile);
  expect(window().current(colourMatch)).toBeNull();
  expect(movesOfSaves(window()).sort()).toEqual(['paint a1', 'power h8']);
});

test.each([{ options: { gravity: 'up' } }, { options: { connect: 'diagonals' } }, { game: 'third', options: {} }])(
  "a save with a later release's %j is left where it is",
  (addition) => {
    const { store } = device().profile;
    store.write('games/a-later', JSON.stringify({ ...puzzleRecord({}), ...addition }));
    expect([listSaves(store), store.names('games')]).toEqual([[], ['a-later']]);
    expect(store.takeNotices().map(format)).toEqual([expect.stringContaining('newer Huebox')]);
  },
);

test('a displaced game is dropped if no person has moved in it, unless it is a daily or was imported', async () => {
  const { profile, clock } = device();
  const open = (save) => new LocalSession(profile, save).save().id;
  const { start: _, ...record } = puzzleRecord();
  const kept = [open(profile.daily()), open(profile.fromRecord(checkRecord(record)))];
  open(profile.create(colourMatch, { seed: 'chosen' }));
  const undone = new LocalSession(profile, profile.create(colourMatch));
  await undone.table.move('power a1');
  undone.table.undo();
  const computersOnly = new LocalSession(profile, profile.create(lastCard));
  await clock.advance(60_000);
  computersOnly.close();
  expect(computersOnly.save().moves).not.toEqual([]);
  kept.push(undone.save().id, open(profile.create(colourMatch)), open(profile.create(lastCard)));
  expect(profile.store.names('games').sort()).toEqual(kept.sort());
});

test('a player who lost is not told of a high score', () => {
  const { store } = device().profile;
  const save = { ...checkRecord(cardRecord('Iris* Ada', 'r1 | r2')), id: 'a-1' };
  const result = { date: '2030-01-15T12:00:00.000Z', score: 90, won: false, assisted: false, ranked: true };
  writeScore(store, { id: save.id, game: save.game, options: save.options, seed: 's', ...result });
  const told = [0, 1].map((winner) =>
    describeRank(store, { ...save, outcome: { winners: [winner], scores: [500, 90] } }),
  );
  expect(told).toEqual([null, 'A new high score!']);
});

describe('two windows on one game', () => {
  function twoWindows(options = undefined) {
    const { profile, window } = device();
    const first = new LocalSession(profile, profile.create(colourMatch, { options }));
    const other = window();
    return { first, second: new LocalSession(other, other.current(colourMatch)), other, window };
  }

  test('keep both lines of play where they differ', async () => {
    const { first, second, other, window } = twoWindows();
    await first.table.move('paint a1');
    await second.table.move('paint b2');
    await first.table.move('paint c3');
    expect(movesOfSaves(window()).sort()).toEqual(['paint a1,paint c3', 'paint b2']);
    expect(other.store.takeNotices().map(format)).toEqual([expect.stringContaining('Both are kept')]);
  });

  test('do not overwrite newer moves when the idle one closes', async () => {
    const { first, second, window } = twoWindows();
    await first.table.move('paint a1');
    second.close();
    expect(movesOfSaves(window())).toEqual(['paint a1']);
  });

  test('keep both scores, and rank only the first', async () => {
    const { first, second, window } = twoWindows(ONE_MOVE);
    await first.table.move('power a1');
    await second.table.move('power b2');
    expect(rankedIn(window())).toEqual([true, false]);
  });
});

describe('scores', () => {
  test('rank a fresh game, but not a chosen seed, an import, an undo or a hint', async () => {
    const { profile } = device();
    await finish(profile);
    await finish(profile, profile.create(colourMatch, { options: ONE_MOVE, seed: 'chosen' }));
    await finish(profile, profile.fromRecord(checkRecord(puzzleRecord({ moves: 1 }))));
    const helped = new LocalSession(profile, profile.create(colourMatch, { options: ONE_MOVE })).table;
    await helped.hint();
    await helped.move('power a1');
    const undone = new LocalSession(profile, profile.create(colourMatch, { options: ONE_MOVE })).table;
    await undone.move('power a1');
    undone.undo();
    await undone.move('power b2');
    // The game that was undone had ended, and its first score stands.
    expect(rankedIn(profile)).toEqual([true, false, false, false, true]);
  });

  test('count a game once, however often its end is undone and redone', async () => {
    const { profile } = device();
    const { table } = new LocalSession(profile, profile.create(colourMatch, { options: ONE_MOVE }));
    await table.move('power a1');
    for (let again = 0; again < 3; again++) {
      table.undo();
      table.redo();
    }
    expect([rankedIn(profile), movesOfSaves(profile)]).toEqual([[true], ['power a1']]);
  });

  test('stay in one table when a later release adds an option', () => {
    const { deal: _, ...older } = ONE_MOVE;
    const scores = [older, ONE_MOVE].map((options) => ({ game: colourMatch.name, ranked: true, score: 30, options }));
    expect(highScores(colourMatch, scores).map(({ best }) => best.length)).toEqual([2]);
  });

  test('have a table for each set of options', async () => {
    const { profile } = device();
    await finish(profile);
    await finish(profile, profile.create(colourMatch, { options: { ...ONE_MOVE, colours: 3 } }));
    const tables = highScores(colourMatch, readScores(profile.store));
    expect(tables.map(({ options }) => describeOptions(colourMatch, options))).toEqual([
      'classic, moves 1',
      'classic, colours 3, moves 1',
    ]);
  });

  test('count wins and streaks, where an assisted win or a game alone does not lengthen one', () => {
    const scores = [...'WWLWASW'].map((mark) => ({
      game: 'g',
      score: 6,
      won: mark === 'S' ? null : mark !== 'L',
      assisted: mark === 'A',
    }));
    expect(statistics({ name: 'g' }, [scores.reduce(addToTally, undefined)])).toEqual({
      solo: { games: 1, meanScore: 6 },
      withOpponents: { games: 6, wins: 5, streak: 2, bestStreak: 2 },
    });
  });
});

test('past games are limited in number, except for the unfinished and the high scores', async () => {
  const { profile, clock } = device();
  const { table, save } = new LocalSession(profile, profile.create(colourMatch));
  await table.move('power a1');
  const unfinished = save();
  const played = [];
  for (const _ of range(PAST_GAMES_KEPT + 30)) {
    await clock.advance(1000);
    played.push((await finish(profile)).id);
  }
  const scores = readScores(profile.store);
  const best = highScores(colourMatch, scores)[0].best.map(({ id }) => id);
  const kept = listSaves(profile.store).map(({ id }) => id);
  expect(kept).toHaveLength(PAST_GAMES_KEPT + TABLE_LENGTH + 1);
  expect(kept).toEqual(expect.arrayContaining([unfinished.id, ...best, ...played.slice(-PAST_GAMES_KEPT)]));
  expect(scores).toHaveLength(played.length);
});

describe('an imported record', () => {
  test('keeps the fields that this release does not know', async () => {
    const { profile } = device();
    await new LocalSession(
      profile,
      profile.fromRecord(checkRecord({ ...puzzleRecord(), mood: { of: 'calm' } })),
    ).table.move('paint c3');
    expect(listSaves(profile.store)).toMatchObject([{ mood: { of: 'calm' }, moves: ['paint c3'] }]);
  });

  test('takes the place of no other game, and its id cannot name a path', async () => {
    const { profile } = device();
    const { id } = await finish(profile);
    for (const claimed of [id, '../device/settings'])
      profile.addPastGame(checkRecord({ ...puzzleRecord(), id: claimed }));
    expect(movesOfSaves(profile).sort()).toEqual(['', '', 'power h8']);
  });
});

describe('the daily puzzle', () => {
  afterEach(() => vi.unstubAllEnvs());

  test.each([
    ['Europe/London', '2030-01-15T23:59:59Z', '2030-01-15', '2030-01-16'],
    // The day that summer time starts has 23 hours, and the day that it ends 25.
    ['Europe/London', '2030-03-31T22:59:59Z', '2030-03-31', '2030-04-01'],
    ['America/New_York', '2030-11-04T04:59:59Z', '2030-11-03', '2030-11-04'],
    // Here the clocks skip midnight itself.
    ['America/Havana', '2023-03-12T04:59:59Z', '2023-03-11', '2023-03-12'],
    ['Pacific/Kiritimati', '2030-12-31T09:59:59Z', '2030-12-31', '2031-01-01'],
  ])('in %s changes one second after %s', async (zone, time, before, after) => {
    vi.stubEnv('TZ', zone);
    const { profile, clock } = device();
    clock.time = Date.parse(time);
    expect(profile.daily().seed).toBe(`daily-${before}`);
    await clock.advance(1000);
    expect(profile.daily().seed).toBe(`daily-${after}`);
  });

  test('goes on where it was left, and keeps its day when it is finished after midnight', async () => {
    const { profile, clock } = device();
    await new LocalSession(profile, profile.daily()).table.move('power a1');
    const resumed = profile.daily();
    expect(resumed.moves).toEqual(['power a1']);
    await clock.advance(24 * 3_600_000);
    await finish(profile, resumed);
    expect(readScores(profile.store)).toMatchObject([{ seed: resumed.seed, ranked: true }]);
    expect(profile.daily()).toMatchObject({ moves: [], seedKnown: undefined });
  });

  test('is ranked only on the first try, even if that is deleted', async () => {
    const { profile } = device();
    profile.daily();
    const first = new LocalSession(profile, profile.daily()).save();
    expect(first.seedKnown).toBeUndefined();
    removeSave(profile.store, first.id);
    await finish(profile, profile.daily());
    expect(rankedIn(profile)).toEqual([false]);
  });
});

import { describe, expect, test, vi } from 'vitest';
import { device } from '../../test/support/device.ts';
import { inEnglish } from '../../test/support/english.ts';
import { WAIT } from '../../test/support/wait.ts';
import { resolveOptions } from '../core/options.ts';
import { colourMatch } from '../games/colour-match/game.ts';
import { checkRecord } from '../games/list.ts';
import { findParIfPossible } from '../session/par.ts';
import { nextGame } from '../ui/shared/after-game.ts';
import { monthOf } from '../ui/shared/colour-match/calendar.ts';
import { dailyLink, openDaily, splitDailyLink } from '../ui/shared/colour-match/challenge-link.ts';
import { describeScore } from '../ui/shared/summaries.ts';
import { prepareExport } from './backup.ts';
import { addDays, dailyDate, dailySeed } from './daily.ts';
import { streaksOf } from './daily-results.ts';
import { LocalSession } from './local-session.ts';
import { readSave, writeSave } from './saves.ts';
import { readSummary } from './score-summary.ts';
import { readScores } from './scores.ts';

const DAY = 24 * 3_600_000;
const options = (given) => resolveOptions(colourMatch.options, given);
const streak = ({ store, today }) => streaksOf(readSummary(store).dailies, today);

/** Uses the Power Cube if it is there, and then misses its way to the end. */
async function finish(profile, save, { getsPar = true } = {}) {
  const session = new LocalSession(profile, save);
  const { table } = session;
  while (table.snapshot.turn !== null) await table.move(table.snapshot.legal.at(-1));
  if (getsPar) await vi.waitUntil(() => session.save().par !== undefined, WAIT);
  session.close();
  return session.save();
}

describe('the streak', () => {
  test('grows by the day, waits for today, and ends with a gap', async () => {
    const { profile, clock } = device();
    for (const current of [1, 2]) {
      await finish(profile, profile.daily());
      await clock.advance(DAY);
      expect(streak(profile)).toEqual({ current, best: current });
    }
    await clock.advance(DAY);
    await finish(profile, profile.daily(addDays(profile.today, -1)));
    expect(streak(profile)).toEqual({ current: 0, best: 2 });
    expect(readScores(profile.store).map(({ ranked }) => ranked)).toEqual([true, true, false]);
  });

  test('counts a first try that was assisted, exported and finished a day late', async () => {
    const { profile, clock } = device();
    const date = profile.today;
    const { table } = new LocalSession(profile, profile.daily());
    await table.move('power a1');
    prepareExport(profile).commit();
    table.undo();
    await clock.advance(DAY);
    await finish(profile, profile.daily(date));
    expect(streak(profile).current).toBe(1);
    expect(describeScore(readScores(profile.store)[0])).toBe(`daily ${date}`);
  });

  test("does not count a friend's record, a chosen seed or a second try", async () => {
    const { profile } = device();
    const theirs = checkRecord({ ...device().profile.daily(), moves: ['power a1'] });
    await finish(profile, profile.fromRecord(theirs));
    await finish(profile, profile.create(colourMatch, { seed: theirs.seed, options: theirs.options }));
    await finish(profile, profile.daily());
    expect(streak(profile).best).toBe(0);
  });
});

test("the daily's seed under other rules is not the daily, and does not use up the first try", async () => {
  const { profile } = device();
  const easy = profile.create(colourMatch, { seed: dailySeed(profile.today), options: options({ preset: 'easy' }) });
  await finish(profile, easy);
  expect([dailyDate(easy), readSummary(profile.store).dailies]).toEqual([null, []]);
  expect(profile.daily()).toMatchObject({ firstTry: true, seedKnown: undefined, options: { preset: 'daily' } });
});

test('a classic daily that is already begun is the first try, and the second has the new preset', async () => {
  const { profile } = device();
  const begun = { ...profile.create(colourMatch), seed: dailySeed(profile.today), moves: ['power a1'] };
  writeSave(profile.store, begun);
  expect(profile.daily()).toMatchObject({ id: begun.id, options: { preset: 'classic' } });
  const finished = await finish(profile, profile.daily());
  expect(streak(profile).current).toBe(1);
  expect(nextGame(profile, finished).create()).toMatchObject({
    seed: begun.seed,
    seedKnown: true,
    options: { preset: 'daily' },
  });
});

test('starting the daily leaves Continue to the game in progress', async () => {
  const { profile } = device();
  const { table, save } = new LocalSession(profile, profile.create(colourMatch));
  await table.move('power a1');
  await new LocalSession(profile, profile.daily()).table.move('power a1');
  expect(profile.current(colourMatch).id).toBe(save().id);
});

test('par is stored with the game and its score, even if it comes after the last move, and a stored par stands', async () => {
  const { profile } = device();
  const { id, par } = await finish(profile, profile.daily());
  expect(par).toBeGreaterThan(1000);
  expect([readSave(profile.store, id).par, ...readScores(profile.store).map((score) => score.par)]).toEqual([par, par]);
  expect(await findParIfPossible(profile.platform.runTask, { ...profile.daily(), par: 10 })).toBe(10);
});

test('a record is celebrated once: not after an undo and a redo, nor when the game is opened again', async () => {
  const { profile } = device();
  const { table, save } = new LocalSession(profile, profile.create(colourMatch, { options: options({ moves: 1 }) }));
  await table.move('power a1');
  expect(table.snapshot.goal.isRecord).toBe(true);
  table.undo();
  table.redo();
  expect([table.snapshot.goal.isRecord, new LocalSession(profile, save()).table.snapshot.goal.isRecord]).toEqual([
    false,
    false,
  ]);
});

describe('a challenge link', () => {
  async function sent() {
    const { profile } = device();
    const save = await finish(profile, profile.daily());
    return { save, link: `http://example.test/${dailyLink(save, 'Zoë & Co')}` };
  }

  test("opens the friend's own ranked try with the score to beat, and their result once they have one", async () => {
    const { save, link } = await sent();
    const { profile } = device();
    const theirs = openDaily(profile, ...splitDailyLink(link));
    expect(theirs).toMatchObject({ seed: save.seed, moves: [], seedKnown: undefined, firstTry: true });
    expect(new LocalSession(profile, theirs).table.snapshot.goal.challenge).toEqual({
      name: 'Zoë & Co',
      score: save.outcome.scores[0],
    });
    const { id } = await finish(profile, profile.daily());
    expect(readScores(profile.store)).toMatchObject([{ ranked: true }]);
    expect(openDaily(profile, ...splitDailyLink(link)).id).toBe(id);
  });

  test('is unranked on a later day, and waits on an earlier one', async () => {
    const { link } = await sent();
    const { profile, clock } = device();
    clock.time -= DAY;
    expect(() => inEnglish(() => openDaily(profile, ...splitDailyLink(link)))).toThrow('opens on that day');
    clock.time += 2 * DAY;
    expect(openDaily(profile, ...splitDailyLink(link)).seedKnown).toBe(true);
  });

  test.each([
    [(link) => link.slice(0, -1), 'cut short'],
    [(link) => link.slice(0, -2), 'cut short'],
    [(link) => `${link}00`, 'The game is over'],
    [(link) => link.replace(/\d{4}-\d\d-\d\d/, '2030-02-30'), 'is not a date'],
  ])('that is damaged says so, and stores nothing: %#', async (damage, message) => {
    const { link } = await sent();
    const { profile, store } = device();
    expect(() => inEnglish(() => openDaily(profile, ...splitDailyLink(damage(link))))).toThrow(message);
    expect(store.texts.size).toBe(0);
  });
});

test('a month begins on its weekday, and has its own number of days', () => {
  const { offset, days, title } = monthOf(device().profile, '2028-02-10');
  expect([title, offset, days.length]).toEqual(['February 2028', 1, 29]);
});

test('a rehearsal on the same wall under other rules leaves the first try unranked, but counting', async () => {
  const { profile } = device();
  const rules = options({ preset: 'daily', lives: 4 });
  await finish(profile, profile.create(colourMatch, { seed: dailySeed(profile.today), options: rules }));
  await finish(profile, profile.daily());
  expect([readScores(profile.store).some(({ ranked }) => ranked), streak(profile).current]).toEqual([false, 1]);
});

test("the daily's seed as a chosen `classic` game is resumed by Continue", async () => {
  const { profile } = device();
  const { table, save } = new LocalSession(profile, profile.create(colourMatch, { seed: dailySeed(profile.today) }));
  await table.move('power a1');
  expect(profile.current(colourMatch).id).toBe(save().id);
});

test('the calendar shows a first try that was left unfinished at midnight', async () => {
  const { profile, clock } = device();
  const date = profile.today;
  await new LocalSession(profile, profile.daily()).table.move('power a1');
  await clock.advance(DAY);
  const begun = monthOf(profile, date).days.filter(({ isBegun }) => isBegun);
  expect(begun.map(({ label }) => label)).toEqual([`${date}: begun; finish it for the streak`]);
});

test("one's own challenge link is no challenge", async () => {
  const { profile } = device();
  const link = dailyLink(await finish(profile, profile.daily()), 'Ada');
  expect(
    new LocalSession(profile, openDaily(profile, ...splitDailyLink(link))).table.snapshot.goal.challenge,
  ).toBeUndefined();
});

test('a finished game without a par gets none later, and the par of an unfinished import is worked out again', async () => {
  const { profile } = device();
  const finished = await finish(profile, profile.daily());
  const reopened = new LocalSession(profile, { ...finished, par: undefined });
  const imported = new LocalSession(profile, profile.fromRecord({ ...finished, id: undefined, moves: [], par: 0 }));
  await expect.poll(() => imported.table.snapshot.goal.par).toBe(finished.par);
  expect(reopened.table.snapshot.goal.par).toBeUndefined();
});

test('a game is played without par if that cannot be worked out', async () => {
  const { profile } = device();
  profile.platform.runTask = () => Promise.reject(new Error('no thread'));
  expect(await finish(profile, profile.daily(), { getsPar: false })).toMatchObject({
    par: undefined,
    outcome: expect.anything(),
  });
});

import { expect, test, vi } from 'vitest';
import { device } from '../../test/support/device.ts';
import { range } from '../core/arrays.ts';
import { resolveOptions } from '../core/options.ts';
import { colourMatch } from '../games/colour-match/game.ts';
import { format } from '../messages/translator.ts';
import { describeRank } from '../ui/shared/summaries.ts';
import { LocalSession } from './local-session.ts';
import { listSaves } from './saves.ts';
import { addScore, readCheckedSummary, readSummary, rebuildSummary, SUMMARY_FROM } from './score-summary.ts';
import { readScores, scoreEntry } from './scores.ts';

const options = resolveOptions(colourMatch.options, { moves: 1 });

function score(number: number, points = number % 17) {
  const date = new Date(number * 1000).toISOString();
  const won = number % 5 > 0;
  return {
    id: `s-${number}`,
    game: 'colour-match',
    options,
    seed: 's',
    date,
    score: points,
    won,
    assisted: false,
    ranked: true,
  };
}

/** A device with a stored summary, whose stamp is a time that only changes when a score is written. */
function withHistory(count = SUMMARY_FROM) {
  const made = device();
  const { store } = made;
  let time = 0;
  const write = store.write.bind(store);
  store.write = (key, text) => {
    write(key, text);
    if (key.startsWith('scores/')) time++;
  };
  store.stamp = () => String(time);
  for (const number of range(count)) store.write(...scoreEntry(score(number)));
  readSummary(made.profile.store);
  return made;
}

const contentOf = ({ count, tallies, best, dailies }) => ({ count, tallies, best, dailies });

function expectRight({ store }, count: number) {
  const summary = contentOf(readSummary(store));
  expect(summary).toEqual({ ...contentOf(rebuildSummary(store)), count });
}

test('finishing a game, its rank and the daily puzzle do the same work for any history', async () => {
  const callsWith = async (count: number) => {
    const { store, window } = withHistory(count);
    const [read, names] = [vi.spyOn(store, 'read'), vi.spyOn(store, 'names')];
    const profile = window();
    const { table, save } = new LocalSession(profile, profile.create(colourMatch, { options }));
    await table.move('power a1');
    expect(describeRank(profile.store, save())).toBe('The best of your high scores.');
    profile.daily();
    expect(names).not.toHaveBeenCalledWith('scores');
    return read.mock.calls.length;
  };
  expect(await callsWith(1000)).toBe(await callsWith(100));
});

test('adding scores one at a time gives what reading them all does, and leaves one marker', () => {
  const { profile, store } = withHistory(SUMMARY_FROM - 5);
  for (const number of range(40)) addScore(profile.store, score(100 + number));
  expect(store.names('new-scores')).toHaveLength(1);
  expectRight(profile, SUMMARY_FROM + 35);
});

test("an older release's scores are found, and a replaced score counts once", () => {
  const { profile, store } = withHistory();
  store.write(...scoreEntry(score(100, 900)));
  addScore(profile.store, score(101, 800));
  addScore(profile.store, score(101, 700));
  expect(readSummary(profile.store).best.slice(0, 2)).toMatchObject([{ score: 900 }, { score: 700 }]);
  expectRight(profile, SUMMARY_FROM + 2);
});

test('the list of scores finds one that the stamp has missed', () => {
  const { profile, store } = withHistory();
  store.texts.set(...scoreEntry(score(100)));
  expect(readCheckedSummary(profile.store).count).toBe(SUMMARY_FROM + 1);
});

/** Runs `interruption` just before the store's call number `step`. */
function interruptAt(store, step: number, interruption: () => void) {
  let calls = 0;
  for (const name of ['read', 'write', 'remove', 'names', 'stamp']) {
    const original = store[name].bind(store);
    store[name] = (...args) => {
      if (calls++ === step) interruption();
      return original(...args);
    };
  }
}

test.each(range(9))('other windows that finish at step %i of a first lose nothing', (step) => {
  for (const others of [1, 2]) {
    const { profile, store, window } = withHistory();
    addScore(profile.store, score(99));
    interruptAt(store, step, () => {
      for (const number of range(others)) addScore(window().store, score(102 + number, 500));
    });
    addScore(profile.store, score(101, 600));
    addScore(profile.store, score(110));
    expectRight(window(), SUMMARY_FROM + 3 + others);
  }
});

test.each(range(9))('a kill at step %i leaves a summary that is right', (step) => {
  const { profile, store, window } = withHistory();
  addScore(profile.store, score(99));
  let atKill = new Map();
  interruptAt(store, step, () => {
    atKill = new Map(store.texts);
  });
  addScore(profile.store, score(100, 600));
  store.texts.clear();
  for (const [key, text] of atKill) store.texts.set(key, text);
  expectRight(window(), SUMMARY_FROM + (atKill.has('scores/s-100') ? 2 : 1));
});

test.each(['', '{"version":1}', '{"version":2}'])('a summary of %j is rebuilt without a notice', (text) => {
  const { profile, store } = withHistory();
  store.write('cache/scores', text);
  expectRight(profile, SUMMARY_FROM);
  expect(profile.store.takeNotices()).toEqual([]);
});

test('a score that could not be saved yet is counted', () => {
  const { profile, store } = withHistory();
  store.isFull = true;
  addScore(profile.store, score(100));
  expectRight(profile, SUMMARY_FROM + 1);
});

test.each([
  ['scores/a-1', scoreEntry(score(1, 7))[1].replace('"score":7', '"score":1e999')],
  ['scores/a-1', scoreEntry(score(1, 1e15))[1]],
  ['scores/a-1', scoreEntry(score(1, -1))[1]],
  ['scores/a-1', scoreEntry(score(1))[1].replace('"moves":1', '"moves":1e999')],
  ['games/a-1', '{"format":1,"game":"colour-match","seed":"s","outcome":{"winners":[],"scores":[1e999]}}'],
  ['device/settings', '{"format":1,"setups":{"last-card":{"options":{"target":-1e999},"seats":[]}}}'],
])('an absurd number in %s is refused: %#', (key, text) => {
  const { profile, store } = device();
  store.write(key, text);
  expect([readScores(profile.store), listSaves(profile.store), profile.settings.setups]).toEqual([[], [], {}]);
  expect(profile.store.takeNotices().map(format)).toEqual([expect.stringContaining('A damaged save was set aside')]);
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/arrays.ts';
import { BOT_LEVELS } from '../../src/core/bot.ts';
import { createRngs } from '../../src/core/rng.ts';
import { checkRecord, positionOf } from '../../src/games/list.ts';
import { askBot, readRecord } from '../../src/index.ts';
import { ROOT } from '../support/huebox.ts';
import { randomMove } from '../support/random-games.ts';
import { hasRelease, releasedLibrary } from './build.ts';
import { stalledRound } from './stalled-round.ts';

const SAMPLES = join(ROOT, 'test', 'samples');
const RELEASED_RECORDS = [
  ...['classic', 'fair-lines', 'official-match', 'party', 'reshuffles', 'simple'].map((name) => `records/${name}.json`),
  ...readdirSync(join(SAMPLES, 'home-1', 'games')).map((name) => `home-1/games/${name}`),
];
const MAX_MOVES = 150;

/** `value` without the fields that `model` lacks, at any depth. */
function withFieldsOf(model, value) {
  if (typeof model !== 'object' || typeof value !== 'object' || !model || !value) return value;
  if (Array.isArray(value)) return value.map((item, index) => withFieldsOf(model[index], item));
  return Object.fromEntries(Object.keys(model).map((name) => [name, withFieldsOf(model[name], value[name])]));
}

/** The whole state and every view. The order of a hand and of the legal moves is not promised. */
function stateOf(position) {
  const sortHands = (hands) => hands?.map((hand) => hand.toSorted());
  const report = position.report();
  const views = [null, ...range(position.seatCount)].map((seat) => {
    const view = position.view(seat);
    const ending = view.ending && { ...view.ending, hands: sortHands(view.ending.hands) };
    return { ...view, hand: view.hand?.toSorted(), ending };
  });
  const legal = report.legal.filter((move) => !move.endsWith(' end')).sort();
  return { report: { ...report, hands: sortHands(report.hands), legal }, views };
}

/** A challenge and a swap show a whole hand. */
function withSortedHand(event) {
  if (event.kind === 'challenged') return { ...event, hand: event.hand.toSorted() };
  return event.kind === 'gave' ? { ...event, cards: event.cards.toSorted() } : event;
}

function expectSameGame(record) {
  const old = releasedLibrary();
  const before = old.positionOf(JSON.parse(old.writeRecord(old.readRecord(JSON.stringify(record)))), 0);
  const now = positionOf(checkRecord(record), 0);
  for (const move of [null, ...record.moves]) {
    const [oldEvents, events] = move ? [before.play(move), now.play(move)] : [before.seenBy(null), now.seenBy(null)];
    const expected = { ...stateOf(before), events: oldEvents.map(withSortedHand) };
    const actual = withFieldsOf(expected, { ...stateOf(now), events: events.map(withSortedHand) });
    // Comparing text is far quicker than `toEqual`, which is needed only to show a difference.
    if (JSON.stringify(actual) !== JSON.stringify(expected)) {
      expect(actual, `seed ${record.seed}, move ${now.length}`).toEqual(expected);
    }
  }
  expect(now.outcome()).toEqual(before.outcome());
}

/** Made by the released library alone, from its own table of options. */
function randomReleasedRecord(name: string, seed: string) {
  const old = releasedLibrary();
  const rng = createRngs(seed).bots;
  const anyOf = (values) =>
    'min' in values ? values.min + Math.floor(rng.nextFloat() ** 3 * (values.max - values.min + 1)) : rng.pick(values);
  const { rows, presets, conflict } = old.findGame(name).options;
  let options = {};
  do options = Object.fromEntries(Object.entries(rows).map(([option, { values }]) => [option, anyOf(values)]));
  while (conflict?.(options));
  const game = old.startGame(name, { seed, options: { ...options, preset: rng.pick(Object.keys(presets)) } });
  for (let count = 0; count < MAX_MOVES && game.turn !== null; count++) game.play(randomMove(game.legalMoves(), rng));
  return JSON.parse(old.writeRecord(game));
}

describe.skipIf(!hasRelease)('a released record replays to the same game, move by move', () => {
  it.each(RELEASED_RECORDS)('%s', (path) => expectSameGame(JSON.parse(readFileSync(join(SAMPLES, path), 'utf8'))));

  it.each([
    ['last-card', 300],
    ['colour-match', 40],
  ])('%s, in %i random games under random options', (name, count) => {
    for (const index of range(count)) expectSameGame(randomReleasedRecord(name, `released ${index}`));
  });
});

describe.skipIf(!hasRelease)('the round that never ended', () => {
  it('is the same game here, until `end` becomes legal', () => {
    const { record, stalledAt } = stalledRound();
    expect(stalledAt).toBeGreaterThan(0);
    expectSameGame(record);
  });

  it.each(BOT_LEVELS)('is ended by the bot %s', (level) => {
    const { record, stalledAt } = stalledRound();
    const game = readRecord(JSON.stringify({ ...record, moves: record.moves.slice(0, stalledAt) }));
    const move = askBot(game, level);
    expect(move).toBe(`${game.turn} end`);
    game.play(move);
    expect(game.view(null)).toMatchObject({ turn: null, ending: { reason: 'stalled' } });
  });
});

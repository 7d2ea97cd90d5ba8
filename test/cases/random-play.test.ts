// Random play of every game, under random options. Set PLAY_RUNS=5000 for a long run.

import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/arrays.ts';
import { refusalOf } from '../../src/core/errors.ts';
import { Position } from '../../src/core/position.ts';
import { formatRecord } from '../../src/core/record.ts';
import { createRngs } from '../../src/core/rng.ts';
import { GAMES, positionOf } from '../../src/games/list.ts';
import { parseRecord } from '../../src/games/parse-record.ts';
import { format } from '../../src/messages/translator.ts';
import { randomMove, randomOptions } from '../support/random-games.ts';
import { INVARIANTS } from './invariants.ts';

const RUNS = Number(process.env.PLAY_RUNS ?? 150);
const MAX_MOVES = 50_000;
/** Long matches and puzzles add time but no coverage. */
const CAPS = { target: 150, rounds: 3, moves: 40 };
const BROKEN_TEXT = /undefined|null|NaN|\[object|[{}]| {2}|^$/;

function checkRefusals(position, invariants, rng) {
  const legal = position.legalTexts();
  assert.equal(new Set(legal).size, legal.length, 'a move is listed twice');
  for (const text of range(3).map(() => invariants.arbitraryMove(position.report(), rng))) {
    const detail = refusalOf(() => position.check(text));
    const refusal = detail && format(detail);
    assert.equal(refusal === null, legal.includes(text), `${text}: ${refusal}`);
    if (refusal !== null) assert.doesNotMatch(refusal, BROKEN_TEXT);
  }
}

function checkSentences(game, text: string, events, perspective) {
  assert.doesNotMatch(format(game.describeMove(game.parseMove(text), perspective.names)), BROKEN_TEXT);
  for (const sentence of events.flatMap((event) => game.describeEvent(event, perspective) ?? []).map(format)) {
    assert.doesNotMatch(sentence, BROKEN_TEXT);
    assert.match(sentence, /^[A-Z\d].*[.!]"?$/);
  }
}

/** Checks that a move has the same effect on a clone, and does not change the original. */
function applyToBoth(game, state, text) {
  const before = JSON.stringify(game.report(state));
  const clone = game.clone(state);
  game.apply(clone, game.parseMove(text));
  assert.equal(JSON.stringify(game.report(state)), before, 'a clone shares something with its original');
  game.apply(state, game.parseMove(text), []);
  assert.equal(JSON.stringify(game.report(clone)), JSON.stringify(game.report(state)));
}

function playOut(game, seed: string) {
  const invariants = INVARIANTS[game.name];
  const rng = createRngs(`moves of ${seed}`).bots;
  const capped = Object.entries(randomOptions(game, rng)).map(([name, value]) => [
    name,
    name in CAPS && value > 0 ? value % CAPS[name] || CAPS[name] : value,
  ]);
  const origin = { format: 1, game: game.name, seed, options: Object.fromEntries(capped) };
  const position = new Position(game, origin);
  const state = game.setUp(origin.options, createRngs(seed).game);
  const readers = [null, ...range(position.seatCount)];
  const names = range(position.seatCount).map((seat) => `Player ${seat}`);
  while (!position.isOver) {
    assert.ok(position.length < MAX_MOVES, 'the game does not end');
    assert.notEqual(position.legalMoves(position.turn).length, 0, 'the seat on turn has no move');
    if (rng.nextInt(4) === 0) checkRefusals(position, invariants, rng);
    const text = randomMove(position.legalTexts(), rng);
    const before = position.report();
    const events = position.play(text);
    applyToBoth(game, state, text);
    const report = position.report();
    invariants.checkState(report, origin.options);
    const seat = rng.pick(readers);
    const seen = position.seenBy(seat, events);
    invariants.checkSecrecy({ seat, view: position.view(seat), events: seen, before, report });
    checkSentences(game, text, seen, { names, you: seat });
  }
  return { position, record: { ...origin, moves: position.moveTexts() } };
}

describe.each(GAMES)('$name', (game) => {
  test('the runs cover every choice of every option, and each number with and without its lowest value', () => {
    const all = range(RUNS).map((run) => randomOptions(game, createRngs(`moves of random play ${run}`).bots));
    for (const [name, { values }] of Object.entries(game.options.rows)) {
      const used = new Set(all.map((options) => options[name]));
      expect([...used], name).toEqual(expect.arrayContaining('min' in values ? [values.none ?? values.min] : values));
      expect(used.size, name).toBeGreaterThan(1);
    }
  });

  test('random play keeps every invariant, ends, and replays from its record', () => {
    for (const run of range(RUNS)) {
      const { position, record } = playOut(game, `random play ${run}`);
      expect(position.legalTexts()).toEqual([]);
      expect(positionOf(parseRecord(formatRecord(record))).report()).toEqual(position.report());
    }
  });
});

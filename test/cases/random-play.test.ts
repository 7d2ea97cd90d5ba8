// The one test that every game passes, over random options. PLAY_RUNS=5000 makes a long run of it.
import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import { chancesOf } from '../../src/engine/chance.ts';
import { refusalOf } from '../../src/engine/errors.ts';
import { range } from '../../src/engine/lists.ts';
import { Position } from '../../src/engine/position.ts';
import { formatRecord } from '../../src/engine/record.ts';
import { GAMES, parseRecord, positionOf } from '../../src/games/catalog.ts';
import { randomMove, randomOptions } from '../support/random-games.ts';
import { LAWS } from './laws.ts';

const RUNS = Number(process.env.PLAY_RUNS ?? 150);
const LONGEST_GAME = 50_000;
/** Long matches and puzzles add time, and nothing new. */
const CAPS = { target: 150, moves: 40 };

function checkRefusals(position, laws, chance) {
  const legal = position.legalTexts();
  assert.equal(new Set(legal).size, legal.length, 'a move is listed twice');
  for (const text of range(3).map(() => laws.anyMove(position.report(), chance))) {
    const refusal = refusalOf(() => position.check(text));
    assert.equal(refusal === null, legal.includes(text), `${text}: ${refusal}`);
    assert.doesNotMatch(refusal ?? '', /undefined|null|NaN/);
  }
}

/** A clone takes the same move to the same place, and leaves its original alone. */
function applyToBoth(game, state, text) {
  const before = JSON.stringify(game.report(state));
  const clone = game.clone(state);
  game.apply(clone, game.parseMove(text));
  assert.equal(JSON.stringify(game.report(state)), before, 'a clone shares something with its original');
  game.apply(state, game.parseMove(text), []);
  assert.equal(JSON.stringify(game.report(clone)), JSON.stringify(game.report(state)));
}

function playOut(game, seed: string) {
  const laws = LAWS[game.name];
  const chance = chancesOf(`moves of ${seed}`).bots;
  const capped = Object.entries(randomOptions(game, chance)).map(([name, value]) => [
    name,
    name in CAPS ? value % CAPS[name] || value : value,
  ]);
  const origin = { format: 1, game: game.name, seed, options: Object.fromEntries(capped) };
  const position = new Position(game, origin);
  const state = game.setUp(origin.options, chancesOf(seed).game);
  const readers = [null, ...range(position.seatCount)];
  while (!position.isOver) {
    assert.ok(position.length < LONGEST_GAME, 'the game does not end');
    assert.notEqual(position.legalMoves(position.turn).length, 0, 'the seat on turn has no move');
    if (chance.below(4) === 0) checkRefusals(position, laws, chance);
    const text = randomMove(position.legalTexts(), chance);
    const before = position.report();
    const events = position.play(text);
    applyToBoth(game, state, text);
    const report = position.report();
    laws.holdsTogether(report, origin.options);
    const seat = chance.pick(readers);
    laws.keepsSecrets({ seat, view: position.view(seat), events: position.seenBy(seat, events), before, report });
  }
  return { position, record: { ...origin, moves: position.moveTexts() } };
}

describe.each(GAMES)('$title', (game) => {
  test('random play keeps every law, ends, and replays from its record', () => {
    for (const run of range(RUNS)) {
      const { position, record } = playOut(game, `random play ${run}`);
      expect(position.legalTexts()).toEqual([]);
      expect(positionOf(parseRecord(formatRecord(record))).report()).toEqual(position.report());
    }
  });
});

import { describe, expect, test } from 'vitest';
import { askBot, copyGame, HueboxError, readRecord, sampleGame, startGame, writeRecord } from '../../dist/index.js';
import { range } from '../../src/core/arrays.ts';
import { presetNames } from '../../src/core/options.ts';
import { Position } from '../../src/core/position.ts';
import { createRngs } from '../../src/core/rng.ts';
import { colourMatch } from '../../src/games/colour-match/game.ts';
import { lastCard } from '../../src/games/last-card/game.ts';
import { cardOf } from '../../src/games/last-card/rules/cards.ts';
import { possibleCards } from '../../src/games/last-card/sampling/hand-facts.ts';
import { reshuffledCards } from '../../src/games/last-card/sampling/pile-facts.ts';
import { fillPlaces } from '../../src/games/last-card/sampling/places.ts';
import { huebox } from '../support/huebox.ts';
import { randomMove, randomOptions } from '../support/random-games.ts';

const RUNS = 40;

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const questionOf = (game, seat: number) =>
  viaJson({ game: game.name, seat, view: game.view(seat), events: game.events(seat) });
const handsOf = (game) => game.view(null).counts.map((_, seat) => game.view(seat).hand);

function playOn(game, rng, moves: number) {
  for (let made = 0; made < moves && game.turn !== null; made++) game.play(randomMove(game.legalMoves(), rng));
  return game;
}

/** A start with few cards, so that most are left out and the pile is soon reshuffled. */
function smallStart(options, rng) {
  const { hands, draw, discard } = new Position(lastCard, { seed: `${rng.nextInt(1e9)}`, options }).report();
  const top = draw.findLast((code) => cardOf(code).isNumber);
  const pile = [...draw.slice(0, 6), ...discard];
  const small = hands.map((hand) => hand.slice(0, 1 + rng.nextInt(5)));
  if (!top || draw.lastIndexOf(top) < 6) return undefined;
  return rng.nextInt(2) ? { hands: small, draw: pile, discard: [top] } : { hands: small, draw: [...pile, top] };
}

/** Each preset, and then random options. */
function settingOf(rules, run: number, rng) {
  const preset = presetNames(rules.options)[run];
  const options = preset ? { preset } : randomOptions(rules, rng);
  const hasStart = rules === lastCard && !preset && run % 3 === 0;
  return { seed: `run ${run}`, options, ...(hasStart && { start: smallStart(options, rng) }) };
}

function fitsFacts(hands, { view, events, seat }) {
  return possibleCards(view, events).every((possible, other) => {
    const places = possible.map((kinds, index) => ({
      item: cardOf(hands[other][index]),
      allows: (card) => kinds.has(card),
    }));
    fillPlaces(places, createRngs('facts').game);
    return other === seat || view.ending || places.every(({ item, allows }) => allows(item));
  });
}

const includesAll = (cards, some) =>
  some.every((code) => some.filter((one) => one === code).length <= cards.filter((one) => one === code).length);

describe.each([lastCard, colourMatch])('in $name under any rules', (rules) => {
  test('a sample has the view, the events and the legal moves, and plays on', () => {
    const phases = new Set();
    for (const run of range(RUNS)) {
      const rng = createRngs(`sampling ${run}`).bots;
      const game = startGame(rules.name, settingOf(rules, run, rng));
      const { players } = game.view(0).options;
      for (let step = 0; step < (rules === lastCard ? 150 : 12); step++) {
        const { phase = 'playing', challengeable, exposed = null } = game.view(0);
        if (phase !== 'playing' || challengeable || exposed !== null || rules !== lastCard || step % 5 === 0) {
          const seat = rng.nextInt(players);
          const question = questionOf(game, seat);
          const sample = sampleGame(question, step);
          const where = `run ${run}, move ${step}`;
          expect(JSON.stringify(questionOf(sample, seat)), where).toBe(JSON.stringify(question));
          expect([sample.turn, sample.legalMoves(seat), sample.outcome()], where).toEqual([
            game.turn,
            game.legalMoves(seat),
            game.outcome(),
          ]);
          if (rules === lastCard) {
            expect([fitsFacts(handsOf(game), question), fitsFacts(handsOf(sample), question)], where).toEqual([
              true,
              true,
            ]);
          }
          if (sample.turn !== null && rules === lastCard)
            sample.play(askBot(sample, step % 50 === 0 ? 'hard' : 'medium'));
          playOn(sample, rng, 3);
          phases.add(`${phase} ${seat === game.turn}`);
        }
        if (game.turn === null) break;
        playOn(game, rng, 1);
      }
    }
    const expected = rules === lastCard ? ['playing', 'drawn', 'run', 'roulette', 'dealing'] : ['playing'];
    expect([...phases]).toEqual(
      expect.arrayContaining(expected.flatMap((phase) => [`${phase} true`, `${phase} false`])),
    );
  });

  test('a copy has the same future and record, and leaves its original alone', () => {
    for (const run of range(10)) {
      const rng = createRngs(`copying ${run}`).bots;
      const game = playOn(startGame(rules.name, settingOf(rules, run, rng)), rng, 5);
      const before = [writeRecord(game), questionOf(game, 0)];
      const copy = playOn(copyGame(game), rng.clone(), 150);
      expect([writeRecord(game), questionOf(game, 0)]).toEqual(before);
      playOn(game, rng, 150);
      expect([writeRecord(copy), questionOf(copy, 0)]).toEqual([writeRecord(game), questionOf(game, 0)]);
    }
  });

  test.each(presetNames(rules.options))('a sample of %s is played to its end, and has no record', (preset) => {
    const game = playOn(startGame(rules.name, { seed: 'end', options: { preset } }), createRngs('end').bots, 2);
    const sample = sampleGame(questionOf(game, 0), 'one');
    const copy = copyGame(sample);
    while (sample.turn !== null) sample.play(askBot(sample, 'easy'));
    for (const move of sample.moves()) copy.play(move);
    expect(copy.view(0)).toEqual(sample.view(0));
    for (const one of [sample, copy]) expect(() => writeRecord(one)).toThrow('from sampleGame has no record');
  });

  test('a damaged question gives a playable game or a HueboxError', () => {
    const rng = createRngs('damage').bots;
    const values = [undefined, null, -1, 0, 1, 2, 150, 1.5, '', 'r7', 'over', 'run', 'drawn', true, [], [0], {}];
    const preset = presetNames(rules.options).at(-1);
    const game = playOn(
      startGame(rules.name, { seed: 'damage', options: { preset } }),
      rng,
      rules === lastCard ? 30 : 3,
    );
    let refused = 0;
    for (const _ of range(RUNS * 15)) {
      const question = questionOf(game, 1);
      let [parent, key] = [question, rng.pick(['view', 'view', 'view', 'events', 'seat'])];
      while (parent[key] && typeof parent[key] === 'object' && rng.nextInt(8) > 0) {
        [parent, key] = [parent[key], rng.pick(Object.keys(parent[key]))];
      }
      parent[key] = rng.pick(values);
      let sample = null;
      try {
        sample = sampleGame(question, 'one');
      } catch (error) {
        expect(error).toBeInstanceOf(HueboxError);
        refused++;
      }
      if (sample) playOn(sample, rng, 10);
    }
    expect(refused).toBeGreaterThan(RUNS * 5);
  });
});

describe('a sample of Last Card', () => {
  const gameFrom = (options, start, moves: string[]) =>
    readRecord(
      JSON.stringify({
        format: 1,
        game: 'last-card',
        seed: 'one',
        options: { preset: 'official', ...options },
        start,
        moves,
      }),
    );
  const samplesOf = (game, seat = 0) => range(30).map((seed) => sampleGame(questionOf(game, seat), seed));
  const draw = ['y1', 'y2', 'y3', 'y4', 'y5', 'y6', 'y8', 'y9'];

  test('depends on its seed, and not on the true hidden cards or the other fields', () => {
    const [first, second] = [
      ['g1', 'g2'],
      ['b1', 'wild'],
    ].map((hand) => gameFrom({}, { hands: [['r1'], hand], draw, discard: ['r5'] }, []));
    const hands = samplesOf(first).map(handsOf);
    expect(samplesOf(second).map(handsOf)).toEqual(hands);
    expect(handsOf(sampleGame({ ...questionOf(first, 0), legal: 1, onTurn: 1, random: 1 }, '0'))).toEqual(hands[0]);
    expect(new Set(hands.map(String)).size).toBeGreaterThan(25);
  });

  test('leaves a hand that was given away with its new holder', () => {
    const game = gameFrom(
      { sevenZero: true },
      {
        hands: [
          ['r7', 'b1', 'b2'],
          ['g1', 'g2'],
        ],
        draw,
        discard: ['r5'],
      },
      ['0 play r7 swap 1'],
    );
    for (const sample of samplesOf(game)) expect(sample.view(1).hand).toEqual(['b1', 'b2']);
  });

  test('gives no playable card to a seat that had to draw', () => {
    const start = {
      hands: [
        ['r1', 'r2', 'r3'],
        ['g2', 'g3', 'g4', 'b5', 'b6'],
      ],
      draw,
      discard: ['r5'],
    };
    const game = gameFrom({ mustPlay: true, playDrawn: 'must' }, { ...start, draw: draw.slice(1) }, [
      '0 play r1',
      '1 draw',
    ]);
    for (const sample of samplesOf(game))
      expect(sample.view(1).hand.filter((code) => /^r|^.1$/.test(code))).toEqual([]);
  });

  test('judges a challenge by the hand before a catch', () => {
    const start = {
      hands: [
        ['+4', 'b1'],
        ['g1', 'g2'],
      ],
      draw: ['r1', 'r2', ...draw],
      discard: ['r5'],
    };
    for (const sample of samplesOf(gameFrom({}, start, ['0 play +4 blue', '1 catch']))) {
      sample.play('1 challenge');
      expect(sample.events(0).find(({ kind }) => kind === 'challenged').bluff).toBe(false);
    }
  });

  test('has the old discards in a reshuffled pile, and a buried card at the bottom', () => {
    const hands = [
      ['r1', 'r2', 'b1', 'b2'],
      ['r3', 'r4', 'g1', 'g2'],
    ];
    const plays = ['0 play r1', '1 play r3', '0 play r2', '1 play r4', '0 draw', '1 draw'];
    const nextDrawn = (sample) => {
      sample.play('0 draw');
      return sample.events(0).at(-1).cards[0];
    };
    const reshuffled = gameFrom({ playDrawn: 'never' }, { hands, draw: ['r5', 'y1'] }, plays);
    expect(new Set(samplesOf(reshuffled).map(nextDrawn))).toEqual(new Set(['r5', 'r1', 'r2', 'r3']));
    const buried = gameFrom({}, { hands, draw: ['+4', 'r5'] }, []);
    expect(new Set(samplesOf(buried).map(nextDrawn))).toEqual(new Set(['+4']));
  });

  test('never rules the true draw pile out', () => {
    let reshuffles = 0;
    for (const run of range(RUNS)) {
      const rng = createRngs(`piles ${run}`).bots;
      const options = randomOptions(lastCard, rng);
      const position = new Position(lastCard, { seed: 'piles', options, start: smallStart(options, rng) });
      while (!position.isOver && position.length < 100) {
        position.play(randomMove(position.legalTexts(), rng));
        const { draw: pile } = position.report();
        const possible = reshuffledCards(position.seenBy(0), pile.length);
        if (possible) reshuffles++;
        expect(includesAll(possible ?? pile, pile), `run ${run}`).toBe(true);
      }
    }
    expect(reshuffles).toBeGreaterThan(20);
  });

  test('can be made from the view alone', () => {
    const game = playOn(startGame('last-card', { seed: 'one', options: { preset: 'party' } }), createRngs('').bots, 20);
    expect(sampleGame({ ...questionOf(game, 2), events: [] }).view(2)).toEqual(game.view(2));
  });

  test.each([
    [() => undefined, 'The question is missing'],
    [(question) => ({ ...question, game: 'chess' }), 'must be last-card or colour-match'],
    [(question) => ({ ...question, seat: 1 }), '"question.view.seat" contradicts'],
    [(question) => ({ ...question, view: undefined }), '"question.view" is missing'],
    [(question) => ({ ...question, events: [{ kind: 'played' }] }), '"question.events[0].seat" is missing'],
    [(question) => ({ ...question, view: { ...question.view, hand: ['rskip'] } }), 'a card of the simple deck'],
    [
      (question) => ({ ...question, view: { ...question.view, discard: ['r0', 'r0'], drawCount: 9 } }),
      'shows r0 more often',
    ],
  ])('is refused with the cause: %#', (change, words) => {
    const question = change(questionOf(startGame('last-card', { seed: 'one' }), 0));
    expect(() => sampleGame(question, 'one')).toThrow(words);
  });
});

describe('a sample of Colour Match', () => {
  test('keeps the colours in sight, and draws later ones and new cubes from its seed', () => {
    const game = startGame('colour-match', { seed: 'one', options: { preview: 2 } });
    const move = askBot(game, 'easy');
    const views = range(20).map((seed) => {
      const sample = sampleGame(questionOf(game, 0), seed / 20);
      sample.play(move);
      return sample.view(0);
    });
    expect(new Set(views.map(({ next, coming }) => next + coming[0]))).toEqual(new Set([game.view(0).coming]));
    expect(new Set(views.map(({ coming }) => coming)).size).toBeGreaterThan(2);
    expect(new Set(views.map(({ board }) => board.join())).size).toBeGreaterThan(10);
  });

  test('plays a level as the level does', async () => {
    const levels = JSON.parse((await huebox(['levels', '--json'])).stdout);
    for (const { record } of [levels[0], levels.at(-1)]) {
      const game = readRecord(JSON.stringify(record));
      while (game.turn !== null) {
        const [sample, move] = [sampleGame(questionOf(game, 0), 'one'), askBot(game, 'easy')];
        for (const one of [game, sample]) one.play(move);
        expect([sample.view(0).board, sample.outcome()]).toEqual([game.view(0).board, game.outcome()]);
      }
    }
  });
});

import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/arrays.ts';
import { resolveOptions } from '../../src/core/options.ts';
import { createRngs } from '../../src/core/rng.ts';
import { meanOf } from '../../src/core/statistics.ts';
import { colourMatch } from '../../src/games/colour-match/game.ts';
import { inferBelief } from '../../src/games/last-card/bots/belief.ts';
import { stateSampler } from '../../src/games/last-card/bots/sample.ts';
import { lastCard } from '../../src/games/last-card/game.ts';
import { playBatch } from '../../src/sim/play.ts';
import { botGame, botMove, cardPosition, positionIn } from '../support/observations.ts';
import { randomOptions } from '../support/random-games.ts';
import { ONE_OFFICIAL_ROUND, puzzleRecord } from '../support/records.ts';

/** The relative frequency of each move that a bot makes in one position. */
function frequencies(position, level, seat = position.turn, tries = 2000) {
  const rng = createRngs('shares').bots;
  const found: Record<string, number> = {};
  for (const move of range(tries).map(() => botMove(position, level, seat, rng))) {
    found[move] = (found[move] ?? 0) + 1 / tries;
  }
  return found;
}

const evenly = (moves: string[]) =>
  Object.fromEntries(moves.map((move) => [move, expect.closeTo(1 / moves.length, 1)]));

function playsToEnd(game, seed, options, levels) {
  const turns = [...botGame(game, seed, options, levels)];
  expect(turns.at(-1).position.isOver, `${levels} under ${JSON.stringify(options)}`).toBe(true);
}

describe('under any options, bots make legal moves to the end of the game', () => {
  test.each([
    ['easy', 150],
    ['medium', 150],
    ['hard', 12],
  ])('Last Card, %s', (level, games) => {
    const rng = createRngs(level).bots;
    for (const number of range(games)) {
      const options = { ...randomOptions(lastCard, rng), target: level === 'hard' ? 0 : 30, rounds: 0 };
      playsToEnd(lastCard, `${number}`, options, level === 'hard' ? ['hard', 'medium', 'easy', 'random'] : [level]);
    }
  });

  test.each(['random', 'easy', 'medium', 'hard'])('Colour Match, %s', (level) => {
    const rng = createRngs(level).bots;
    for (const number of range(12)) {
      playsToEnd(colourMatch, `${number}`, { ...randomOptions(colourMatch, rng), moves: 4 }, [level]);
    }
  });
});

describe('random plays as the manual defines it', () => {
  test('it is uniform among distinct cards, then among colours, and always calls', () => {
    const { '0 play r1': red, ...wilds } = frequencies(cardPosition('r1 r1 wild g2|y1', ONE_OFFICIAL_ROUND), 'random');
    expect(red).toBeCloseTo(0.5, 1);
    expect(Object.keys(wilds)).toHaveLength(4);
    expect(frequencies(cardPosition('wild g2|y1', ONE_OFFICIAL_ROUND), 'random')).toEqual(
      evenly(['red', 'green', 'blue', 'yellow'].map((colour) => `0 play wild ${colour} call`)),
    );
  });

  test('it never bluffs, challenges, catches or jumps in', () => {
    expect(frequencies(cardPosition('r1 +4 g2|y1', ONE_OFFICIAL_ROUND), 'random')).toEqual(evenly(['0 play r1']));
    const hit = cardPosition('r1 +4|y1 y2', ONE_OFFICIAL_ROUND, { moves: ['0 play +4 red'] });
    expect(frequencies(hit, 'random')).toEqual(evenly(['1 draw']));
    expect(botMove(cardPosition('r1 r2|r7 y1', { preset: 'party' }), 'random', 1)).toBeNull();
  });

  test('in the puzzle it takes any match, and with none the Power Cube', () => {
    const start = { board: ['RRS', 'YBP', 'SPY'], next: 'R' };
    const movesWith = (next) => frequencies(positionIn({ ...puzzleRecord(), start: { ...start, next } }), 'random');
    expect(movesWith('R')).toEqual(evenly(['paint c3', 'paint a2', 'paint b2']));
    expect(Object.keys(movesWith('B')).map((move) => move.split(' ')[0])).toEqual(range(9).map(() => 'power'));
  });
});

describe('the computers use every move that the options allow', () => {
  test.each(['easy', 'medium'])('%s', (level) => {
    const used = new Set();
    const options = { preset: 'party', drawFour: 'challenge', deflect: true, handSize: 9, target: 100 };
    for (const number of range(60)) {
      for (const { position, move, seat } of botGame(lastCard, `${number}`, options, [level, 'easy', level, 'easy'])) {
        if (seat % 2 === 1) continue;
        used.add(move.kind);
        if (move.kind !== 'play') continue;
        if (seat !== position.turn) used.add('jump');
        if (move.call) used.add('with call');
        if (move.swap !== null) used.add('swap');
        if (position.view(seat).pending > 0) used.add(move.card.face.startsWith('+') ? 'stack' : 'deflect');
      }
    }
    const all = ['play', 'draw', 'pass', 'challenge', 'catch', 'deal', 'jump', 'with call', 'swap', 'stack', 'deflect'];
    expect([...used]).toEqual(expect.arrayContaining(all));
  });

  test('easy forgets one call in five, and the others none', () => {
    const position = cardPosition('r1 g2|y1 y2', { callPenalty: 2 });
    expect(frequencies(position, 'easy')['0 play r1']).toBeCloseTo(0.2, 1);
    for (const level of ['medium', 'hard']) expect(botMove(position, level)).toBe('0 play r1 call');
  });

  test.each(['medium', 'hard'])('%s jumps in, and catches an opponent but not a partner', (level) => {
    expect(botMove(cardPosition('r1 r2|y2|r7 y1 y3', { jumpIn: true }), level, 2)).toBe('2 play r7');
    const exposed = cardPosition('r1 r2|y1|y2|y3', { callPenalty: 2, teams: true }, { moves: ['0 play r1'] });
    expect([0, 2, 3].map((seat) => botMove(exposed, level, seat))).toEqual(['0 call', null, '3 catch']);
  });
});

describe.each(['easy', 'medium', 'hard'])('%s', (level) => {
  test('sheds every card of a number', () => {
    expect(botMove(cardPosition('r3 g3 b3 y5 y6|y1 y2 y4', { multiPlay: true }), level)).toBe('0 play r3 more');
  });

  test('goes out with a Discard All', () => {
    expect(botMove(cardPosition('r1 r2 rall|y1 y2', { preset: 'ruthless' }), level)).toBe('0 play rall');
  });

  test('answers a Roulette with the colour of which most cards are unseen', () => {
    const position = cardPosition('roulette y1 y2|r1 g1 g2 y3', { preset: 'ruthless' }, { moves: ['0 play roulette'] });
    expect(botMove(position, level)).toBe('1 colour blue');
  });

  test('ends the round that would go on for ever', () => {
    const options = { ...ONE_OFFICIAL_ROUND, players: 10, handSize: 10, draw: 'until-playable', playDrawn: 'must' };
    playsToEnd(lastCard, 's872', options, level === 'hard' ? [level, ...range(9).map(() => 'easy')] : [level]);
  });
});

describe('hard uses the events that it has seen', () => {
  test('it samples few red cards for a hand that drew on red', () => {
    const position = cardPosition('r1 r2 g2|y1 y2 y3 y4', ONE_OFFICIAL_ROUND, {
      moves: ['0 play r1', '1 draw', '1 pass'],
    });
    const reds = (events) => {
      const sampleState = stateSampler(position.view(0), inferBelief(position.view(0), events));
      const rng = createRngs('reds').bots;
      return range(200).flatMap(() =>
        sampleState(rng)
          .hands[1].toArray()
          .filter((card) => card.colour === 'red'),
      ).length;
    };
    expect(reds(position.seenBy(0))).toBeLessThan(reds([]) / 10);
  });

  test('it challenges a Draw 4 from a hand in which it has seen the colour', () => {
    const options = { ...ONE_OFFICIAL_ROUND, sevenZero: true };
    const after = (hand) =>
      cardPosition(`r7 +4 ${hand}|y1 y2`, options, { moves: ['0 play r7 swap 1', '1 play +4 blue'] });
    expect(botMove(after('r2 g2'), 'hard')).toBe('0 challenge');
    expect(botMove(after('y3 g2'), 'hard')).toBe('0 draw');
  });

  test('it knows the cards that a Roulette turned up', () => {
    const position = cardPosition(
      'roulette y1 y2|r1 g1',
      { preset: 'ruthless' },
      { moves: ['0 play roulette', '1 colour blue'] },
    );
    const { cards } = position.seenBy(0).find(({ kind }) => kind === 'turned-up');
    const { known } = inferBelief(position.view(0), position.seenBy(0)).hands[1];
    expect(known.map(({ code }) => code)).toEqual(cards);
  });

  test('it finds the run of cards that goes out', () => {
    expect(botMove(cardPosition('r1 rskip gskip g2 wild|y1', ONE_OFFICIAL_ROUND), 'hard')).toBe('0 play rskip');
  });
});

test('medium beats easy, and easy beats random, in both games', async () => {
  const results = async (game, options, bots, games) => {
    const plan = { game: game.name, options: resolveOptions(game.options, options), seed: 'ladder', bots, games };
    return (await playBatch({ plan, first: 0, end: games })).bots.map(meanOf);
  };
  const pair = { ...ONE_OFFICIAL_ROUND, players: 2 };
  expect((await results(lastCard, pair, ['easy', 'random'], 2000))[0]).toBeGreaterThan(0.54);
  expect((await results(lastCard, pair, ['medium', 'easy'], 2000))[0]).toBeGreaterThan(0.54);
  const [random, easy, medium] = await results(colourMatch, {}, ['random', 'easy', 'medium'], 60);
  expect(easy).toBeGreaterThan(random + 2000);
  expect(medium).toBeGreaterThan(easy + 1500);
});

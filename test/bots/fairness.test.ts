import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/arrays.ts';
import { BOT_LEVELS } from '../../src/core/bot.ts';
import { resolveOptions } from '../../src/core/options.ts';
import { Position } from '../../src/core/position.ts';
import { createRngs } from '../../src/core/rng.ts';
import { colourMatch } from '../../src/games/colour-match/game.ts';
import { sampleState } from '../../src/games/colour-match/rules/view.ts';
import { inferBelief } from '../../src/games/last-card/bots/belief.ts';
import { WorldSampler } from '../../src/games/last-card/bots/inference.ts';
import { stateSampler } from '../../src/games/last-card/bots/sample.ts';
import { weightsFor } from '../../src/games/last-card/bots/weights.ts';
import { lastCard } from '../../src/games/last-card/game.ts';
import { DECKS } from '../../src/games/last-card/rules/cards.ts';
import { botMove, positionIn } from '../support/observations.ts';
import { randomMove, randomOptions } from '../support/random-games.ts';

const rngFor = (seed: string) => createRngs(seed).bots;

describe.each(BOT_LEVELS)('the %s bot cannot cheat', (level) => {
  test('with the same view and different hidden cards, it makes the same move', () => {
    const rng = rngFor('hidden cards');
    for (const preset of range(12).map((deal) => ['simple', 'official', 'party'][deal % 3])) {
      const deck = rng.shuffle(DECKS[preset === 'simple' ? 'simple' : 'full'].map(({ code }) => code));
      const discard = deck.splice(deck.indexOf('r5'), 1);
      const own = deck.splice(0, 9);
      const [first, second] = range(2).map(() => {
        const draw = rng.shuffle([...deck]);
        const start = { hands: [own, draw.splice(0, 3), draw.splice(0, 6)], draw, discard };
        return positionIn({ format: 1, game: 'last-card', seed: 'one', options: { preset }, start });
      });
      expect(second.view(0)).toEqual(first.view(0));
      expect(second.report()).not.toEqual(first.report());
      expect(botMove(second, level)).toBe(botMove(first, level));
    }
  });

  test.each(['daily', 'duel'])(
    'with the same colours in sight and others after them, it makes the same move: %s',
    (preset) => {
      for (const seed of ['a', 'b', 'c']) {
        const { board, next, coming } = positionIn({ format: 1, game: 'colour-match', seed, options: { preset } }).view(
          0,
        );
        const moves = ['RRRRRR', 'SYBPSY'].map((hidden) => {
          const start = { board, queue: next + coming + hidden };
          return botMove(
            positionIn({ format: 1, game: 'colour-match', seed: hidden, options: { preset }, start }),
            level,
            0,
            rngFor(seed),
          );
        });
        expect(moves[1]).toBe(moves[0]);
      }
    },
  );

  test('with the same view and different future cubes, it makes the same move', () => {
    for (const seed of ['a', 'b', 'c']) {
      const { board, next } = positionIn({ format: 1, game: 'colour-match', seed }).view(0);
      const games = ['one', 'other'].map((seed) =>
        positionIn({ format: 1, game: 'colour-match', seed, start: { board, next } }),
      );
      const moves = games.map((position) => botMove(position, level, 0, rngFor(seed)));
      expect(moves[1]).toBe(moves[0]);
      for (const position of games) position.play(moves[0]);
      expect(games[1].view(0)).not.toEqual(games[0].view(0));
    }
  });
});

describe('a sampled state gives the view that it was sampled from', () => {
  function* randomPositions(game, games: number, maxMoves: number, presets = []) {
    const rng = rngFor(`sampling ${game.name}`);
    for (const number of range(games)) {
      const preset = presets[number];
      const options = preset ? resolveOptions(game.options, { preset }) : randomOptions(game, rng);
      const position = new Position(game, { seed: `${number}`, options });
      while (!position.isOver && position.length < maxMoves) {
        position.play(randomMove(position.legalTexts(), rng));
        yield { position, rng, seat: rng.nextInt(position.seatCount) };
      }
    }
  }

  test('in Last Card, with the same legal moves and a whole deck', () => {
    for (const { position, rng, seat } of randomPositions(lastCard, 80, 120, [
      'simple',
      'official',
      'party',
      'ruthless',
    ])) {
      const view = position.view(seat);
      const events = position.seenBy(seat);
      const belief = inferBelief(view, events);
      const state =
        position.length % 2 === 0
          ? stateSampler(view, belief)(rng)
          : new WorldSampler(view, events, belief, weightsFor(view.options).choice).sample(rng).state;
      expect(JSON.stringify(lastCard.view(state, seat))).toBe(JSON.stringify(view));
      expect(lastCard.legalMoves(state, seat).map(lastCard.formatMove).sort()).toEqual(
        position.legalTexts(seat).sort(),
      );
      const ranks = [...state.hands.flatMap((hand) => hand.toArray()), ...state.drawPile, ...state.discard].map(
        ({ rank }) => rank,
      );
      expect(ranks.sort((a, b) => a - b).join()).toBe(DECKS[view.options.deck].map(({ rank }) => rank).join());
    }
  });

  test('in Colour Match', () => {
    for (const { position, rng } of randomPositions(colourMatch, 40, 20)) {
      expect(colourMatch.view(sampleState(position.view(0), rng), 0)).toEqual(position.view(0));
    }
  });
});

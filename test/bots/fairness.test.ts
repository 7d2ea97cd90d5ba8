import { describe, expect, test } from 'vitest';
import { imagine } from '../../src/colour-match/bots/imagine.ts';
import { colourMatch } from '../../src/colour-match/game.ts';
import { LEVELS } from '../../src/engine/bot.ts';
import { chancesOf } from '../../src/engine/chance.ts';
import { range } from '../../src/engine/lists.ts';
import { Position } from '../../src/engine/position.ts';
import { imaginer } from '../../src/last-card/bots/imagine.ts';
import { recall } from '../../src/last-card/bots/memory.ts';
import { DECKS } from '../../src/last-card/cards.ts';
import { lastCard } from '../../src/last-card/game.ts';
import { randomMove, randomOptions } from '../support/random-games.ts';
import { botMove, positionIn } from '../support/sights.ts';

const chanceOf = (seed: string) => chancesOf(seed).bots;

describe.each(LEVELS)('the %s bot cannot cheat', (level) => {
  test('with other hidden cards behind the same view, it makes the same move', () => {
    const chance = chanceOf('hidden cards');
    for (const preset of range(12).map((deal) => ['simple', 'official', 'party'][deal % 3])) {
      const deck = chance.shuffle(DECKS[preset === 'simple' ? 'simple' : 'full'].map(({ code }) => code));
      const discard = deck.splice(deck.indexOf('r5'), 1);
      const own = deck.splice(0, 9);
      const [first, second] = range(2).map(() => {
        const draw = chance.shuffle([...deck]);
        const start = { hands: [own, draw.splice(0, 3), draw.splice(0, 6)], draw, discard };
        return positionIn({ format: 1, game: 'last-card', seed: 'one', options: { preset }, start });
      });
      expect(second.view(0)).toEqual(first.view(0));
      expect(second.report()).not.toEqual(first.report());
      expect(botMove(second, level)).toBe(botMove(first, level));
    }
  });

  test('with other cubes to come behind the same view, it makes the same move', () => {
    for (const seed of ['a', 'b', 'c']) {
      const { board, next } = positionIn({ format: 1, game: 'colour-match', seed }).view(0);
      const games = ['one', 'other'].map((seed) =>
        positionIn({ format: 1, game: 'colour-match', seed, start: { board, next } }),
      );
      const moves = games.map((position) => botMove(position, level, 0, chanceOf(seed)));
      expect(moves[1]).toBe(moves[0]);
      for (const position of games) position.play(moves[0]);
      expect(games[1].view(0)).not.toEqual(games[0].view(0));
    }
  });
});

describe('an imagined state gives the view that it was imagined from', () => {
  function* randomPositions(game, games: number, longest: number) {
    const chance = chanceOf(`imagining ${game.name}`);
    for (const number of range(games)) {
      const position = new Position(game, { seed: `${number}`, options: randomOptions(game, chance) });
      while (!position.isOver && position.length < longest) {
        position.play(randomMove(position.legalTexts(), chance));
        yield { position, chance, seat: chance.below(position.seatCount) };
      }
    }
  }

  test('in Last Card, with the same legal moves and a whole deck', () => {
    for (const { position, chance, seat } of randomPositions(lastCard, 80, 120)) {
      const view = position.view(seat);
      const state = imaginer(view, recall(view, position.seenBy(seat)))(chance);
      expect(JSON.stringify(lastCard.view(state, seat))).toBe(JSON.stringify(view));
      expect(lastCard.legalMoves(state, seat).map(lastCard.formatMove).sort()).toEqual(
        position.legalTexts(seat).sort(),
      );
      const ranks = [...state.hands.flat(), ...state.drawPile, ...state.discard].map(({ rank }) => rank);
      expect(ranks.sort((a, b) => a - b).join()).toBe(DECKS[view.options.deck].map(({ rank }) => rank).join());
    }
  });

  test('in Colour Match', () => {
    for (const { position, chance } of randomPositions(colourMatch, 40, 20)) {
      expect(colourMatch.view(imagine(position.view(0), chance), 0)).toEqual(position.view(0));
    }
  });
});

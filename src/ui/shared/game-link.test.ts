import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inEnglish } from '../../../test/support/english.ts';
import { randomOptions } from '../../../test/support/random-games.ts';
import { createRngs } from '../../core/rng.ts';
import { lastCard } from '../../games/last-card/game.ts';
import { GAMES } from '../../games/list.ts';
import { gameLink, parseGameQuery } from './game-link.ts';

test.each(GAMES)('a link to $name gives the same seed and options, through a real address', (game) => {
  const comesBack = fc.property(fc.string({ unit: 'grapheme', minLength: 1, maxLength: 20 }), (seed) => {
    const options = randomOptions(game, createRngs(seed).game);
    const { hash } = new URL(gameLink(game, options, seed), 'http://127.0.0.1/');
    expect(parseGameQuery(game, hash.slice(hash.indexOf('?') + 1))).toEqual({ options, seed });
  });
  fc.assert(comesBack, { seed: 1 });
});

test.each([
  ['presets=party', 'A link has no parameter "presets". Did you mean "preset"?'],
  ['rule=players', 'A rule is written name=value'],
  ['seed=', 'The seed is empty'],
  [`seed=${'x'.repeat(2000)}`, 'longer than the limit of 2000'],
])('a broken link (%#) says why', (query, message) => {
  expect(() => inEnglish(() => parseGameQuery(lastCard, query))).toThrow(message);
});

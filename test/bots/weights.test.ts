import { describe, expect, test } from 'vitest';
import { rankedCandidates } from '../../src/games/colour-match/bots/candidates.ts';
import { WEIGHTS } from '../../src/games/colour-match/bots/weights.ts';
import { colourMatch } from '../../src/games/colour-match/game.ts';
import { sampleState } from '../../src/games/colour-match/rules/view.ts';
import { inferBelief } from '../../src/games/last-card/bots/belief.ts';
import { winProbabilities } from '../../src/games/last-card/bots/evaluation.ts';
import { candidateMoves, rateMoves } from '../../src/games/last-card/bots/policy.ts';
import { stateSampler } from '../../src/games/last-card/bots/sample.ts';
import { weightsFor } from '../../src/games/last-card/bots/weights.ts';
import { lastCard } from '../../src/games/last-card/game.ts';
import { botGame } from '../support/observations.ts';

/** Reversing the keys must change nothing. Giving the rows to other names must, or the check proves nothing. */
function expectBoundByName(weights, compute) {
  const names = Object.keys(weights);
  const reordered = Object.fromEntries(Object.entries(weights).reverse());
  const misnamed = Object.fromEntries(Object.values(reordered).map((row, index) => [names[index], row]));
  expect(compute(reordered)).toEqual(compute(weights));
  expect(compute(misnamed)).not.toEqual(compute(weights));
}

describe('the order of the weights does not matter', () => {
  test.each([{ preset: 'official', players: 2 }, { preset: 'party' }, { preset: 'simple' }])(
    'Last Card, %j',
    (options) => {
      const cases = [];
      for (const { position, seat } of botGame(lastCard, 'weights', options, ['easy'], 20)) {
        const view = position.view(seat);
        if (view.ending) break;
        const belief = inferBelief(view, position.seenBy(seat));
        const state = stateSampler(view, belief)(position.botRng(seat));
        cases.push({ state, belief, moves: candidateMoves(position.legalMoves(seat)) });
      }
      const { policy, evaluation } = weightsFor(cases[0].state.options);
      expectBoundByName(policy, (weights) =>
        cases.map(({ state, belief, moves }) => rateMoves(state, belief, moves, weights)),
      );
      expectBoundByName(evaluation, (weights) =>
        cases.map(({ state, belief }) => winProbabilities({ state, styles: [] }, belief, weights)),
      );
    },
  );

  test('Colour Match', () => {
    const states = Array.from(botGame(colourMatch, 'weights', {}, ['easy']), ({ position }) =>
      sampleState(position.view(0), position.botRng(0)),
    );
    expectBoundByName(WEIGHTS.flood, (weights) =>
      states.map((state) => rankedCandidates(state, weights).map(({ move, value }) => ({ move, value }))),
    );
  });
});

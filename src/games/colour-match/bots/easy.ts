import { maxBy } from '../../../core/arrays.ts';
import type { Bot } from '../../../core/bot.ts';
import type { ColourMatch } from '../game.ts';
import { effectIn } from '../rules/rules.ts';
import { sampleState } from '../rules/view.ts';

/**
 * Greedy: takes the most points now, but keeps the Power Cube for the last move or a turn with no match. It helps to
 * set par, so its play must never change.
 */
export const easy: Bot<ColourMatch> = {
  usesEvents: false,
  choose({ view, legal }, rng) {
    const state = sampleState(view, rng);
    return maxBy(rng.shuffle([...legal]), (move) =>
      move.kind === 'power' && view.movesLeft > 1 ? effectIn(state, move).points / 1e6 : effectIn(state, move).points,
    );
  },
};

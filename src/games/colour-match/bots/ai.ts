import { at, maxBy } from '../../../core/arrays.ts';
import type { Bot, GameAi } from '../../../core/bot.ts';
import type { ColourMatch } from '../game.ts';
import { LETTERS, parseBoard } from '../rules/board.ts';
import { effectOf } from '../rules/rules.ts';
import { effectIn, rankedCandidates } from './candidates.ts';
import { explain } from './explain.ts';
import { regret } from './regret.ts';
import { Sampler, sampleState, search } from './search.ts';

/** The baseline that the other bots are measured against. Its behaviour must never change. */
const random: Bot<ColourMatch> = {
  usesEvents: false,
  choose({ view, legal }, rng) {
    const board = parseBoard(view.board);
    const next = LETTERS.indexOf(view.next);
    const matches = legal.filter(
      (move) => move.kind === 'paint' && effectOf(board, next, view.options.connect, move).points > 0,
    );
    if (matches.length > 0) return rng.pick(matches);
    return rng.pick(view.power ? legal.filter((move) => move.kind === 'power') : legal);
  },
};

/** Greedy: takes the most points now, but keeps the Power Cube for the last move or a turn with no match. */
const easy: Bot<ColourMatch> = {
  usesEvents: false,
  choose({ view, legal }, rng) {
    const state = sampleState(view, rng);
    return maxBy(rng.shuffle([...legal]), (move) =>
      move.kind === 'power' && view.movesLeft > 1 ? effectIn(state, move).points / 1e6 : effectIn(state, move).points,
    );
  },
};

/** Maximises the points now plus the evaluation of the board that is left. */
const medium: Bot<ColourMatch> = {
  usesEvents: false,
  choose: ({ view }, rng) => at(rankedCandidates(sampleState(view, rng)), 0).move,
};

/** Searches one move deeper than `medium`, over sampled refills. */
const hard: Bot<ColourMatch> = {
  usesEvents: false,
  choose({ view }, rng) {
    const state = sampleState(view, rng);
    return search(state, new Sampler(state, rng));
  },
};

export const ai: GameAi<ColourMatch> = { bots: { random, easy, medium, hard }, explain, regret };

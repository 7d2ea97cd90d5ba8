import { at } from '../../../core/arrays.ts';
import type { Bot, GameAi } from '../../../core/bot.ts';
import type { ColourMatch } from '../game.ts';
import { Solver } from '../levels/solver.ts';
import { LETTERS, parseBoard, parseColours } from '../rules/board.ts';
import { isLevel } from '../rules/options.ts';
import { effectOf } from '../rules/rules.ts';
import { sampleState } from '../rules/view.ts';
import { duelMove, HARD_DUEL, MEDIUM_DUEL } from './duel.ts';
import { easy } from './easy.ts';
import { explain } from './explain.ts';
import { parBots } from './par.ts';
import { bestPlans } from './plan.ts';
import { regret } from './regret.ts';
import { Sampler } from './sampler.ts';
import { search } from './search.ts';
import { weightsFor } from './weights.ts';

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

/** Maximises the points plus the evaluation of the board that is left, over one more colour where that is in sight. */
const medium: Bot<ColourMatch> = {
  usesEvents: false,
  choose({ view }, rng) {
    const state = sampleState(view, rng);
    if (view.options.players > 1) return duelMove(state, MEDIUM_DUEL, rng);
    return at(bestPlans(state, parseColours(view.coming.slice(0, 1)), weightsFor(view.options)), 0).move;
  },
};

/** Searches deeper than `medium`, over sampled refills. It solves a level. */
const hard: Bot<ColourMatch> = {
  usesEvents: false,
  choose({ view }, rng) {
    const state = sampleState(view, rng);
    if (view.options.players > 1) return duelMove(state, HARD_DUEL, rng);
    return (isLevel(view.options) && new Solver().bestMove(state)) || search(state, new Sampler(state, rng));
  },
};

export const ai: GameAi<ColourMatch> = { bots: { random, easy, medium, hard }, parBots, explain, regret };

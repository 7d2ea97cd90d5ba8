import { at, maxBy } from '../../../core/arrays.ts';
import type { Bot, GameAi } from '../../../core/bot.ts';
import type { ColourMatch } from '../game.ts';
import { Solver } from '../levels/solver.ts';
import { LETTERS, parseBoard, parseColours } from '../rules/board.ts';
import { type ColourMatchOptions, isLevel } from '../rules/options.ts';
import { effectIn, effectOf } from '../rules/rules.ts';
import { sampleState } from '../rules/view.ts';
import { duelMove, HARD_DUEL, MEDIUM_DUEL } from './duel.ts';
import { explain } from './explain.ts';
import { bestPlans } from './plan.ts';
import { regret } from './regret.ts';
import { Sampler, search } from './search.ts';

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

const PLAN_WIDTH = 4;

/** Maximises the points plus the evaluation of the board that is left, over one more colour where that is in sight. */
const medium: Bot<ColourMatch> = {
  usesEvents: false,
  choose({ view }, rng) {
    const state = sampleState(view, rng);
    if (view.options.players > 1) return duelMove(state, MEDIUM_DUEL, rng);
    return at(bestPlans(state, parseColours(view.coming.slice(0, 1)), PLAN_WIDTH), 0).move;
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

/** Plans over `depth` colours. Among plans within `spread` points of each other it chooses by chance. */
function variedPlanner(depth: number, spread: number): Bot<ColourMatch> {
  return {
    usesEvents: false,
    choose({ view }, rng) {
      const plans = bestPlans(sampleState(view, rng), parseColours(view.coming.slice(0, depth)), PLAN_WIDTH);
      return maxBy(plans, ({ value }) => value + spread * rng.nextFloat()).move;
    },
  };
}

const PAR_BOTS = [
  medium,
  variedPlanner(3, 50),
  variedPlanner(2, 100),
  variedPlanner(2, 150),
  variedPlanner(1, 200),
  variedPlanner(1, 250),
];
/** In cubes times moves. In a longer game luck evens out, and the two quickest bots serve. */
const LONG_GAME = 10_000;

function parBots({ width, height, moves }: ColourMatchOptions): readonly Bot<ColourMatch>[] {
  return width * height * moves > LONG_GAME ? [easy, medium] : PAR_BOTS;
}

export const ai: GameAi<ColourMatch> = { bots: { random, easy, medium, hard }, parBots, explain, regret };

import type { Bot, Brain } from '../../engine/bot.ts';
import { at, highest } from '../../engine/lists.ts';
import type { ColourMatch } from '../game.ts';
import { explain } from './explain.ts';
import { imagine } from './imagine.ts';
import { judge } from './judge.ts';
import { effectIn, plansIn } from './plans.ts';
import { randomBot } from './random.ts';
import { search, Trial } from './search.ts';

/** Takes the most points now, and keeps the Power Cube for the last move or a turn with no match. */
const easy: Bot<ColourMatch> = {
  remembers: false,
  choose({ view, legal }, chance) {
    const state = imagine(view, chance);
    return highest(chance.shuffle([...legal]), (move) =>
      move.kind === 'power' && view.movesLeft > 1 ? effectIn(state, move).points / 1e6 : effectIn(state, move).points,
    );
  },
};

/** Weighs the points now against the board that a move leaves. */
const medium: Bot<ColourMatch> = {
  remembers: false,
  choose: ({ view }, chance) => at(plansIn(imagine(view, chance)), 0).move,
};

const hard: Bot<ColourMatch> = {
  remembers: false,
  choose({ view }, chance) {
    const state = imagine(view, chance);
    return search(state, new Trial(state, chance));
  },
};

export const colourMatchBrain: Brain<ColourMatch> = { bots: { random: randomBot, easy, medium, hard }, explain, judge };

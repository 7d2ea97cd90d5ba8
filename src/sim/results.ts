// The statistics that a simulation reports, as data.

import { at, range } from '../core/arrays.ts';
import type { Options } from '../core/options.ts';
import { findGame } from '../games/list.ts';
import { type BotSpec, botName } from './bots.ts';
import { difference, type Estimate, meanEstimate, rateEstimate, shifted } from './estimate.ts';
import { isSolo, type Plan } from './plan.ts';
import type { Tally } from './tally.ts';

/** A bot's win rate, or in a one-player game its mean score. */
export interface Standing extends Estimate {
  readonly name: string;
}

export type MeasureName = 'length' | 'firstSeat' | 'skill' | 'score';

export interface Comparison {
  readonly without: Estimate;
  readonly with: Estimate;
  readonly change: Estimate;
}

/** The results under one set of rules: of the plan's own bots, and of `medium` against `random`. */
interface RuleSetResults {
  readonly seats: number;
  readonly main: Tally;
  readonly skill: Tally;
}

type Measures = readonly (readonly [MeasureName, (results: RuleSetResults) => Estimate])[];

const MULTIPLAYER_MEASURES: Measures = [
  ['length', ({ main }) => meanEstimate(main.lengths)],
  ['firstSeat', ({ main, seats }) => shifted(rateEstimate(main.firstSeat), -1 / seats)],
  ['skill', ({ skill, seats }) => shifted(rateEstimate(at(skill.bots, 0)), -1 / seats)],
];

const SOLO_MEASURES: Measures = [
  ['length', ({ main }) => meanEstimate(main.lengths)],
  ['score', ({ main }) => meanEstimate(main.firstSeat)],
  ['skill', ({ skill }) => difference(meanEstimate(at(skill.bots, 1)), meanEstimate(at(skill.bots, 0)))],
];

export function standingsOf(plan: Plan, tally: Tally): Standing[] {
  const estimate = isSolo(plan) ? meanEstimate : rateEstimate;
  return plan.bots.map((bot, index) => ({ name: botName(bot), ...estimate(at(tally.bots, index)) }));
}

/** One `medium`, and `random` for the other seats. A one-player game gets one of each. */
export function mediumAgainstRandom(seats: number): BotSpec[] {
  return range(Math.max(2, seats)).map((seat) => (seat === 0 ? 'medium' : 'random'));
}

/** The four plans that `compareRules` needs: main and skill without the change, then both with it. */
export function comparisonPlans(plan: Plan, changed: Options): Plan[] {
  return [plan.options, changed].flatMap((options, index) => {
    const seats = findGame(plan.game).seatCount(options);
    const main = seats === 1 ? plan.bots : range(seats).map((seat) => at(plan.bots, seat % plan.bots.length));
    const table = index === 0 ? 'without' : 'with';
    return [
      { ...plan, options, bots: main, table },
      { ...plan, options, bots: mediumAgainstRandom(seats), table: `${table}-skill` },
    ];
  });
}

export function compareRules(plans: readonly Plan[], tallies: readonly Tally[]): [MeasureName, Comparison][] {
  const resultsFrom = (index: number): RuleSetResults => {
    const { game, options } = at(plans, index);
    return { seats: findGame(game).seatCount(options), main: at(tallies, index), skill: at(tallies, index + 1) };
  };
  return (isSolo(at(plans, 0)) ? SOLO_MEASURES : MULTIPLAYER_MEASURES).map(([name, measure]) => {
    const [before, after] = [measure(resultsFrom(0)), measure(resultsFrom(2))];
    return [name, { without: before, with: after, change: difference(before, after) }];
  });
}

/** Whether the tallies of `comparisonPlans` are the same with and without the change. */
export function hadNoEffect(tallies: readonly Tally[]): boolean {
  return JSON.stringify(tallies.slice(0, 2)) === JSON.stringify(tallies.slice(2));
}

import { at, range } from '../engine/lists.ts';
import type { Options } from '../engine/options.ts';
import { columns } from '../engine/text.ts';
import { findGame } from '../games/catalog.ts';
import { difference, type Estimate, meanEstimate, rateEstimate, shifted } from './estimate.ts';
import { type Entrant, isSolo, type Plan } from './plan.ts';
import { percent, whole } from './standings.ts';
import type { Tally } from './tally.ts';

/** Rules are measured at two tables: one of the plan's own bots, and one where `medium` meets `random`. */
interface Measured {
  readonly seats: number;
  readonly usual: Tally;
  readonly uneven: Tally;
}

interface Measure {
  readonly label: string;
  readonly meaning: string;
  show(value: number): string;
  of(measured: Measured): Estimate;
}

const length: Measure = {
  label: 'Game length',
  meaning: 'Length is in moves.',
  show: (moves) => moves.toFixed(1),
  of: ({ usual }) => meanEstimate(usual.lengths),
};

const WITH_OPPONENTS: Readonly<Record<string, Measure>> = {
  length,
  firstSeat: {
    label: "First seat's edge",
    meaning: 'An edge is the wins above a fair share.',
    show: percent,
    of: ({ usual, seats }) => shifted(rateEstimate(usual.firstSeat), -1 / seats),
  },
  skill: {
    label: "Skill's edge",
    meaning: 'Skill is one medium bot among random ones.',
    show: percent,
    of: ({ uneven, seats }) => shifted(rateEstimate(at(uneven.entrants, 0)), -1 / seats),
  },
};

const ALONE: Readonly<Record<string, Measure>> = {
  length,
  score: {
    label: 'Mean score',
    meaning: '',
    show: whole,
    of: ({ usual }) => meanEstimate(usual.firstSeat),
  },
  skill: {
    label: "Skill's edge",
    meaning: "Skill's edge is what the medium bot scores above the random one.",
    show: whole,
    of: ({ uneven }) => difference(meanEstimate(at(uneven.entrants, 1)), meanEstimate(at(uneven.entrants, 0))),
  },
};

/** What to play to compare a plan's rules with others: two tables without the change, then two with it. */
export function comparisonPlans(plan: Plan, changed: Options): Plan[] {
  return [plan.options, changed].flatMap((options) => {
    const seats = findGame(plan.game).seatCount(options);
    const usual =
      seats === 1 ? plan.entrants : range(seats).map((seat) => at(plan.entrants, seat % plan.entrants.length));
    const uneven = range(Math.max(2, seats)).map((seat): Entrant => (seat === 0 ? 'medium' : 'random'));
    return [usual, uneven].map((entrants) => ({ ...plan, options, entrants }));
  });
}

function findings(plans: readonly Plan[], tallies: readonly Tally[]) {
  const measured = (index: number): Measured => {
    const { game, options } = at(plans, index);
    return { seats: findGame(game).seatCount(options), usual: at(tallies, index), uneven: at(tallies, index + 1) };
  };
  return Object.entries(isSolo(at(plans, 0)) ? ALONE : WITH_OPPONENTS).map(([name, measure]) => {
    const [before, after] = [measure.of(measured(0)), measure.of(measured(2))];
    return { name, measure, estimates: { without: before, with: after, change: difference(before, after) } };
  });
}

/** The `compare` of `sim --json`. */
export function comparisonJson(plans: readonly Plan[], tallies: readonly Tally[]): object {
  return Object.fromEntries(findings(plans, tallies).map(({ name, estimates }) => [name, estimates]));
}

function advice(tallies: readonly Tally[], isUnclear: boolean): string[] {
  const isSame = JSON.stringify(tallies.slice(0, 2)) === JSON.stringify(tallies.slice(2));
  if (isSame) return ['The results are identical: the change made no difference to any game.'];
  return isUnclear ? ['What is unclear is smaller than its interval, which more --games will narrow.'] : [];
}

export function comparisonLines(plans: readonly Plan[], tallies: readonly Tally[]): string[] {
  const found = findings(plans, tallies);
  const rows = found.map(({ measure: { label, show }, estimates }) => {
    const cells = Object.values(estimates).map(({ value, low, high }) => `${show(value)} ±${show((high - low) / 2)}`);
    const { low, high } = estimates.change;
    return [label, ...cells, low > 0 ? 'up' : high < 0 ? 'down' : 'unclear'];
  });
  const notes = ['± is the 95% interval.', ...found.map(({ measure }) => measure.meaning)].filter(Boolean);
  return [
    ...columns([['', 'without', 'with', 'change', ''], ...rows]),
    '',
    notes.slice(0, 2).join(' '),
    notes.slice(2).join(' '),
    ...advice(
      tallies,
      rows.some((row) => row.includes('unclear')),
    ),
  ];
}

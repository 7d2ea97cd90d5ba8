import { at } from '../engine/lists.ts';
import { columns, grouped } from '../engine/text.ts';
import { type Estimate, meanEstimate, rateEstimate } from './estimate.ts';
import { isSolo, nameOf, type Plan } from './plan.ts';
import type { Tally } from './tally.ts';

const BAR_WIDTH = 30;

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
export const whole = (value: number): string => grouped(Math.round(value));

function standingsOf(plan: Plan, tally: Tally): (Estimate & { name: string })[] {
  const estimate = isSolo(plan) ? meanEstimate : rateEstimate;
  return plan.entrants.map((entrant, index) => ({ name: nameOf(entrant), ...estimate(at(tally.entrants, index)) }));
}

/** The `bots` of `sim --json`. */
export function standingsJson(plan: Plan, tally: Tally): object[] {
  const measure = isSolo(plan) ? 'meanScore' : 'winRate';
  return standingsOf(plan, tally).map(({ name, value, low, high }) => ({ name, [measure]: value, low, high }));
}

/** Solid up to the interval, and shaded across it. */
function bar({ low, high }: Estimate, longest: number): string {
  const cells = (value: number): number => Math.max(0, Math.round((BAR_WIDTH * value) / longest));
  return '█'.repeat(cells(low)).padEnd(cells(high), '░');
}

export function standingsLines(plan: Plan, tally: Tally): string[] {
  const standings = standingsOf(plan, tally);
  const [heading, show] = isSolo(plan) ? ['mean score', whole] : ['wins', percent];
  const longest = Math.max(...standings.map(({ high }) => high)) || 1;
  return columns([
    ['bot', heading, '95% interval', ''],
    ...standings.map((one) => [one.name, show(one.value), `${show(one.low)} to ${show(one.high)}`, bar(one, longest)]),
  ]);
}

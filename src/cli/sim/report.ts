// The results of a simulation, as JSON or as tables.

import { at, sum } from '../../core/arrays.ts';
import { LIMITS } from '../../core/limits.ts';
import { allOf, type Message, msg } from '../../core/message.ts';
import { quote } from '../../core/text.ts';
import { findGame } from '../../games/list.ts';
import { describeOptions } from '../../messages/game-text.ts';
import { format, t, translator } from '../../messages/translator.ts';
import { type Estimate, meanEstimate } from '../../sim/estimate.ts';
import { isForOne, isSolo, type Plan } from '../../sim/plan.ts';
import { compareRules, hadNoEffect, type MeasureName, standingsOf } from '../../sim/results.ts';
import { gameCount, type Tally } from '../../sim/tally.ts';
import { formatTable } from '../terminal.ts';
import type { Run } from './run.ts';

const BAR_WIDTH = 30;

const MEASURE_LABELS: Readonly<Record<MeasureName, Message>> = {
  length: msg('sim.measure.length'),
  firstSeat: msg('sim.measure.firstSeat'),
  skill: msg('sim.measure.skill'),
  score: msg('sim.measure.score'),
};

/** Not an ICU number skeleton, because a compiled one creates its Intl formatter when the catalogue loads. */
function formatDecimal(value: number): string {
  return Number(value.toFixed(1)).toLocaleString(translator().language.tag, {
    numberingSystem: 'latn',
    minimumFractionDigits: 1,
    useGrouping: false,
  });
}

function formatPercent(share: number): string {
  return t('sim.percent', { value: formatDecimal(100 * share) });
}

function formatScore(score: number): string {
  // Adding 0 turns -0 into 0.
  return t('ui.number', { value: Math.round(score) + 0 });
}

/** A result is a score in a one-player game, and otherwise a share of the wins. */
function resultFormat(plan: Plan): (value: number) => string {
  return isSolo(plan) ? formatScore : formatPercent;
}

function totalsOf({ tallies }: Run): { games: number; moves: number } {
  const moves = sum(tallies.map(({ lengths, unfinished }) => lengths.sum + unfinished.sum));
  return { games: gameCount(at(tallies, 0)), moves };
}

/** At all tables together. */
function unfinishedGames({ tallies }: Run): number {
  return sum(tallies.map(({ unfinished }) => unfinished.count));
}

/** Solid up to the interval, and shaded across it. */
function bar({ low, high }: Estimate, max: number): string {
  const cells = (value: number): number => Math.max(0, Math.round((BAR_WIDTH * value) / max));
  return '█'.repeat(cells(low)).padEnd(cells(high), '░');
}

function standingsLines(plan: Plan, tally: Tally): string[] {
  const standings = standingsOf(plan, tally);
  const show = resultFormat(plan);
  const max = Math.max(...standings.map(({ high }) => high)) || 1;
  return formatTable([
    [t('sim.column.bot'), t(isSolo(plan) ? 'sim.column.meanScore' : 'sim.column.wins'), t('sim.column.interval')],
    ...standings.map((standing) => [
      standing.name,
      show(standing.value),
      t('sim.interval', { low: show(standing.low), high: show(standing.high) }),
      bar(standing, max),
    ]),
  ]);
}

function trendOf({ low, high }: Estimate): 'up' | 'down' | 'unclear' {
  if (low > 0) return 'up';
  return high < 0 ? 'down' : 'unclear';
}

function comparisonLines({ plans, tallies }: Run): string[] {
  const plan = at(plans, 0);
  const comparisons = compareRules(plans, tallies);
  const rows = comparisons.map(([name, { without, with: withRules, change }]) => {
    const show = name === 'length' ? formatDecimal : resultFormat(plan);
    const cells = [without, withRules, change].map(
      ({ value, low, high }) => `${show(value)} ±${show((high - low) / 2)}`,
    );
    return [format(MEASURE_LABELS[name]), ...cells, t('sim.trend', { trend: trendOf(change) })];
  });
  const lines = [
    ...formatTable([['', t('sim.column.without'), t('sim.column.with'), t('sim.column.change')], ...rows]),
    '',
    t('sim.legend.units'),
    t(isSolo(plan) ? 'sim.legend.soloEdge' : 'sim.legend.edges'),
  ];
  if (hadNoEffect(tallies)) lines.push(t('sim.advice.identical'));
  else if (comparisons.some(([, { change }]) => trendOf(change) === 'unclear')) lines.push(t('sim.advice.moreGames'));
  return lines;
}

/** `rules` are those of `--compare`, if it was given. */
export function reportLines(run: Run, rules?: readonly string[]): string[] {
  if (run.tallies.some((tally) => gameCount(tally) === 0)) return [t('sim.noResults')];
  const plan = at(run.plans, 0);
  const game = findGame(plan.game);
  const heading = { title: game.title, options: describeOptions(game, plan.options) };
  const totals = { ...totalsOf(run), compared: !!rules, seconds: formatDecimal(run.seconds), seed: quote(plan.seed) };
  const unfinished = unfinishedGames(run);
  const hasResults = run.tallies.every(({ lengths }) => lengths.count > 0);
  const table = rules ? comparisonLines(run) : standingsLines(plan, at(run.tallies, 0));
  return [
    rules ? t('sim.headingCompared', { ...heading, rules: allOf(rules) }) : t('sim.heading', heading),
    totals.games < plan.games ? t('sim.totalsStopped', { ...totals, planned: plan.games }) : t('sim.totals', totals),
    ...(unfinished > 0 ? [t('sim.unfinished', { games: unfinished, limit: LIMITS.moves })] : []),
    '',
    ...(hasResults ? table : [t('sim.noneFinished', { compared: !!rules })]),
  ];
}

export function reportJson(run: Run, rules?: readonly string[]): object {
  const { plans, tallies, seconds } = run;
  const plan = at(plans, 0);
  const tally = at(tallies, 0);
  const hasScores = isForOne(findGame(plan.game));
  const bots = standingsOf(plan, tally).map(({ name, value, low, high }, index) => ({
    name,
    ...(!isSolo(plan) && { winRate: value }),
    ...(hasScores && { meanScore: meanEstimate(at(tally.scores, index)).value }),
    low,
    high,
  }));
  return {
    ...totalsOf(run),
    seconds,
    bots,
    seed: plan.seed,
    unfinished: unfinishedGames(run),
    ...(rules && { compare: Object.fromEntries(compareRules(plans, tallies)) }),
  };
}

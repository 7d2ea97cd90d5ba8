import { mkdtempSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { HueboxError } from '../engine/errors.ts';
import { at, sum } from '../engine/lists.ts';
import { describeOptions } from '../engine/options.ts';
import { formatRecord } from '../engine/record.ts';
import { counted, grouped, listed, quote } from '../engine/text.ts';
import { findGame } from '../games/catalog.ts';
import { print } from '../node/output.ts';
import { causeOf } from '../node/system-error.ts';
import { comparisonJson, comparisonLines } from '../sim/comparison.ts';
import { BotFault } from '../sim/outside/runner.ts';
import type { Plan } from '../sim/plan.ts';
import { simulate } from '../sim/simulate.ts';
import { standingsJson, standingsLines } from '../sim/standings.ts';
import { gamesIn, type Tally } from '../sim/tally.ts';
import { progressBar } from './progress.ts';
import { type PlanFlags, plansFor } from './sim-plans.ts';

interface SimFlags extends PlanFlags {
  readonly threads?: number;
  readonly json?: boolean;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function keepRecord({ record }: BotFault): string {
  try {
    const path = join(mkdtempSync(join(tmpdir(), 'huebox-')), 'fault.json');
    writeFileSync(path, formatRecord(record));
    return `The record up to there is ${path}`;
  } catch (error) {
    return `Its record cannot be kept in a file (${causeOf(error)}), so here it is: ${JSON.stringify(record)}`;
  }
}

async function run(plans: readonly Plan[], threads: number): Promise<Tally[]> {
  const stopping = new AbortController();
  for (const signal of SIGNALS) process.on(signal, () => stopping.abort());
  // Each outside bot's process listens for this one's exit.
  process.setMaxListeners(0);
  const progress = progressBar(at(plans, 0).games);
  try {
    return await simulate(plans, { threads, stop: stopping.signal, onProgress: progress.show });
  } catch (error) {
    throw error instanceof BotFault ? new HueboxError(`${error.message} ${keepRecord(error)}`) : error;
  } finally {
    progress.clear();
  }
}

export async function sim(name: string, flags: SimFlags): Promise<void> {
  const plans = await plansFor(name, flags);
  const plan = at(plans, 0);
  const started = performance.now();
  const tallies = await run(plans, Math.min(flags.threads ?? availableParallelism(), plan.games));
  const seconds = Math.round(performance.now() - started) / 1000;

  const { compare } = flags;
  const tally = at(tallies, 0);
  const games = gamesIn(tally);
  const moves = sum(tallies.map(({ lengths }) => lengths.sum));
  if (flags.json) {
    const compared = compare === undefined ? {} : { compare: comparisonJson(plans, tallies) };
    print(JSON.stringify({ games, moves, seconds, bots: standingsJson(plan, tally), seed: plan.seed, ...compared }));
    return;
  }
  if (tallies.some((one) => gamesIn(one) === 0)) return print('Stopped before any result was in.');
  const { title, options } = findGame(plan.game);
  const played =
    games < plan.games ? `Stopped after ${grouped(games)} of ${counted(plan.games, 'game')}` : counted(games, 'game');
  print(
    `${title} (${describeOptions(options, plan.options)})${compare === undefined ? '' : `, with and without ${listed(compare)}`}`,
    `${played}${compare === undefined ? '' : ' a table'}, ${counted(moves, 'move')}, ${seconds.toFixed(1)} s, seed ${quote(plan.seed)}`,
    '',
    ...(compare === undefined ? standingsLines(plan, tally) : comparisonLines(plans, tallies)),
  );
}

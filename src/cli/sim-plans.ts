import { UsageError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { range } from '../engine/lists.ts';
import { type Options, parseRules, resolveOptions } from '../engine/options.ts';
import { counted, keyword, quote } from '../engine/text.ts';
import { findGame } from '../games/catalog.ts';
import { comparisonPlans } from '../sim/comparison.ts';
import { readEntrants } from '../sim/entrants.ts';
import type { Entrant, Plan } from '../sim/plan.ts';
import { randomText } from '../system/random.ts';
import { chosenOptions } from './chosen-options.ts';
import { asUsage, type RuleFlags } from './flags.ts';

export interface PlanFlags extends RuleFlags {
  readonly bots?: string;
  readonly games?: number;
  readonly compare?: readonly string[];
  readonly timeout: number;
}

const MOST_BOTS = 10;

function usualEntrants(seats: number, { compare }: PlanFlags): Entrant[] {
  if (compare !== undefined) return range(seats).map(() => 'medium');
  return range(Math.max(2, seats)).map((seat) => (seat === 0 ? 'medium' : 'random'));
}

function withRules({ options: table }: Game, options: Options, rules: readonly string[]): Options {
  const change = asUsage(() => parseRules(table, rules));
  if ('preset' in change) throw new UsageError('--compare takes rules, such as stacking=any, and not a preset.');
  const changed = asUsage(() => resolveOptions(table, { ...options, ...change }));
  if (Object.keys(changed).some((name) => changed[name] !== options[name])) return changed;
  throw new UsageError(
    `${quote(rules.join(', '))} is in force already. Give --compare another value, or change it with --rule.`,
  );
}

/** What the flags ask to be played. The first plan has the rules and the bots as they were given. */
export async function plansFor(name: string, flags: PlanFlags): Promise<Plan[]> {
  const game = asUsage(() => findGame(keyword(name) === 'uno' ? 'last-card' : name));
  const given = flags.bots === undefined ? undefined : readEntrants(flags.bots, flags.timeout);
  const { players } = game.options.rows;
  if (given && (given.length > MOST_BOTS || (players && given.length < 2))) {
    throw new UsageError(`--bots names ${counted(given.length, 'bot')}; give ${players ? 2 : 1} to ${MOST_BOTS}.`);
  }
  const options = await chosenOptions(game, flags, given && players ? { players: given.length } : {});
  const seats = game.seatCount(options);
  if (given && seats > 1 && given.length !== seats) {
    throw new UsageError(`--bots names ${counted(given.length, 'bot')} for ${seats} players. Give one a seat.`);
  }
  const plan: Plan = {
    game: game.name,
    options,
    seed: flags.seed ?? randomText(8),
    entrants: given ?? usualEntrants(seats, flags),
    games: flags.games ?? (flags.compare === undefined ? 1000 : 10_000),
  };
  return flags.compare === undefined ? [plan] : comparisonPlans(plan, withRules(game, options, flags.compare));
}

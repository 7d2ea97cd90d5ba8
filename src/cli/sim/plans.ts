import { range } from '../../core/arrays.ts';
import { UsageError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { msg } from '../../core/message.ts';
import { type Options, parseRules, readOptionValues } from '../../core/options.ts';
import { normalise, quote } from '../../core/text.ts';
import { findGame, GAMES } from '../../games/list.ts';
import { randomText } from '../../platform/system.ts';
import { type BotSpec, parseBots } from '../../sim/bots.ts';
import { isForOne, type Plan } from '../../sim/plan.ts';
import { comparisonPlans, mediumAgainstRandom } from '../../sim/results.ts';
import { terminalGame } from '../../ui/terminal/games.ts';
import { asUsage, optionsFromFlags, type RuleFlags } from '../flags.ts';

export interface PlanFlags extends RuleFlags {
  readonly seed?: string;
  readonly bots?: string;
  readonly compare?: readonly string[];
  readonly timeout: number;
}

const MAX_BOTS = 10;

function gameByNameOrAlias(name: string): Game {
  const aliased = GAMES.find((game) => terminalGame(game).command.aliases.includes(normalise(name)));
  return aliased ?? asUsage(() => findGame(name));
}

function defaultBots(seats: number, { compare }: PlanFlags): BotSpec[] {
  return compare ? range(seats).map(() => 'medium') : mediumAgainstRandom(seats);
}

function withComparedRules(game: Game, options: Options, rules: readonly string[]): Options {
  const table = game.options;
  const change = asUsage(() => readOptionValues(table, parseRules(table, rules)));
  if ('preset' in change) throw new UsageError(msg('sim.comparePreset'));
  const changed = { ...options, ...change };
  const conflict = table.conflict?.(changed);
  if (conflict) throw new UsageError(msg('sim.compareConflict', { rules: quote(rules.join(', ')), conflict }));
  if ((game.seatCount(options) === 1) !== (game.seatCount(changed) === 1)) throw new UsageError(msg('sim.compareSolo'));
  if (Object.keys(changed).some((name) => changed[name] !== options[name])) return changed;
  throw new UsageError(msg('sim.compareUnchanged', { rules: quote(rules.join(', ')) }));
}

/** The plans that the flags ask for. The first has the rules and the bots as they were given. */
export async function plansFromFlags(gameName: string, games: number, flags: PlanFlags): Promise<Plan[]> {
  const game = gameByNameOrAlias(gameName);
  const given = flags.bots === undefined ? undefined : parseBots(flags.bots, flags.timeout);
  const hasPlayers = !isForOne(game);
  const min = hasPlayers ? 2 : 1;
  if (given && (given.length < min || given.length > MAX_BOTS)) {
    throw new UsageError(msg('sim.botCountOutOfRange', { count: given.length, min, max: MAX_BOTS }));
  }
  const options = await optionsFromFlags(game, flags, given && hasPlayers ? { players: given.length } : {});
  const seats = game.seatCount(options);
  if (given && seats > 1 && given.length !== seats) {
    throw new UsageError(msg('sim.botCountMismatch', { count: given.length, seats }));
  }
  const bots = given ?? defaultBots(seats, flags);
  const plan: Plan = { game: game.name, options, seed: flags.seed ?? randomText(8), bots, games };
  return flags.compare ? comparisonPlans(plan, withComparedRules(game, options, flags.compare)) : [plan];
}

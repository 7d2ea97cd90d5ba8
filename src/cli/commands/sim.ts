import type { Command } from 'commander';
import { oneOf } from '../../core/message.ts';
import { GAMES } from '../../games/list.ts';
import { format, t } from '../../messages/translator.ts';
import { print, warn } from '../../platform/node/output.ts';
import {
  botsHelp,
  integerParser,
  optionsHelp,
  repeatable,
  seedOption,
  timeoutOption,
  withRuleFlags,
} from '../flags.ts';
import type { PlanFlags } from '../sim/plans.ts';

const GAMES_TO_PLAY = { games: 1000, gamesToCompare: 10_000 };
const MAX_GAMES = 1e12;
const MAX_THREADS = 256;

interface SimFlags extends PlanFlags {
  readonly games?: number;
  readonly threads?: number;
  readonly out?: string;
  readonly json?: boolean;
}

export function addSimCommand(program: Command): void {
  const command = program
    .command('sim')
    .summary(t('cli.sim.summary'))
    .description(t('cli.sim.description'))
    .argument('<game>')
    // Described only when help is shown, to keep Intl.ListFormat out of start-up.
    .configureHelp({
      visibleArguments: ({ registeredArguments }) => [...registeredArguments],
      argumentDescription: () => format(oneOf(GAMES.map(({ name }) => name))),
    })
    .option('--bots <a,b,...>', t('cli.sim.flag.bots'))
    .option('--games <count>', t('cli.sim.flag.games', GAMES_TO_PLAY), integerParser('--games', 1, MAX_GAMES))
    .option('--threads <count>', t('cli.sim.flag.threads'), integerParser('--threads', 1, MAX_THREADS));
  withRuleFlags(command)
    .addOption(seedOption())
    .option('--compare <name=value>', t('cli.sim.flag.compare'), repeatable)
    .addOption(timeoutOption())
    .option('--out <file>', t('cli.sim.flag.out'))
    .option('--json', t('cli.sim.flag.json'))
    .addHelpText('after', () => [botsHelp(), ...GAMES.map(optionsHelp)].join('\n'))
    .action(sim);
}

async function sim(gameName: string, flags: SimFlags): Promise<void> {
  const [{ plansFromFlags }, { runPlans }, { reportJson, reportLines }, { openOutFile, STANDARD_OUTPUT }] =
    await Promise.all([
      import('../sim/plans.ts'),
      import('../sim/run.ts'),
      import('../sim/report.ts'),
      import('../sim/out-file.ts'),
    ]);
  const games = flags.games ?? (flags.compare ? GAMES_TO_PLAY.gamesToCompare : GAMES_TO_PLAY.games);
  const plans = await plansFromFlags(gameName, games, flags);
  const run = await runPlans(plans, flags.threads, flags.out === undefined ? undefined : openOutFile(flags.out));
  const lines = flags.json ? [JSON.stringify(reportJson(run, flags.compare))] : reportLines(run, flags.compare);
  if (flags.out === STANDARD_OUTPUT) for (const line of lines) warn(line);
  else print(...lines);
}

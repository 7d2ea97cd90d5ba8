// `huebox rules`: lists, saves, sends and deletes rule sets.

import { type Command, Option } from 'commander';
import { UsageError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { msg } from '../../core/message.ts';
import { quote } from '../../core/text.ts';
import { findGame } from '../../games/list.ts';
import { describeOptions } from '../../messages/game-text.ts';
import { t } from '../../messages/translator.ts';
import { print } from '../../platform/node/output.ts';
import { openProfile } from '../../platform/node/profile.ts';
import type { Profile } from '../../storage/profile.ts';
import { formatRuleSet, type RuleSet } from '../../storage/rule-set-file.ts';
import { deleteRuleSet, isCalled, listRuleSets, saveRuleSet } from '../../storage/rule-sets.ts';
import { describeSaved, ruleSetLink } from '../../ui/shared/rule-sets.ts';
import { localUrl } from '../../ui/terminal/scenes/share.ts';
import { asUsage, hasRuleFlags, optionsFromFlags, type RuleFlags, withRuleFlags } from '../flags.ts';
import { printNotices } from '../terminal.ts';

interface RulesFlags extends RuleFlags {
  readonly save?: string;
  readonly link?: string;
  readonly export?: string;
  readonly delete?: string;
}

export function addRulesCommand(program: Command): void {
  withRuleFlags(program.command('rules'))
    .description(t('cli.rules.description'))
    .argument('[game]', t('cli.rules.argument'), (name) => asUsage(() => findGame(name)))
    .addOption(new Option('--save <name>', t('cli.rules.flag.save')))
    .addOption(new Option('--link <name>', t('cli.rules.flag.link')))
    .addOption(new Option('--export <name>', t('cli.rules.flag.export')))
    .addOption(new Option('--delete <name>', t('cli.rules.flag.delete')))
    .action(run);
}

function ruleSetNamed({ store }: Profile, game: Game | undefined, name: string): RuleSet {
  const [found, other] = listRuleSets(store, game).filter((ruleSet) => isCalled(ruleSet, name));
  if (!found) throw new UsageError(msg('cli.rules.unknown', { name: quote(name) }));
  if (other) throw new UsageError(msg('cli.rules.needsGame'));
  return found;
}

function list({ store }: Profile, only?: Game): void {
  const lines = listRuleSets(store, only).map(({ game, name, options }) =>
    t('cli.rules.line', { name, game: game.title, rules: describeOptions(game, options) }),
  );
  print(...(lines.length > 0 ? lines : [t('cli.rules.none')]));
}

async function save(profile: Profile, game: Game | undefined, name: string, flags: RuleFlags): Promise<void> {
  if (!game) throw new UsageError(msg('cli.rules.needsGame'));
  const options = await optionsFromFlags(game, flags);
  const saved = asUsage(() => saveRuleSet(profile, { game, name, options }));
  if (profile.store.isSafe) print(describeSaved(saved));
  else process.exitCode = 1;
}

async function run(game: Game | undefined, flags: RulesFlags): Promise<void> {
  const actions = [flags.save, flags.link, flags.export, flags.delete].filter((name) => name !== undefined);
  if (actions.length > 1 || (hasRuleFlags(flags) && flags.save === undefined))
    throw new UsageError(msg('cli.rules.oneAction'));
  const profile = openProfile();
  printNotices(profile);
  const [name] = actions;
  if (name === undefined) return list(profile, game);
  if (flags.save !== undefined) return save(profile, game, name, flags);
  const ruleSet = ruleSetNamed(profile, game, name);
  if (flags.link !== undefined) print(localUrl(ruleSetLink(ruleSet)));
  else if (flags.export !== undefined) process.stdout.write(formatRuleSet(ruleSet));
  else {
    deleteRuleSet(profile.store, ruleSet);
    print(t('ruleSets.deleted', { name: ruleSet.name }));
  }
}

// `huebox export` and `huebox import`.

import { closeSync, fsyncSync, openSync, rmSync, writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { HueboxError } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import { printable } from '../../core/text.ts';
import { t } from '../../messages/translator.ts';
import { print, warn } from '../../platform/node/output.ts';
import { openProfile } from '../../platform/node/profile.ts';
import { readImportedFile } from '../../platform/node/read-file.ts';
import { codeOf, systemCause } from '../../platform/node/system-error.ts';
import { parseRuleSetLink, receiveRuleSet } from '../../ui/shared/rule-sets.ts';
import { describeImport } from '../../ui/shared/summaries.ts';
import { printNotices } from '../terminal.ts';

export function addBackupCommands(program: Command): void {
  program
    .command('export')
    .description(t('cli.export.description'))
    .argument('<file>', t('cli.export.argument'))
    .action(exportAll);
  program
    .command('import')
    .description(t('cli.import.description'))
    .argument('<file>', t('cli.import.argument'))
    .action(importFile);
}

/** Calls `onCreated` once the path is known to be good, before any text is in the file. */
function writeNewFile(path: string, text: string, onCreated: () => void): void {
  let file: number | undefined;
  try {
    file = openSync(path, 'wx');
    onCreated();
    writeFileSync(file, text);
    fsyncSync(file);
    closeSync(file);
  } catch (error) {
    if (file !== undefined) rmSync(path, { force: true });
    throw new HueboxError(
      codeOf(error) === 'EEXIST'
        ? msg('cli.export.exists', { path: printable(path) })
        : msg('cli.export.unwritable', { path: printable(path), cause: systemCause(error) }),
    );
  }
}

async function exportAll(path: string): Promise<void> {
  const { prepareExport } = await import('../../storage/backup.ts');
  const profile = openProfile();
  printNotices(profile);
  const { text, games, scores, unranked, commit } = prepareExport(profile);
  const unrank = (): void => {
    commit();
    if (unranked > 0) warn(t('backup.unranked', { count: unranked }));
  };
  if (path === '-') {
    unrank();
    process.stdout.write(text);
  } else {
    writeNewFile(path, text, unrank);
    print(t('cli.export.done', { games, scores, path: printable(path) }));
  }
}

async function importFile(path: string): Promise<void> {
  const ruleSet = parseRuleSetLink(path);
  const [file, { importBackup }] = await Promise.all([
    ruleSet ? { ruleSet } : readImportedFile(path),
    import('../../storage/backup.ts'),
  ]);
  const profile = openProfile();
  printNotices(profile);
  if ('backup' in file) print(...describeImport(importBackup(profile, file.backup), file.skipped));
  else {
    if ('record' in file) profile.addPastGame(file.record);
    const report = 'ruleSet' in file ? receiveRuleSet(profile, file.ruleSet) : t('terminal.import.done');
    if (profile.store.isSafe) print(report);
    else process.exitCode = 1;
  }
}

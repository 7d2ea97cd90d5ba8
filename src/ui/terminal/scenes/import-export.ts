import { existsSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { HueboxError } from '../../../core/errors.ts';
import { LIMITS } from '../../../core/limits.ts';
import { msg } from '../../../core/message.ts';
import { formatRecord } from '../../../core/record.ts';
import { errorText, t } from '../../../messages/translator.ts';
import { readImportedFile } from '../../../platform/node/read-file.ts';
import { systemCause } from '../../../platform/node/system-error.ts';
import { canBeRanked, revealSeed, type Save } from '../../../storage/saves.ts';
import { parseRuleSetLink, receiveRuleSet } from '../../shared/rule-sets.ts';
import { describeImport } from '../../shared/summaries.ts';
import type { App, Scene } from '../app.ts';
import { confirmDialog, inputDialog, textDialog } from './dialogs.ts';

/** Writes a new file in the working directory, and returns the text to show. */
export function exportFile(name: string, content: () => string, describe: (path: string) => string): string {
  const pathOf = (copy: number): string => resolve(`${name}${copy > 1 ? `-${copy}` : ''}.json`);
  let copy = 1;
  while (existsSync(pathOf(copy))) copy++;
  try {
    // Created empty first, so that a folder that cannot be written does not cost the game its rank.
    writeFileSync(pathOf(copy), '', { flag: 'wx' });
    writeFileSync(pathOf(copy), content());
    return describe(pathOf(copy));
  } catch (error) {
    return t('terminal.export.failed', { path: pathOf(copy), cause: systemCause(error) });
  }
}

/** Asks first if the export would make the game unranked. */
export function exportDialog(app: App, save: Save): Scene {
  const exported = (): Scene => {
    const text = exportFile(
      `${save.game}-${save.id}`,
      () => formatRecord(revealSeed(app.profile.store, save)),
      (path) => t('terminal.export.written', { path }),
    );
    return textDialog(app, t('terminal.export.title'), () => [{ text }]);
  };
  if (!canBeRanked(save)) return exported();
  return confirmDialog(app, t('terminal.export.question'), t('ui.export.confirm'), () => app.push(exported()));
}

/** Resolves a typed or dropped path, which may be quoted, start with `~/`, or escape spaces with a backslash. */
function parsePath(text: string): string {
  const path = /^(['"])(.*)\1$/.exec(text.trim())?.[2] ?? text.trim().replaceAll('\\ ', ' ');
  return resolve(path.startsWith('~/') ? join(homedir(), path.slice(2)) : path);
}

/** `onImported` is given the game if the file was a single record. */
export function importDialog(app: App, onImported: (save?: Save) => void): Scene {
  async function importFile(text: string): Promise<void> {
    try {
      const ruleSet = parseRuleSetLink(text);
      const file = ruleSet ? { ruleSet } : await readImportedFile(parsePath(text));
      if ('ruleSet' in file) {
        app.notify(receiveRuleSet(app.profile, file.ruleSet), 'info');
        return;
      }
      if ('record' in file) {
        onImported(app.profile.addPastGame(file.record));
        app.notify(t('terminal.import.done'), 'info');
        return;
      }
      const { importBackup } = await import('../../../storage/backup.ts');
      const report = describeImport(importBackup(app.profile, file.backup), file.skipped);
      onImported();
      for (const line of report) app.notify(line, 'info');
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      app.notify(errorText(error));
    }
  }
  return inputDialog(app, {
    title: t('terminal.import.title'),
    help: t('terminal.import.help'),
    maxLength: LIMITS.linkLength,
    check: (text) => (text.trim() === '' ? msg('terminal.import.noPath') : null),
    onAnswer: (text) => void importFile(text),
  });
}

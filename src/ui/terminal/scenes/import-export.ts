import { existsSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { HueboxError } from '../../../core/errors.ts';
import { LIMITS } from '../../../core/limits.ts';
import { msg } from '../../../core/message.ts';
import { formatRecord } from '../../../core/record.ts';
import { errorText, t } from '../../../messages/translator.ts';
import { readRecordFile } from '../../../platform/node/read-file.ts';
import { systemCause } from '../../../platform/node/system-error.ts';
import type { Save } from '../../../storage/saves.ts';
import type { App, Scene } from '../app.ts';
import { inputDialog, textDialog } from './dialogs.ts';

/** Writes the record to a new file in the working directory, and returns the text to show. */
function exportRecord(save: Save): string {
  const pathOf = (copy: number): string => resolve(`${save.game}-${save.id}${copy > 1 ? `-${copy}` : ''}.json`);
  let copy = 1;
  while (existsSync(pathOf(copy))) copy++;
  try {
    writeFileSync(pathOf(copy), formatRecord(save), { flag: 'wx' });
    return t('terminal.export.written', { path: pathOf(copy) });
  } catch (error) {
    return t('terminal.export.failed', { path: pathOf(copy), cause: systemCause(error) });
  }
}

export function exportDialog(app: App, save: Save): Scene {
  const text = exportRecord(save);
  return textDialog(app, t('terminal.export.title'), () => [{ text }]);
}

/** Resolves a typed or dropped path, which may be quoted, start with `~/`, or escape spaces with a backslash. */
function parsePath(text: string): string {
  const path = /^(['"])(.*)\1$/.exec(text.trim())?.[2] ?? text.trim().replaceAll('\\ ', ' ');
  return resolve(path.startsWith('~/') ? join(homedir(), path.slice(2)) : path);
}

export function importDialog(app: App, onImported: (save: Save) => void): Scene {
  async function importRecord(path: string): Promise<void> {
    try {
      onImported(app.profile.addPastGame(await readRecordFile(path)));
      app.notify(t('terminal.import.done'), 'info');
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
    onAnswer: (text) => void importRecord(parsePath(text)),
  });
}

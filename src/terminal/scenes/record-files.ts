import { existsSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { HueboxError } from '../../engine/errors.ts';
import { LIMITS } from '../../engine/limits.ts';
import { formatRecord } from '../../engine/record.ts';
import { readRecordFile } from '../../node/read-file.ts';
import { causeOf } from '../../node/system-error.ts';
import type { Save } from '../../storage/saves.ts';
import type { App, Scene } from '../app.ts';
import { reader, textInput } from './dialogs.ts';

/** Writes the record to a new file in the current folder, and says how that went. */
function exportRecord(save: Save): string {
  const pathOf = (copy: number): string => resolve(`${save.game}-${save.id}${copy > 1 ? `-${copy}` : ''}.json`);
  let copy = 1;
  while (existsSync(pathOf(copy))) copy++;
  try {
    writeFileSync(pathOf(copy), formatRecord(save), { flag: 'wx' });
    return `The record is in ${pathOf(copy)}`;
  } catch (error) {
    return `${pathOf(copy)} cannot be written: ${causeOf(error)}. Start Huebox in another folder.`;
  }
}

export function exportDialog(app: App, save: Save): Scene {
  const text = exportRecord(save);
  return reader(app, 'Export', () => [{ text }]);
}

/** A path as people type it, and as terminals paste a file that is dropped on them: quoted, or with `\ ` for a space. */
function typedPath(text: string): string {
  const path = /^(['"])(.*)\1$/.exec(text.trim())?.[2] ?? text.trim().replaceAll('\\ ', ' ');
  return resolve(path.startsWith('~/') ? join(homedir(), path.slice(2)) : path);
}

export function importDialog(app: App, onImported: (save: Save) => void): Scene {
  async function importRecord(path: string): Promise<void> {
    try {
      onImported(app.library.adopt(await readRecordFile(path)));
      app.notify('The game is imported.', 'news');
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      app.notify(error.message);
    }
  }
  return textInput(app, {
    title: 'Import a record',
    help: 'Type the path of the file, or drop the file here.',
    longest: LIMITS.linkLength,
    check: (text) => (text.trim() === '' ? 'Type the path of a file.' : null),
    onAnswer: (text) => void importRecord(typedPath(text)),
  });
}

// What commands share to use the terminal, as a full screen or as lines of text.

import { UNNAMED } from '../core/names.ts';
import { format, translator } from '../messages/translator.ts';
import { warn } from '../platform/node/output.ts';
import type { Profile } from '../storage/profile.ts';
import { App, type Scene } from '../ui/terminal/app.ts';
import { loadLanguage } from '../ui/terminal/language.ts';
import { nameInput } from '../ui/terminal/scenes/setup.ts';
import { fit, widthOf } from '../ui/terminal/screen/width.ts';

export function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}

export function isPlain({ plain }: { readonly plain?: boolean }): boolean {
  return plain === true || !hasTerminal();
}

/** Resolves on the next SIGINT or SIGTERM, in place of ending the process. */
export function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
}

function flushNotices({ store }: Profile): void {
  warn(...store.takeNotices().map(format));
}

/** Prints the store's notices to standard error, now and as they come. */
export function printNotices(profile: Profile): void {
  profile.store.subscribe(() => flushNotices(profile));
  flushNotices(profile);
}

/** Changes to English where the language cannot be laid out in cells. Call it before making any text for a full screen. */
export async function prepareFullScreen(): Promise<void> {
  const { language } = translator();
  if (!language.fitsCells) await loadLanguage(language, true);
}

/** Runs a full screen until its last scene closes. */
export async function runFullScreen(profile: Profile, open: (app: App) => Scene): Promise<void> {
  await prepareFullScreen();
  const app = new App(profile);
  app.push(open(app));
  await app.finished;
  flushNotices(profile);
}

/** The name given, else the last one used, else one asked for. Null if the player cancels. */
export async function playerName(profile: Profile, flags: { name?: string; plain?: boolean }): Promise<string | null> {
  let name = flags.name ?? (profile.settings.name || null);
  if (name !== null || isPlain(flags)) return name ?? UNNAMED;
  const { NAME_QUESTION } = await import('../ui/shared/online/text.ts');
  await runFullScreen(profile, (app) => nameInput(app, format(NAME_QUESTION), '', (answer) => (name = answer)));
  return name;
}

/** The lines of a table, with each column as wide in terminal cells as its widest text. */
export function formatTable(rows: readonly (readonly string[])[]): string[] {
  const columnWidth = (column: number): number => Math.max(...rows.map((row) => widthOf(row[column] ?? '')));
  return rows.map((row) =>
    row
      .map((cell, column) => fit(cell, columnWidth(column)))
      .join('  ')
      .trimEnd(),
  );
}

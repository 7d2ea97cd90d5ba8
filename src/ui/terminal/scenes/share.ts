import { formatRules } from '../../../core/options.ts';
import { findGame } from '../../../games/list.ts';
import { t } from '../../../messages/translator.ts';
import { DEFAULT_PORT } from '../../../online/link.ts';
import { eveningOf } from '../../../storage/evening.ts';
import type { Profile } from '../../../storage/profile.ts';
import type { Save } from '../../../storage/saves.ts';
import { dailyLink } from '../../shared/colour-match/challenge-link.ts';
import { sameDealLink } from '../../shared/game-link.ts';
import { tallyText } from '../../shared/tally.ts';
import type { App, Scene } from '../app.ts';
import { terminalGame } from '../games.ts';
import { MUTED } from '../screen/style.ts';
import { textDialog } from './dialogs.ts';

/** A seed that needs no quoting in any shell. */
const SHELL_SAFE = /^\w[\w.-]*$/;

function sameDealCommand({ game, options, seed }: Save): string[] {
  if (!SHELL_SAFE.test(seed)) return [];
  const rules = formatRules(findGame(game).options, options).map((rule) => ` --rule ${rule}`);
  return [`huebox ${game} --seed ${seed} --preset ${options.preset}${rules.join('')}`];
}

export const localUrl = (link: string): string => `http://127.0.0.1:${DEFAULT_PORT}/${link}`;

/** A daily puzzle's result with its challenge link. Null for any other game. */
export function dailyShare({ settings }: Profile, save: Save): string[] | null {
  const result = terminalGame(findGame(save.game)).sharedResult?.(save);
  const link = dailyLink(save, settings.name);
  return result && link ? [...result, localUrl(link)] : null;
}

function shareText(profile: Profile, save: Save): { advice: string; lines: string[] } {
  const result = dailyShare(profile, save);
  if (result) return { advice: t('terminal.share.result'), lines: result };
  const link = sameDealLink(save);
  if (!link) return { advice: t('terminal.share.customStart'), lines: [] };
  return {
    advice: t('terminal.share.sameStart'),
    lines: [...sameDealCommand(save), localUrl(link)],
  };
}

/** Lines of text under some advice, with a key that copies them. */
export function copyDialog(app: App, advice: string, lines: readonly string[]): Scene {
  const copy = (): void => {
    app.copy(lines.join('\n'));
    app.notify(t('terminal.share.copied'), 'info');
  };
  const paragraphs = [{ text: advice, style: { fg: MUTED } }, { text: '' }, ...lines.map((text) => ({ text }))];
  return textDialog(
    app,
    t('ui.share.title'),
    () => paragraphs,
    lines.length > 0 ? [{ key: 'c', label: t('terminal.key.copy'), run: copy }] : [],
  );
}

export function shareDialog(app: App, save: Save): Scene {
  const { advice, lines } = shareText(app.profile, save);
  const evening = eveningOf(save);
  return evening?.games ? copyDialog(app, t('tally.share'), tallyText(evening)) : copyDialog(app, advice, lines);
}

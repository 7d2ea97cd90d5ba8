import { dailyResult } from '../../controls/colour-match/daily-result.ts';
import { sameDealLink } from '../../controls/game-link.ts';
import { formatRules } from '../../engine/options.ts';
import { findGame } from '../../games/catalog.ts';
import { DEFAULT_PORT } from '../../online/port.ts';
import type { Save } from '../../storage/saves.ts';
import type { App, Scene } from '../app.ts';
import { MUTED } from '../screen/style.ts';
import { reader } from './dialogs.ts';

/** A seed that every shell takes as one plain word. */
const PLAIN_WORD = /^\w[\w.-]*$/;

function sameDealCommand({ game, options, seed }: Save): string[] {
  if (!PLAIN_WORD.test(seed)) return [];
  const rules = formatRules(findGame(game).options, options).map((rule) => ` --rule ${rule}`);
  return [`huebox ${game} --seed ${seed} --preset ${options.preset}${rules.join('')}`];
}

function whatToShare(save: Save): { advice: string; lines: string[] } {
  const result = dailyResult(save);
  if (result) return { advice: 'Your result, which gives nothing away:', lines: result };
  const link = sameDealLink(save);
  if (!link) return { advice: 'This game has a start of its own. Export it from Past games instead.', lines: [] };
  return {
    advice: 'A friend with Huebox gets the same start from this:',
    lines: [...sameDealCommand(save), `http://127.0.0.1:${DEFAULT_PORT}/${link}`],
  };
}

export function shareDialog(app: App, save: Save): Scene {
  const { advice, lines } = whatToShare(save);
  const copy = (): void => {
    app.copy(lines.join('\n'));
    app.notify('Copied, if your terminal allows it. Otherwise select the text with Shift held.', 'news');
  };
  const paragraphs = [{ text: advice, style: { fg: MUTED } }, { text: '' }, ...lines.map((text) => ({ text }))];
  return reader(app, 'Share', () => paragraphs, lines.length > 0 ? [{ key: 'c', label: 'copy', run: copy }] : []);
}

import { at } from '../../../core/arrays.ts';
import type { GameRecord } from '../../../core/record.ts';
import { t } from '../../../messages/translator.ts';
import type { Action, Controls } from '../../shared/controls.ts';
import { type Finding, reviewFindings, reviewHint } from '../../shared/review.ts';
import type { App, Scene } from '../app.ts';
import { MUTED } from '../screen/style.ts';
import type { Shortcut } from '../widgets.ts';
import { type Paragraph, textDialog } from './dialogs.ts';
import { replayScene } from './replay.ts';

function reviewDialog(app: App, { table, snapshot }: Controls, record: GameRecord): Scene {
  let paragraphs: Paragraph[] = [{ text: t('ui.review.working'), style: { fg: MUTED } }];
  const shortcuts: Shortcut[] = [];

  function showPosition({ move, better, reason }: Finding, index: number): Shortcut[] {
    if (move === undefined || better === undefined) return [];
    const hint = reviewHint(table.game, snapshot.perspective.names, at(record.moves, move - 1), better, reason);
    const run = (): void => app.push(replayScene(app, record, { opening: { position: move - 1, hint } }));
    return [{ key: String(index + 1), label: t('terminal.review.show', { move }), run }];
  }

  void reviewFindings(app.profile.platform.runTask, record, snapshot.ownSeats).then((findings) => {
    paragraphs = findings.map(({ text }) => ({ text, bullet: '- ' }));
    shortcuts.push(...findings.flatMap(showPosition));
    app.redraw();
  });
  return textDialog(app, t('terminal.review.title'), () => paragraphs, shortcuts);
}

/** The end screen's Review, for somebody who had a seat. */
export function reviewButton(app: App, controls: Controls): Action[] {
  const { record, ownSeats } = controls.snapshot;
  if (!record || ownSeats.length === 0) return [];
  return [{ label: t('ui.play.review'), run: () => app.push(reviewDialog(app, controls, record)) }];
}

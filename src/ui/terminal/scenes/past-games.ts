import { findGame } from '../../../games/list.ts';
import { format, formatDate, t } from '../../../messages/translator.ts';
import { listSaves, readSave, removeSave, type Save } from '../../../storage/saves.ts';
import { describeResult, describeVariant, localDate } from '../../shared/summaries.ts';
import type { App, Scene } from '../app.ts';
import { middleOf } from '../screen/canvas.ts';
import { MUTED } from '../screen/style.ts';
import { alignLeft, wrapText } from '../screen/width.ts';
import {
  backShortcut,
  drawCentredLines,
  drawList,
  Focus,
  keyBar,
  labelWidthOf,
  type Shortcut,
  titleBar,
} from '../widgets.ts';
import { confirmDialog } from './dialogs.ts';
import { exportDialog, importDialog } from './import-export.ts';
import { replayScene } from './replay.ts';
import { shareDialog } from './share.ts';

const MIN_WIDTH = { label: 27, variant: 18 };

export function pastGamesScene(app: App, play: (save: Save) => void): Scene {
  const { store } = app.profile;
  const focus = new Focus();
  let saves = listSaves(store);

  function show(imported?: Save): void {
    saves = listSaves(store);
    focus.index = imported ? saves.findIndex(({ id }) => id === imported.id) : 0;
  }

  function shortcutsFor({ id, outcome }: Save): Shortcut[] {
    // `listSaves` does not validate moves, so each action reads the save again.
    const withSave = (action: (save: Save) => void) => () => {
      const save = readSave(store, id);
      if (save) action(save);
      else saves = listSaves(store);
    };
    const watch = withSave((save) => app.push(replayScene(app, save)));
    const share = withSave((save) => app.push(shareDialog(app, save)));
    const remove = (): void => {
      removeSave(store, id);
      saves = listSaves(store);
    };
    return [
      outcome
        ? { key: 'Enter', label: t('terminal.key.replay'), run: watch }
        : { key: 'Enter', label: t('terminal.key.playOn'), run: withSave(play) },
      ...(outcome ? [{ key: 's', label: t('terminal.key.share'), run: share }] : []),
      { key: 'e', label: t('terminal.key.export'), run: withSave((save) => app.push(exportDialog(app, save))) },
      {
        key: 'x',
        label: t('terminal.key.delete'),
        run: () =>
          app.push(confirmDialog(app, t('terminal.pastGames.deleteQuestion'), t('ui.pastGames.delete'), remove)),
      },
    ];
  }

  return {
    draw(frame) {
      titleBar(frame, t('ui.pastGames.title'));
      const area = middleOf(
        { ...frame.area, y: 2, height: frame.area.height - 4 },
        Math.min(96, frame.area.width - 2),
        frame.area.height,
      );
      const rows = saves.map((save) => ({
        label: `${formatDate(localDate(save.date))}  ${format(findGame(save.game).title)}`,
        detail: `${alignLeft(describeVariant(save), MIN_WIDTH.variant)}  ${describeResult(save)}`,
        onClick: (hadFocus: boolean) => hadFocus && shortcutsFor(save)[0]?.run?.(),
      }));
      drawList(frame, area, rows, focus, labelWidthOf(rows, MIN_WIDTH.label));
      if (rows.length === 0)
        drawCentredLines(frame.canvas, area, area.y + 2, wrapText(t('ui.pastGames.empty'), area.width), { fg: MUTED });
      const chosen = saves[focus.index];
      keyBar(frame, frame.area, frame.area.height - 1, [
        ...(chosen ? [{ key: '↑↓', label: t('ui.key.choose') }, ...shortcutsFor(chosen)] : []),
        { key: 'i', label: t('terminal.key.import'), run: () => app.push(importDialog(app, show)) },
        backShortcut(() => app.pop()),
      ]);
    },
    cover(isCovered) {
      if (!isCovered) saves = listSaves(store);
    },
  };
}

import { localDate, resultOf, variantOf } from '../../controls/summaries.ts';
import { findGame } from '../../games/catalog.ts';
import { listSaves, readSave, removeSave, type Save } from '../../storage/saves.ts';
import type { App, Scene } from '../app.ts';
import { drawList } from '../list.ts';
import { middleOf } from '../screen/canvas.ts';
import { MUTED } from '../screen/style.ts';
import { fit } from '../screen/width.ts';
import { backShortcut, Focus, keyBar, type Shortcut, titleBar } from '../widgets.ts';
import { confirmation } from './dialogs.ts';
import { exportDialog, importDialog } from './record-files.ts';
import { replayScene } from './replay.ts';
import { shareDialog } from './share.ts';

export function pastGamesScene(app: App, play: (save: Save) => void): Scene {
  const { shelf } = app.library;
  const focus = new Focus();
  let saves = listSaves(shelf);

  function show({ id }: Save): void {
    saves = listSaves(shelf);
    focus.index = saves.findIndex((save) => save.id === id);
  }

  function shortcutsFor({ id, outcome }: Save): Shortcut[] {
    // The list has not checked the moves, so each action reads its save again.
    const withSave = (action: (save: Save) => void) => () => {
      const save = readSave(shelf, id);
      if (save) action(save);
      else saves = listSaves(shelf);
    };
    const watch = withSave((save) => app.push(replayScene(app, save)));
    const share = withSave((save) => app.push(shareDialog(app, save)));
    const remove = (): void => {
      removeSave(shelf, id);
      saves = listSaves(shelf);
    };
    return [
      outcome ? { key: 'Enter', label: 'replay', run: watch } : { key: 'Enter', label: 'play on', run: withSave(play) },
      ...(outcome ? [{ key: 's', label: 'share', run: share }] : []),
      { key: 'e', label: 'export', run: withSave((save) => app.push(exportDialog(app, save))) },
      {
        key: 'x',
        label: 'delete',
        run: () => app.push(confirmation(app, 'Delete this game for good?', 'Delete', remove)),
      },
    ];
  }

  return {
    draw(frame) {
      titleBar(frame, 'Past games');
      const area = middleOf(
        { ...frame.area, y: 2, height: frame.area.height - 4 },
        Math.min(96, frame.area.width - 2),
        frame.area.height,
      );
      const rows = saves.map((save) => ({
        label: `${localDate(save.date)}  ${findGame(save.game).title}`,
        detail: `${fit(variantOf(save), 18)}  ${resultOf(save)}`,
        onClick: (hadFocus: boolean) => hadFocus && shortcutsFor(save)[0]?.run?.(),
      }));
      drawList(frame, area, rows, focus, 27);
      if (rows.length === 0)
        frame.canvas.centred(area, area.y + 2, 'Games that you play are kept here.', { fg: MUTED });
      const chosen = saves[focus.index];
      keyBar(frame, frame.area, frame.area.height - 1, [
        ...(chosen ? [{ key: '↑↓', label: 'choose' }, ...shortcutsFor(chosen)] : []),
        { key: 'i', label: 'import', run: () => app.push(importDialog(app, show)) },
        backShortcut(() => app.pop()),
      ]);
    },
    cover(isCovered) {
      if (!isCovered) saves = listSaves(shelf);
    },
  };
}

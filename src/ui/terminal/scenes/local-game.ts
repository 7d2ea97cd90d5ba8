import { t } from '../../../messages/translator.ts';
import type { PlayOptions } from '../../../storage/profile.ts';
import type { Save } from '../../../storage/saves.ts';
import { describePar } from '../../shared/review.ts';
import { dailyLabel, describeRank } from '../../shared/summaries.ts';
import type { App, Scene } from '../app.ts';
import { confirmDialog } from './dialogs.ts';
import { playScene } from './play.ts';
import { shareDialog } from './share.ts';

/** A game on this device, saved after every move. */
export function localGameScene(app: App, save: Save, style: PlayOptions = {}): Scene {
  const { profile } = app;
  const session = profile.open(save, style);
  const { table } = session;
  let cachedNotes: { id: string; parts: (string | null)[] } | undefined;

  function startNewGame(): void {
    app.pop(scene);
    // A `--record` file holds one game, so the next game gets no `onSave`.
    app.push(localGameScene(app, profile.rematch(save), { pace: table.snapshot.pace }));
  }

  function resultNotes(): string {
    const finished = session.save();
    if (cachedNotes?.id !== finished.id) {
      const parts = [describeRank(profile.store, finished)];
      cachedNotes = { id: finished.id, parts };
      void describePar(profile.platform.runTask, finished).then((par) => {
        parts.push(par);
        app.redraw();
      });
    }
    return cachedNotes.parts.filter(Boolean).join('\n');
  }

  const askToRestart = (): void =>
    app.push(confirmDialog(app, t('terminal.play.newGameQuestion'), t('ui.play.newGame'), startNewGame));
  const play = playScene(app, table, {
    variant: dailyLabel(save),
    shortcuts: (isOver) => [
      isOver
        ? { key: 's', label: t('terminal.key.share'), run: () => app.push(shareDialog(app, session.save())) }
        : { key: 'n', label: t('ui.key.newGame'), run: askToRestart },
    ],
    resultNotes,
    again: () => startNewGame,
    leave: () => app.pop(scene),
  });
  const scene: Scene = {
    ...play,
    close() {
      play.close?.();
      session.close();
    },
  };
  return scene;
}

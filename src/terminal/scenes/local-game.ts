import { parOf } from '../../controls/review.ts';
import { dailyLabel, standingOf } from '../../controls/summaries.ts';
import type { PlayingStyle } from '../../storage/library.ts';
import type { Save } from '../../storage/saves.ts';
import type { App, Scene } from '../app.ts';
import { confirmation } from './dialogs.ts';
import { playScene } from './play.ts';
import { shareDialog } from './share.ts';

/** A game on this device, saved after every move. */
export function localGameScene(app: App, save: Save, style: PlayingStyle = {}): Scene {
  const { library } = app;
  const sitting = library.open(save, style);
  const { table } = sitting;
  let verdict: { id: string; parts: (string | null)[] } | undefined;

  function startAnother(): void {
    app.pop(scene);
    // A record file holds one game, so the next one does not write to it.
    app.push(localGameScene(app, library.again(save), { pace: table.snapshot.pace }));
  }

  function describeVerdict(): string {
    const finished = sitting.save();
    if (verdict?.id !== finished.id) {
      const parts = [standingOf(library.shelf, finished)];
      verdict = { id: finished.id, parts };
      void parOf(library.platform.think, finished).then((par) => {
        parts.push(par);
        app.redraw();
      });
    }
    return verdict.parts.filter(Boolean).join('\n');
  }

  const askToRestart = (): void =>
    app.push(confirmation(app, 'Start a new game? This one stays among your past games.', 'New game', startAnother));
  const play = playScene(app, table, {
    variant: dailyLabel(save),
    shortcuts: (isOver) => [
      isOver
        ? { key: 's', label: 'share', run: () => app.push(shareDialog(app, sitting.save())) }
        : { key: 'n', label: 'new game', run: askToRestart },
    ],
    verdict: describeVerdict,
    again: () => startAnother,
    leave: () => app.pop(scene),
  });
  const scene: Scene = {
    ...play,
    close() {
      play.close?.();
      sitting.close();
    },
  };
  return scene;
}

import { t } from '../../../messages/translator.ts';
import { challengeFor } from '../../../storage/challenges.ts';
import { LocalSession, type PlayOptions } from '../../../storage/local-session.ts';
import type { Save } from '../../../storage/saves.ts';
import { nextGame, resultNotes } from '../../shared/after-game.ts';
import type { Action, Controls } from '../../shared/controls.ts';
import { dailyLabel } from '../../shared/summaries.ts';
import type { App, Scene } from '../app.ts';
import { confirmDialog } from './dialogs.ts';
import { playScene } from './play.ts';
import { replayScene } from './replay.ts';
import { reviewButton } from './review.ts';
import { shareDialog } from './share.ts';

/** A game on this device, saved after every move. */
export function localGameScene(app: App, save: Save, style: PlayOptions = {}): Scene {
  const { profile } = app;
  const session = new LocalSession(profile, save, style);
  const { table } = session;
  const { outsideBots } = style;
  const hasOutsideBots = outsideBots !== undefined;
  const friend = challengeFor(profile.store, save);
  let cachedNotes: { id: string; text: string } | undefined;

  function start(next: Save): void {
    app.pop(scene);
    // A `--record` file holds one game, so the next game gets no `onSave`.
    app.push(localGameScene(app, next, { pace: table.snapshot.pace, outsideBots }));
  }

  function notes(): string {
    const finished = session.save();
    if (cachedNotes?.id !== finished.id)
      cachedNotes = { id: finished.id, text: resultNotes(profile, finished).join('\n') };
    return cachedNotes.text;
  }

  function endButtons(controls: Controls): Action[] {
    const { label = controls.againLabel, create } = nextGame(profile, session.save(), hasOutsideBots);
    return [
      { label, run: () => start(create()) },
      ...(friend
        ? [
            {
              label: t('daily.theirMoves'),
              run: () => app.push(replayScene(app, friend.record, { friend: friend.name })),
            },
          ]
        : []),
      ...reviewButton(app, controls),
    ];
  }

  const askToRestart = (): void =>
    app.push(
      confirmDialog(app, t('terminal.play.newGameQuestion'), t('ui.play.newGame'), () =>
        start(profile.rematch(save, hasOutsideBots)),
      ),
    );
  const play = playScene(app, table, {
    variant: dailyLabel(save),
    shortcuts: (isOver) => [
      isOver
        ? { key: 's', label: t('terminal.key.share'), run: () => app.push(shareDialog(app, session.save())) }
        : { key: 'n', label: t('ui.key.newGame'), run: askToRestart },
    ],
    resultNotes: notes,
    endButtons,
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

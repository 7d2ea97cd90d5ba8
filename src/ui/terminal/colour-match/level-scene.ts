import { errorText, t } from '../../../messages/translator.ts';
import { findTry, type LevelName, type LevelTry, openTry, restarted } from '../../../storage/level-tries.ts';
import { levelAfter, levelLabel } from '../../shared/colour-match/level-map.ts';
import type { Action } from '../../shared/controls.ts';
import type { App, Scene } from '../app.ts';
import { playScene } from '../scenes/play.ts';

/** `onLeave` is given the level that was left, or null if the player goes on from the last one. */
export function levelScene(app: App, attempt: LevelTry, onLeave: (name: LevelName | null) => void): Scene {
  const table = openTry(app.profile, attempt);
  let isOpen = true;

  function replaceWith(next: LevelTry): void {
    if (!isOpen) return;
    app.pop(scene);
    app.push(levelScene(app, next, onLeave));
  }

  function leave(name: LevelName | null): void {
    app.pop(scene);
    onLeave(name);
  }

  const restart = (): void => replaceWith(restarted(attempt));

  const showFailure = (error: unknown): void => app.notify(errorText(error));

  function endButtons(): Action[] {
    const { next, label } = levelAfter(attempt.name);
    const goOn = (): void =>
      void (next === null ? leave(null) : findTry(app.profile, next).then(replaceWith, showFailure));
    const isCleared = table.snapshot.view.reason === 'cleared';
    return [
      isCleared ? { label, run: goOn } : { label: t('levels.undo'), run: () => table.undo() },
      { label: t('colourMatch.restart'), run: restart },
    ];
  }

  const play = playScene(app, table, {
    variant: levelLabel(attempt.name),
    shortcuts: () => [{ key: 'n', label: t('levels.key.restart'), run: restart }],
    endButtons,
    leaveLabel: t('levels.title'),
    leave: () => leave(attempt.name),
  });
  const scene: Scene = {
    ...play,
    close() {
      isOpen = false;
      play.close?.();
      table.close();
    },
  };
  return scene;
}

import { HueboxError } from '../../../core/errors.ts';
import { errorText, t } from '../../../messages/translator.ts';
import { isLocalOnly } from '../../../online/link.ts';
import type { Cancel } from '../../../session/table.ts';
import type { RoomClient } from '../../shared/online/room-client.ts';
import type { App, Scene } from '../app.ts';
import { confirmDialog } from '../scenes/dialogs.ts';
import { middleOf } from '../screen/canvas.ts';
import { MUTED } from '../screen/style.ts';
import { wrapText } from '../screen/width.ts';
import { CONFIRM_KEYS, drawStatusLines, keyBar, titleBar } from '../widgets.ts';
import { type Hosting, ROOM_IS_KEPT } from './hosting.ts';
import { roomScene } from './room.ts';
import { drawLink, drawQrCode, qrCodeFits, qrCodeShortcut } from './room-link.ts';

const REFRESH = 1000;

/** Pushes the serving screen, and returns the room scene to push over it. Leaving the room uncovers it. */
export function hostedRoomScene(app: App, hosting: Hosting, first: RoomClient): Scene {
  let stopDialog: Scene | null = null;
  let stopRefreshing: Cancel | undefined;
  let isEntering = false;

  function sceneOf(client: RoomClient): Scene {
    const onLeft = (exitReason: string | null): void => {
      if (exitReason) app.notify(exitReason);
      else if (hosting.guestCount === 0) app.pop(scene);
    };
    return roomScene(app, client, { note: hosting.scope, onLeft });
  }

  async function rejoin(): Promise<void> {
    if (isEntering) return;
    isEntering = true;
    try {
      app.push(sceneOf(await hosting.rejoin()));
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      app.notify(errorText(error));
    }
    isEntering = false;
  }

  /** Returns whether it opened the confirmation. While that is open, a second Ctrl-C quits. */
  function confirmStop(): boolean {
    if (stopDialog || hosting.guestCount === 0) return false;
    const text = t('terminal.serving.stopQuestion', { guests: hosting.guestStatus, roomIsKept: ROOM_IS_KEPT });
    stopDialog = {
      ...confirmDialog(app, text, t('terminal.serving.stop'), () => app.pop(scene)),
      close: () => (stopDialog = null),
    };
    app.push(stopDialog);
    return true;
  }

  const scene: Scene = {
    draw(frame) {
      const area = middleOf({ ...frame.area, y: 1, height: frame.area.height - 2 }, frame.area.width - 2, 22);
      titleBar(frame, 'Huebox', t('terminal.serving.title'));
      const status = t('terminal.serving.status', { scope: hosting.scope, guests: hosting.guestStatus });
      drawStatusLines(frame.canvas, area, area.y + 1, wrapText(status, area.width), { fg: MUTED });
      drawLink(frame.canvas, { ...area, y: area.y + 2 }, hosting.link);
      const below = { ...area, y: area.y + 4, height: area.height - 4 };
      const hasRoom = isLocalOnly(hosting.link) || qrCodeFits(below, hosting.link);
      if (hasRoom) drawQrCode(frame.canvas, below, hosting.link);
      keyBar(frame, frame.area, frame.area.height - 1, [
        { key: 'Enter', keys: CONFIRM_KEYS, label: t('terminal.key.backToRoom'), run: () => void rejoin() },
        ...(hasRoom ? [] : [qrCodeShortcut(app, hosting.link)]),
        { key: 'q', label: t('terminal.key.stopServing'), run: () => confirmStop() || app.pop(scene) },
      ]);
      stopRefreshing?.();
      stopRefreshing = app.profile.platform.clock.after(REFRESH, app.redraw);
    },
    interceptQuit: confirmStop,
    close() {
      stopRefreshing?.();
      void hosting.stop();
    },
  };
  app.push(scene);
  return sceneOf(first);
}

import { HueboxError } from '../../engine/errors.ts';
import { capitalised } from '../../engine/text.ts';
import type { RoomClient } from '../../online/client/room-client.ts';
import type { Cancel } from '../../table/clock.ts';
import type { App, Scene } from '../app.ts';
import { confirmation } from '../scenes/dialogs.ts';
import { middleOf } from '../screen/canvas.ts';
import { MUTED } from '../screen/style.ts';
import { CONFIRM_KEYS, keyBar, titleBar } from '../widgets.ts';
import { type Hosting, ROOM_IS_KEPT } from './hosting.ts';
import { drawLink, drawQrCode } from './invitation.ts';
import { roomScene } from './room.ts';

const REFRESH = 1000;

/** Puts the host's server on the screen, and returns the room to go over it. The server shows once they have left. */
export function hostedRoomScene(app: App, hosting: Hosting, first: RoomClient): Scene {
  let question: Scene | null = null;
  let stopRefreshing: Cancel | undefined;
  let isEntering = false;

  function sceneOf(client: RoomClient): Scene {
    const onLeft = (farewell: string | null): void => {
      if (farewell) app.notify(farewell);
      else if (hosting.others === 0) app.pop(scene);
    };
    return roomScene(app, client, { note: hosting.reach, onLeft });
  }

  async function goBack(): Promise<void> {
    if (isEntering) return;
    isEntering = true;
    try {
      app.push(sceneOf(await hosting.goBack()));
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      app.notify(error.message);
    }
    isEntering = false;
  }

  /** Returns whether it has asked. A second Ctrl-C is an answer. */
  function askBeforeStopping(): boolean {
    if (question || hosting.others === 0) return false;
    const text = `${hosting.company} Stop serving? ${ROOM_IS_KEPT}`;
    question = { ...confirmation(app, text, 'Stop', () => app.pop(scene)), close: () => (question = null) };
    app.push(question);
    return true;
  }

  const scene: Scene = {
    draw(frame) {
      const area = middleOf({ ...frame.area, y: 1, height: frame.area.height - 2 }, frame.area.width - 2, 22);
      titleBar(frame, 'Huebox', 'you have left your seat');
      frame.canvas.centred(area, area.y + 1, `${capitalised(hosting.reach)}. ${hosting.company}`, { fg: MUTED });
      drawLink(frame.canvas, { ...area, y: area.y + 2 }, hosting.link);
      drawQrCode(frame.canvas, { ...area, y: area.y + 4, height: area.height - 4 }, hosting.link);
      keyBar(frame, frame.area, frame.area.height - 1, [
        { key: 'Enter', keys: CONFIRM_KEYS, label: 'back to the room', run: () => void goBack() },
        { key: 'q', label: 'stop serving', run: () => askBeforeStopping() || app.pop(scene) },
      ]);
      stopRefreshing?.();
      stopRefreshing = app.library.platform.clock.after(REFRESH, app.redraw);
    },
    objectsToLeaving: askBeforeStopping,
    close() {
      stopRefreshing?.();
      void hosting.stop();
    },
  };
  app.push(scene);
  return sceneOf(first);
}

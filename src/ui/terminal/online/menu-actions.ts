// The menu's "Host a room" and "Join a room".

import { HueboxError, refusalOf } from '../../../core/errors.ts';
import { LIMITS } from '../../../core/limits.ts';
import { errorText, t } from '../../../messages/translator.ts';
import type { JoinRequest } from '../../../online/client/room-session.ts';
import { findSavedSeat, readSavedSeats } from '../../../online/client/saved-seats.ts';
import { parseRoomLink, roomLink } from '../../../online/link.ts';
import { RoomClient } from '../../shared/online/room-client.ts';
import { NAME_QUESTION } from '../../shared/online/text.ts';
import type { App, Scene } from '../app.ts';
import { inputDialog } from '../scenes/dialogs.ts';
import { nameInput } from '../scenes/setup.ts';
import { backShortcut, keyBar, panel } from '../widgets.ts';
import { roomScene } from './room.ts';

/** Shows a dialog until `work` settles. If the player cancels it, `undo` gets the result instead of `then`. */
async function withProgressDialog<Result>(
  app: App,
  work: Promise<Result>,
  then: (result: Result) => void,
  undo: (result: Result) => void,
): Promise<void> {
  let isOpen = true;
  const dialog: Scene = {
    isDialog: true,
    draw(frame) {
      const inside = panel(frame, '', 30, 3);
      frame.canvas.centred(inside, inside.y, t('ui.join.connecting'));
      keyBar(frame, inside, inside.y + 2, [backShortcut(() => app.pop(), t('terminal.key.cancel'))]);
    },
    close: () => (isOpen = false),
  };
  app.push(dialog);
  try {
    const result = await work;
    const next = isOpen ? then : undo;
    app.pop(dialog);
    next(result);
  } catch (error) {
    if (!(error instanceof HueboxError)) throw error;
    app.pop(dialog);
    app.notify(errorText(error));
  }
}

function withName(app: App, go: (name: string) => void): void {
  const { name } = app.profile.settings;
  if (name === '') app.push(nameInput(app, NAME_QUESTION, '', go));
  else go(name);
}

export function hostFromMenu(app: App): void {
  withName(app, (name) => {
    const opening = Promise.all([import('./hosting.ts'), import('./serving.ts')]).then(
      async ([{ Hosting }, { hostedRoomScene }]) => {
        const hosting = await Hosting.start(app.profile, {});
        const client = await hosting.open(name).catch((error) => hosting.stop().then(() => Promise.reject(error)));
        return { show: () => app.push(hostedRoomScene(app, hosting, client)), stop: () => void hosting.stop() };
      },
    );
    void withProgressDialog(
      app,
      opening,
      ({ show }) => show(),
      ({ stop }) => stop(),
    );
  });
}

function join(app: App, link: string): void {
  const { base: server, code } = parseRoomLink(link);
  const savedSeat = findSavedSeat(app.profile.store, server, code);
  const onLeft = (exitReason: string | null): void => void (exitReason && app.notify(exitReason));
  const enter = (request: JoinRequest): void =>
    void withProgressDialog(
      app,
      RoomClient.enter(app.profile, request),
      (client) => app.push(roomScene(app, client, { onLeft })),
      (client) => void client.leave(),
    );
  if (savedSeat) enter({ server, savedSeat });
  else withName(app, (name) => enter({ server, code, name }));
}

export function joinFromMenu(app: App): void {
  const last = readSavedSeats(app.profile.store).find(({ hosted }) => !hosted);
  app.push(
    inputDialog(app, {
      title: t('ui.join.title'),
      help: last ? t('terminal.join.helpWithLastRoom') : t('terminal.join.help'),
      suggestion: last && roomLink(last.server, last.code),
      maxLength: LIMITS.linkLength,
      check: (link) => refusalOf(() => parseRoomLink(link)),
      onAnswer: (link) => join(app, link),
    }),
  );
}

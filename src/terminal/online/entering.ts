// The ways into a room on a full screen, from the menu and from the command line.
import { HueboxError, refusalOf } from '../../engine/errors.ts';
import { LIMITS } from '../../engine/limits.ts';
import { RoomClient } from '../../online/client/room-client.ts';
import type { Wish } from '../../online/client/room-session.ts';
import { findTicket, readTickets } from '../../online/client/tickets.ts';
import { NAME_QUESTION } from '../../online/client/words.ts';
import { parseRoomLink, roomLink } from '../../online/link.ts';
import type { App, Scene } from '../app.ts';
import { textInput } from '../scenes/dialogs.ts';
import { nameInput } from '../scenes/setup.ts';
import { backShortcut, keyBar, panel } from '../widgets.ts';
import { roomScene } from './room.ts';

/** Shows that something slow is going on. `then` is skipped if the player gives up, and `undo` runs instead. */
async function waitFor<Result>(
  app: App,
  work: Promise<Result>,
  then: (result: Result) => void,
  undo: (result: Result) => void,
): Promise<void> {
  let isWanted = true;
  const dialog: Scene = {
    isDialog: true,
    draw(frame) {
      const inside = panel(frame, '', 30, 3);
      frame.canvas.centred(inside, inside.y, 'Connecting…');
      keyBar(frame, inside, inside.y + 2, [backShortcut(() => app.pop(), 'cancel')]);
    },
    close: () => (isWanted = false),
  };
  app.push(dialog);
  try {
    const result = await work;
    const next = isWanted ? then : undo;
    app.pop(dialog);
    next(result);
  } catch (error) {
    if (!(error instanceof HueboxError)) throw error;
    app.pop(dialog);
    app.notify(error.message);
  }
}

function withName(app: App, go: (name: string) => void): void {
  const { name } = app.library.settings;
  if (name === '') app.push(nameInput(app, NAME_QUESTION, '', go));
  else go(name);
}

export function hostFromMenu(app: App): void {
  withName(app, (name) => {
    const opening = Promise.all([import('./hosting.ts'), import('./serving.ts')]).then(
      async ([{ Hosting }, { hostedRoomScene }]) => {
        const hosting = await Hosting.start(app.library, {});
        const client = await hosting.open(name).catch((error) => hosting.stop().then(() => Promise.reject(error)));
        return { show: () => app.push(hostedRoomScene(app, hosting, client)), stop: () => void hosting.stop() };
      },
    );
    void waitFor(
      app,
      opening,
      ({ show }) => show(),
      ({ stop }) => stop(),
    );
  });
}

function join(app: App, link: string): void {
  const { base: server, code } = parseRoomLink(link);
  const ticket = findTicket(app.library.shelf, server, code);
  const onLeft = (farewell: string | null): void => void (farewell && app.notify(farewell));
  const enter = (wish: Wish): void =>
    void waitFor(
      app,
      RoomClient.enter(app.library, wish),
      (client) => app.push(roomScene(app, client, { onLeft })),
      (client) => void client.leave(),
    );
  if (ticket) enter({ server, ticket });
  else withName(app, (name) => enter({ server, code, name }));
}

export function joinFromMenu(app: App): void {
  const last = readTickets(app.library.shelf).find(({ hosted }) => !hosted);
  app.push(
    textInput(app, {
      title: 'Join a room',
      help: last ? 'Paste a link, or press Enter for your last room.' : 'Paste the link that the host gave you.',
      suggestion: last && roomLink(last.server, last.code),
      longest: LIMITS.linkLength,
      check: (link) => refusalOf(() => parseRoomLink(link)),
      onAnswer: (link) => join(app, link),
    }),
  );
}

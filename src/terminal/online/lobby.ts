import type { RoomClient } from '../../online/client/room-client.ts';
import { lobbyStatus, nameOf, removalQuestion } from '../../online/client/words.ts';
import type { App, Scene } from '../app.ts';
import { confirmation } from '../scenes/dialogs.ts';
import { drawFields } from '../scenes/form.ts';
import { nameInput } from '../scenes/setup.ts';
import { middleOf } from '../screen/canvas.ts';
import { ALERT, GOOD, MUTED } from '../screen/style.ts';
import { wrapText } from '../screen/width.ts';
import { Focus, keyBar, type Shortcut, titleBar } from '../widgets.ts';
import { drawLink, drawQrCode } from './invitation.ts';
import { type LobbyField, lobbyFields } from './lobby-fields.ts';

const LARGEST = { width: 84, height: 28 };
const LIST_WIDTH = 43;
const HELP_LINES = 2;

export function askToRemove(app: App, client: RoomClient, member: number): void {
  const question = removalQuestion(nameOf(client.room, member));
  app.push(confirmation(app, question, 'Remove', () => void client.request('remove', { member })));
}

/** What can be done with the row in focus. */
function rowShortcuts(app: App, client: RoomClient, { sitter, step }: LobbyField): Shortcut[] {
  const { member, seat, name = '' } = sitter ?? {};
  const sit = (key: string, label: string, wanted: number | null): Shortcut => ({
    key,
    label,
    run: () => void client.request('sit', { seat: wanted }),
  });
  if (member === client.room.you) {
    const rename = (): void => app.push(nameInput(app, 'Your name', name, (newName) => void client.rename(newName)));
    return [{ key: 'n', label: 'name', run: rename }, ...(seat === undefined ? [] : [sit('w', 'watch', null)])];
  }
  if (member !== undefined)
    return client.isHost ? [{ key: 'x', label: 'remove', run: () => askToRemove(app, client, member) }] : [];
  return [...(step ? [{ key: '←→', label: 'change' }] : []), ...(seat === undefined ? [] : [sit('s', 'sit', seat)])];
}

/** The seats and the rules at the left, and the way in for friends at the right. */
export function lobbyScene(app: App, client: RoomClient, note: string, leave: () => void): Scene {
  const focus = new Focus();
  function copyLink(): void {
    app.copy(client.link);
    app.notify('The link is copied, if your terminal allows that.', 'news');
  }

  return {
    draw(frame) {
      const { canvas } = frame;
      const { room, link, problem, isHost } = client;
      const area = middleOf(
        { ...frame.area, x: 1, y: 1, width: frame.area.width - 2, height: frame.area.height - 2 },
        LARGEST.width,
        LARGEST.height,
      );
      const body = { ...area, y: area.y + 2, height: area.height - HELP_LINES - 3 };
      titleBar(frame, client.setup.game.title, `room ${room.code}`, note);
      drawLink(canvas, area, link);
      drawQrCode(canvas, { ...body, x: body.x + LIST_WIDTH, width: body.width - LIST_WIDTH }, link);
      const field = drawFields(frame, { ...body, height: body.height - 1 }, lobbyFields(client), focus);

      const help = wrapText(problem ?? field.help, area.width).slice(0, HELP_LINES);
      for (const [row, line] of help.entries()) {
        canvas.text(area.x, body.y + body.height + row, line, { fg: problem ? ALERT : MUTED });
      }
      canvas.centred(area, area.y + area.height - 1, lobbyStatus(room), { fg: GOOD });
      keyBar(frame, frame.area, frame.area.height - 1, [
        { key: '↑↓', label: 'choose' },
        ...rowShortcuts(app, client, field),
        { key: 'c', label: 'copy link', run: copyLink },
        ...(isHost ? [{ key: 'Enter', label: 'start', run: () => void client.start() }] : []),
        { key: 'q', label: 'leave', run: leave },
      ]);
    },
  };
}

import { commaList } from '../../../core/message.ts';
import { format, t } from '../../../messages/translator.ts';
import { REACTIONS } from '../../../online/protocol.ts';
import type { RoomClient } from '../../shared/online/room-client.ts';
import { REACTION_TEXTS, tagsOf } from '../../shared/online/text.ts';
import type { App, Scene } from '../app.ts';
import { backShortcut, drawList, Focus, keyBar, keyBarHeight, panel, panelWidth } from '../widgets.ts';
import { askToRemove } from './lobby.ts';
import { drawLink } from './room-link.ts';

const WIDTH = 66;
const MAX_ROWS = 12;

/** The dialog during a game: the room's members, its link and the reactions. */
export function roomDialog(app: App, client: RoomClient): Scene {
  const focus = new Focus();
  const reactions = REACTIONS.map((reaction, index) => ({
    key: String(index + 1),
    label: format(REACTION_TEXTS[reaction]),
    run() {
      app.pop();
      void client.request('react', { reaction });
    },
  }));
  return {
    isDialog: true,
    draw(frame) {
      const { room, link, isHost } = client;
      const people = [...room.seats, ...room.spectators];
      const rows = people.map((occupant) => ({
        label: occupant.name,
        detail: format(commaList(tagsOf(room, occupant))),
      }));
      const wrapped = keyBarHeight(reactions, panelWidth(WIDTH, frame.area)) - 1;
      const height = Math.min(rows.length, MAX_ROWS, frame.area.height - 8 - wrapped);
      const inside = panel(frame, t('ui.room.title', { code: room.code }), WIDTH, height + 6 + wrapped);
      drawLink(frame.canvas, inside, link);
      drawList(frame, { ...inside, y: inside.y + 2, height }, rows, focus, Math.min(28, inside.width - 38));
      const member = people[focus.index]?.member;
      const mayRemove = isHost && member !== undefined && member !== room.you;
      keyBar(frame, inside, inside.y + height + 3 + wrapped, reactions);
      keyBar(frame, inside, inside.y + height + 5 + wrapped, [
        ...(mayRemove
          ? [{ key: 'x', label: t('terminal.key.remove'), run: () => askToRemove(app, client, member) }]
          : []),
        { key: 'c', label: t('terminal.key.copyLink'), run: () => app.copy(link) },
        backShortcut(() => app.pop(), t('terminal.key.close')),
      ]);
    },
  };
}

import type { RoomClient } from '../../online/client/room-client.ts';
import { REACTION_WORDS, tagsOf } from '../../online/client/words.ts';
import { REACTIONS } from '../../online/protocol.ts';
import type { App, Scene } from '../app.ts';
import { drawList } from '../list.ts';
import { backShortcut, Focus, keyBar, panel } from '../widgets.ts';
import { drawLink } from './invitation.ts';
import { askToRemove } from './lobby.ts';

const WIDTH = 66;
const MOST_ROWS = 12;

/** During a game: who is in the room, its link, and the reactions. */
export function roomDialog(app: App, client: RoomClient): Scene {
  const focus = new Focus();
  const reactions = REACTIONS.map((reaction, index) => ({
    key: String(index + 1),
    label: REACTION_WORDS[reaction],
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
      const rows = people.map((sitter) => ({
        label: sitter.name,
        detail: tagsOf(room, sitter).join(', '),
      }));
      const height = Math.min(rows.length, MOST_ROWS);
      const inside = panel(frame, `Room ${room.code}`, WIDTH, height + 6);
      drawLink(frame.canvas, inside, link);
      drawList(frame, { ...inside, y: inside.y + 2, height }, rows, focus, 28);
      const member = people[focus.index]?.member;
      const mayRemove = isHost && member !== undefined && member !== room.you;
      keyBar(frame, inside, inside.y + height + 3, reactions);
      keyBar(frame, inside, inside.y + height + 5, [
        ...(mayRemove ? [{ key: 'x', label: 'remove', run: () => askToRemove(app, client, member) }] : []),
        { key: 'c', label: 'copy link', run: () => app.copy(link) },
        backShortcut(() => app.pop(), 'close'),
      ]);
    },
  };
}

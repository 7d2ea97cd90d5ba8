import { commaList } from '../../../core/message.ts';
import { format, t } from '../../../messages/translator.ts';
import { REACTIONS } from '../../../online/protocol.ts';
import type { RoomClient } from '../../shared/online/room-client.ts';
import { REACTION_TEXTS, tagsOf } from '../../shared/online/text.ts';
import type { App, Scene } from '../app.ts';
import { withFace } from '../faces.ts';
import { confirmDialog } from '../scenes/dialogs.ts';
import {
  backShortcut,
  detailHeight,
  drawList,
  Focus,
  keyBar,
  keyBarHeight,
  panel,
  panelWidth,
  type Shortcut,
} from '../widgets.ts';
import { askToRemove } from './lobby.ts';
import { drawLink } from './room-link.ts';
import { roomShortcuts } from './room-shortcuts.ts';

const WIDTH = 66;
const MAX_ROWS = 12;

/** `member` is the one on the focused row. */
function hostShortcuts(app: App, client: RoomClient, member: number | undefined, isRemoved: boolean): Shortcut[] {
  const { you, locked, stage } = client.room;
  const askToEnd = (): void =>
    app.push(confirmDialog(app, t('room.confirmEnd'), t('room.endGame'), () => void client.endGame()));
  const onMember = (other: number): Shortcut =>
    isRemoved
      ? { key: 'r', label: t('terminal.key.readmit'), run: () => void client.request('readmit', { member: other }) }
      : { key: 'x', label: t('terminal.key.remove'), run: () => askToRemove(app, client, other) };
  return [
    ...(member === undefined || member === you ? [] : [onMember(member)]),
    {
      key: 'k',
      label: t('terminal.key.lock', { locked }),
      run: () => void client.request('lock', { locked: !locked }),
    },
    ...(stage === 'playing' ? [{ key: 'e', label: t('terminal.key.endGame'), run: askToEnd }] : []),
  ];
}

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
      const people = [...room.seats, ...room.spectators, ...room.removed];
      const isRemoved = (occupant: object): boolean => room.removed.some((one) => one === occupant);
      const rows = people.map((occupant) => ({
        label: withFace(occupant.name, occupant.face),
        detail: isRemoved(occupant) ? t('room.tag.removed') : format(commaList(tagsOf(room, occupant))),
      }));
      const focused = people[focus.index];
      const shortcuts = [
        ...(isHost ? hostShortcuts(app, client, focused?.member, focused !== undefined && isRemoved(focused)) : []),
        ...roomShortcuts(app, client),
        { key: 'c', label: t('terminal.key.copyLink'), run: () => app.copy(link) },
        backShortcut(() => app.pop(), t('terminal.key.close')),
      ];
      const width = panelWidth(WIDTH, frame.area);
      const labelWidth = Math.min(28, width - 38);
      const reactionLines = keyBarHeight(reactions, width);
      // Besides the list: the link's two lines, the reactions and the keys, and a blank line above each of those.
      const otherLines = 4 + reactionLines + Math.max(2, keyBarHeight(shortcuts, width));
      const wanted = Math.min(rows.length, MAX_ROWS) + detailHeight(rows, width, labelWidth);
      const height = Math.min(wanted, frame.area.height - 2 - otherLines);
      const inside = panel(frame, t('ui.room.title', { code: room.code }), width, height + otherLines);
      drawLink(frame.canvas, inside, link);
      drawList(frame, { ...inside, y: inside.y + 2, height }, rows, focus, labelWidth);
      keyBar(frame, inside, inside.y + height + 2 + reactionLines, reactions);
      keyBar(frame, inside, inside.y + inside.height - 1, shortcuts);
    },
  };
}

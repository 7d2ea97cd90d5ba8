import { at } from '../../../core/arrays.ts';
import { BOT_LEVELS } from '../../../core/bot.ts';
import { commaList, msg } from '../../../core/message.ts';
import type { OptionGroup } from '../../../core/options.ts';
import { GAMES } from '../../../games/list.ts';
import { format, t } from '../../../messages/translator.ts';
import { isLocalOnly } from '../../../online/link.ts';
import type { RoomSeat } from '../../../online/protocol.ts';
import { stepPace } from '../../../session/computers.ts';
import { FACE_COUNT } from '../../../session/table.ts';
import type { RoomClient } from '../../shared/online/room-client.ts';
import {
  describeTimer,
  lobbyStatus,
  nameOf,
  removalQuestion,
  SETTING_HELP,
  TIMER_STEPS,
  tagsOf,
} from '../../shared/online/text.ts';
import { SEAT_HELP } from '../../shared/setup-form.ts';
import type { App, Scene } from '../app.ts';
import { withFace } from '../faces.ts';
import { confirmDialog } from '../scenes/dialogs.ts';
import { drawFields, type Field, fieldsWidth, helpWithin, LIST_WIDTH, stepThrough } from '../scenes/form.ts';
import { OptionForm } from '../scenes/option-form.ts';
import { nameInput } from '../scenes/setup.ts';
import { middleOf, type Rect } from '../screen/canvas.ts';
import { ALERT, GOOD, MUTED } from '../screen/style.ts';
import { widthOf, wrapText } from '../screen/width.ts';
import { drawStatusLines, Focus, isNarrow, keyBar, keyBarHeight, type Shortcut, titleBar } from '../widgets.ts';
import { drawLink, drawQrCode, qrCodeFits, qrCodeShortcut } from './room-link.ts';
import { roomShortcuts } from './room-shortcuts.ts';

const MAX_SIZE = { width: 84, height: 28 };
const HELP_LINES = 2;
const KEY_LINES = 2;
/** Without a heading they would read as more of the room's settings. */
const BASIC_RULES: OptionGroup = { title: msg('ui.form.rules') };
/** The height from which a blank line under the link still leaves room for the QR code. */
const SPACIOUS_HEIGHT = 22;

interface LobbyField extends Field {
  /** Set if the row is a seat or a spectator. */
  readonly occupant?: RoomSeat & { readonly seat?: number };
  readonly removedMember?: number;
}

function personHelp({ room }: RoomClient, { member, absence }: RoomSeat): string {
  if (absence) return t('terminal.lobby.absentHelp');
  return member === room.host ? t('terminal.lobby.hostHelp') : '';
}

function peopleFields(client: RoomClient): LobbyField[] {
  const { room, isHost } = client;
  const seats = room.seats.map((occupant, seat): LobbyField => {
    const { name, bot } = occupant;
    return {
      label: `${seat + 1}. ${name}`,
      value: withFace(format(commaList(tagsOf(room, occupant))), occupant.face),
      help: bot ? t('terminal.lobby.computerHelp', { help: SEAT_HELP[bot] }) : personHelp(client, occupant),
      occupant: { ...occupant, seat },
      step:
        bot && isHost
          ? (by) => void client.request('computer', { seat, bot: stepThrough(BOT_LEVELS, bot, by) })
          : undefined,
    };
  });
  const spectators = room.spectators.map((occupant) => ({
    label: `   ${occupant.name}`,
    value: withFace(format(commaList(tagsOf(room, occupant))), occupant.face),
    help: t('terminal.lobby.spectatorHelp'),
    occupant,
  }));
  const removed = room.removed.map(({ member, name }) => ({
    label: `   ${name}`,
    value: t('room.tag.removed'),
    help: t('terminal.lobby.removedHelp'),
    removedMember: member,
  }));
  return [...seats, ...spectators, ...removed];
}

/** The rows are the same for everybody, but only the host can change them. */
function lobbyFields(client: RoomClient, form: OptionForm): LobbyField[] {
  const { isHost, setup } = client;
  const { timer, pace, hints } = client.roomSettings;
  const options = form.fields(setup, isHost ? client.changeSetup : null);
  const timing: Field[] = [
    {
      label: t('ui.lobby.timer'),
      value: describeTimer(timer),
      help: format(SETTING_HELP.timer),
      step: isHost ? (by) => void client.arrange({ timer: stepThrough(TIMER_STEPS, timer, by) }) : undefined,
    },
    {
      label: t('ui.lobby.pace'),
      value: t('terminal.lobby.paceValue', { pace }),
      help: format(SETTING_HELP.pace),
      step: isHost ? (by) => void client.arrange({ pace: stepPace(pace, by) }) : undefined,
    },
    {
      label: t('room.hints'),
      value: t('options.flag', { on: hints }),
      help: format(SETTING_HELP.hints),
      step: isHost ? () => void client.arrange({ hints: !hints }) : undefined,
    },
    {
      label: t('room.lock'),
      value: t('options.flag', { on: client.room.locked }),
      help: format(SETTING_HELP.lock),
      step: isHost ? () => void client.request('lock', { locked: !client.room.locked }) : undefined,
    },
  ];
  const game: Field = {
    label: t('ui.lobby.game'),
    value: format(setup.game.title),
    help: t('ui.lobby.gameHelp'),
    step: isHost ? (by) => void client.chooseGame(stepThrough(GAMES, setup.game, by)) : undefined,
  };
  return [game, ...options.slice(0, 2), ...peopleFields(client), ...timing, ...options.slice(2)];
}

export function askToRemove(app: App, client: RoomClient, member: number): void {
  const question = removalQuestion(nameOf(client.room, member));
  app.push(confirmDialog(app, question, t('ui.lobby.remove'), () => void client.request('remove', { member })));
}

/** The shortcuts for the focused row. */
function rowShortcuts(app: App, client: RoomClient, { occupant, step, removedMember }: LobbyField): Shortcut[] {
  const { member, seat, name = '', face = 0 } = occupant ?? {};
  if (removedMember !== undefined) {
    return [
      {
        key: 'r',
        label: t('terminal.key.readmit'),
        run: () => void client.request('readmit', { member: removedMember }),
      },
    ];
  }
  const sit = (key: string, label: string, wanted: number | null): Shortcut => ({
    key,
    label,
    run: () => void client.request('sit', { seat: wanted }),
  });
  if (member === client.room.you) {
    const rename = (): void =>
      app.push(nameInput(app, t('ui.lobby.yourName'), name, (newName) => void client.rename(newName)));
    return [
      { key: 'n', label: t('terminal.key.name'), run: rename },
      { key: 'f', label: t('terminal.key.face'), run: () => void client.chooseFace((face + 1) % FACE_COUNT) },
      ...(seat === undefined ? [] : [sit('w', t('terminal.key.watch'), null)]),
    ];
  }
  if (member !== undefined)
    return client.isHost
      ? [{ key: 'x', label: t('terminal.key.remove'), run: () => askToRemove(app, client, member) }]
      : [];
  return [
    ...(step ? [{ key: '←→', label: t('terminal.key.change') }] : []),
    ...(seat === undefined ? [] : [sit('s', t('terminal.key.sit'), seat)]),
  ];
}

/** For the host, on a seat's row. The focus follows a seat that is moved. */
function orderShortcuts(client: RoomClient, { occupant }: LobbyField, focus: Focus): Shortcut[] {
  const seat = occupant?.seat;
  if (!client.isHost || seat === undefined) return [];
  const moveUp = (): void => {
    focus.moveTo(focus.index - 1);
    void client.moveUp(seat);
  };
  return [
    ...(seat > 0 ? [{ key: 'u', label: t('terminal.key.moveUp'), run: moveUp }] : []),
    { key: 'z', label: t('terminal.key.shuffle'), run: () => void client.shuffleSeats() },
  ];
}

/** The seats and the rules on the left, and the QR code on the right. */
export function lobbyScene(app: App, client: RoomClient, note: string, leave: () => void): Scene {
  const focus = new Focus();
  const form = new OptionForm(app, BASIC_RULES);
  function copyLink(): void {
    app.copy(client.link);
    app.notify(t('terminal.lobby.linkCopied'), 'info');
  }

  return {
    draw(frame) {
      const { canvas } = frame;
      const { room, link, problem, isHost } = client;
      const { width, height } = frame.area;
      const fields = lobbyFields(client, form);
      const field = at(fields, Math.min(focus.index, fields.length - 1));
      const narrow = isNarrow(frame);
      const shortcutsWith = (qrCode: readonly Shortcut[]): Shortcut[] => [
        { key: '↑↓', label: t('ui.key.choose') },
        ...rowShortcuts(app, client, field),
        ...(field.shortcuts ?? []),
        ...orderShortcuts(client, field, focus),
        ...roomShortcuts(app, client),
        { key: 'c', label: t('terminal.key.copyLink'), run: copyLink },
        ...qrCode,
        ...(isHost ? [{ key: 'Enter', label: t('terminal.key.start'), run: () => void client.start() }] : []),
        { key: 'q', label: t('ui.key.leave'), run: leave },
      ];
      const withQrKey = shortcutsWith([qrCodeShortcut(app, link)]);
      // Lines stay free for the keys and the help, so that the list seldom changes size with the focus.
      const keyLines = Math.max(KEY_LINES, keyBarHeight(withQrKey, width));
      const within = { x: 1, y: 1, width: width - 2, height: height - 1 - keyLines };
      const area = middleOf(within, MAX_SIZE.width, MAX_SIZE.height);
      const usualHelp = HELP_LINES + (narrow ? 1 : 0);
      const help = wrapText(problem ?? helpWithin(field, area.width, usualHelp), area.width);
      const status = wrapText(lobbyStatus(room), area.width);
      const footerLines = Math.max(usualHelp + 1, help.length + status.length);
      const linkRows = area.height < SPACIOUS_HEIGHT && widthOf(link) <= area.width ? 1 : 2;
      const body = { ...area, y: area.y + linkRows, height: area.height - linkRows - footerLines };
      const sideOf = (list: number): Rect => ({ ...body, x: body.x + list + 1, width: body.width - list - 1 });
      const leavesRoom = (list: number): boolean => !narrow && (isLocalOnly(link) || qrCodeFits(sideOf(list), link));
      const listWidth = [fieldsWidth(fields), LIST_WIDTH.min].find(leavesRoom);

      titleBar(frame, format(client.setup.game.title), t('terminal.room.label', { code: room.code }), note);
      drawLink(canvas, area, link);
      if (listWidth) drawQrCode(canvas, sideOf(listWidth), link);
      drawFields(frame, { ...body, width: listWidth ?? body.width, height: body.height - 1 }, fields, focus);
      for (const [row, line] of help.entries()) {
        canvas.text(area.x, body.y + body.height + row, line, { fg: problem ? ALERT : MUTED });
      }
      drawStatusLines(canvas, area, area.y + area.height - 1, status, { fg: GOOD });
      keyBar(frame, frame.area, height - 1, listWidth ? shortcutsWith([]) : withQrKey);
    },
  };
}

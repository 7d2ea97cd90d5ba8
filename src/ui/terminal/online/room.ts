import { format, t } from '../../../messages/translator.ts';
import type { RemoteTable } from '../../../online/client/remote-table.ts';
import type { Cancel } from '../../../session/table.ts';
import type { RoomClient } from '../../shared/online/room-client.ts';
import { afterGame, RECONNECTING, secondsLeft, URGENT_SECONDS } from '../../shared/online/text.ts';
import { tallyLine } from '../../shared/tally.ts';
import type { App, Scene } from '../app.ts';
import { playScene } from '../scenes/play.ts';
import { reviewButton } from '../scenes/review.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, ALERT, BLACK, GOOD, PANEL } from '../screen/style.ts';
import { widthOf } from '../screen/width.ts';
import { banner } from '../widgets.ts';
import { ringOnOwnTurn } from './bell.ts';
import { lobbyScene } from './lobby.ts';
import { roomDialog } from './room-dialog.ts';

const TICK = 500;
const TONES = { info: GOOD, reaction: ACCENT } as const;

interface RoomSceneOptions {
  /** Text for the right of the lobby's title bar. */
  readonly note?: string;
  /** Called after the scene has closed. `exitReason` is null if the player chose to leave. */
  onLeft?(exitReason: string | null): void;
}

/** Drawn over the title bar as far as `right`, its last text. One that is too long for that keeps off only the timer. */
function drawNotices(frame: Frame, { isConnected, notices }: RoomClient, right: string, timerWidth: number): void {
  const latest = notices.at(-1);
  if (!isConnected) banner(frame, 0, format(RECONNECTING), ALERT, timerWidth);
  else if (latest?.tone === 'refusal') banner(frame, 0, latest.text, ALERT, timerWidth);
  else if (latest) {
    const width = frame.area.width - widthOf(right) - 2;
    const all = notices.flatMap(({ text, tone }) => (tone === 'refusal' ? [] : [text])).join('  ');
    const text = [` ${all} `, ` ${latest.text} `].find((one) => widthOf(one) <= width);
    if (text) {
      const end = frame.canvas.text(0, 0, text, { fg: BLACK, bg: TONES[latest.tone], isHighlighted: true });
      frame.canvas.text(end, 0, ' '.repeat(width - end), { bg: PANEL });
    } else banner(frame, 0, latest.text, TONES[latest.tone], timerWidth);
  }
}

/** A room: its lobby, or its current game. */
export function roomScene(app: App, client: RoomClient, { note = '', onLeft }: RoomSceneOptions = {}): Scene {
  const { clock } = app.profile.platform;
  let table = client.table;
  let inner = innerScene();
  let isCovered = false;
  let stopTicking: Cancel | undefined;

  function finish(): void {
    app.pop(scene);
    onLeft?.(client.exitReason);
  }

  function leave(): void {
    void client.leave().then(finish);
  }

  function seconds(): number | null {
    return table && secondsLeft(table.snapshot, clock.now());
  }

  function timerText(): string {
    const left = seconds();
    return left === null ? '' : ` ${t('terminal.room.secondsLeft', { seconds: left })} `;
  }

  /** The right of a game's title bar. While the timer runs, it is a blank for that. */
  function gameNote(): string {
    const { code } = client.room;
    if (timerText()) return ' '.repeat(widthOf(timerText()) - 2);
    if (client.spectator?.wantsSeat) return t('terminal.room.playsNext');
    return client.isSeated ? t('terminal.room.label', { code }) : t('terminal.room.watching', { code });
  }

  function gameScene(shown: RemoteTable): Scene {
    const toLobby = { key: 'l', label: t('terminal.key.lobby'), run: () => void client.backToLobby() };
    return playScene(app, shown, {
      note: gameNote,
      timerWidth: () => widthOf(timerText()),
      hasNotice: () => client.notices.length > 0,
      shortcuts: (isOver) => [
        { key: 'r', label: t('terminal.key.room'), run: () => app.push(roomDialog(app, client)) },
        ...(isOver && client.isHost ? [toLobby] : []),
      ],
      resultNotes: () =>
        [client.room.tally.games > 0 && tallyLine(client.room.tally), afterGame(client.room)]
          .filter(Boolean)
          .join('\n'),
      endButtons: (controls) => [
        ...(client.isHost ? [{ label: controls.againLabel, run: () => void client.start() }] : []),
        ...reviewButton(app, controls),
      ],
      leave,
    });
  }

  /** Drawn at the right of the title bar, or of any tip or notice. */
  function drawTimer({ canvas, area }: Frame): void {
    const left = seconds();
    stopTicking?.();
    if (left === null) return;
    if (left > 0) stopTicking = clock.after(TICK, app.redraw);
    const text = timerText();
    canvas.text(area.width - widthOf(text), 0, text, {
      fg: left <= URGENT_SECONDS ? ALERT : ACCENT,
      bg: PANEL,
      bold: true,
    });
  }

  function innerScene(): Scene {
    return table ? gameScene(table) : lobbyScene(app, client, note, leave);
  }

  const stopRinging = ringOnOwnTurn(client);
  const unsubscribe = client.subscribe(() => {
    app.redraw();
    if (client.exitReason !== null) return finish();
    if (client.table === table) return;
    // Close the dialogs of the screen that is being replaced.
    while (isCovered) app.pop();
    inner.close?.();
    table = client.table;
    inner = innerScene();
  });

  const scene: Scene = {
    draw(frame) {
      inner.draw(frame);
      drawNotices(frame, client, table ? gameNote() : note, widthOf(timerText()));
      drawTimer(frame);
    },
    cover(covered) {
      isCovered = covered;
      inner.cover?.(covered);
    },
    close() {
      unsubscribe();
      stopRinging();
      stopTicking?.();
      inner.close?.();
      client.close();
    },
  };
  return scene;
}

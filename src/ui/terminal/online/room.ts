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
import { alignRight, clip, widthOf } from '../screen/width.ts';
import { banner, isNarrow } from '../widgets.ts';
import { ringOnOwnTurn } from './bell.ts';
import { lobbyScene } from './lobby.ts';
import { roomDialog } from './room-dialog.ts';

const TICK = 500;
const TIMER_WIDTH = 16;
const TONES = { info: GOOD, reaction: ACCENT } as const;

interface RoomSceneOptions {
  /** Text for the right of the lobby's title bar. */
  readonly note?: string;
  /** Called after the scene has closed. `exitReason` is null if the player chose to leave. */
  onLeft?(exitReason: string | null): void;
}

/** Drawn over the left of the title bar, so that the table and the timer stay visible. */
function drawNotices(frame: Frame, { isConnected, notices }: RoomClient): void {
  const latest = notices.at(-1);
  if (!isConnected) banner(frame, 0, format(RECONNECTING), ALERT);
  else if (latest?.tone === 'refusal') banner(frame, 0, latest.text, ALERT);
  else if (latest) {
    const width = frame.area.width - (isNarrow(frame) ? TIMER_WIDTH + 2 : 30);
    const all = notices.flatMap(({ text, tone }) => (tone === 'refusal' ? [] : [text])).join('  ');
    const text = ` ${widthOf(all) <= width ? all : clip(latest.text, width)} `;
    const end = frame.canvas.text(0, 0, text, { fg: BLACK, bg: TONES[latest.tone], isHighlighted: true });
    frame.canvas.text(end, 0, ' '.repeat(Math.max(0, width + 2 - end)));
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

  function gameScene(shown: RemoteTable): Scene {
    const toLobby = { key: 'l', label: t('terminal.key.lobby'), run: () => void client.backToLobby() };
    return playScene(app, shown, {
      note: () => {
        const { code } = client.room;
        if (client.spectator?.wantsSeat) return t('terminal.room.playsNext');
        return client.isSeated ? t('terminal.room.label', { code }) : t('terminal.room.watching', { code });
      },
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

  /** Drawn over the right of the title bar, and over any tip. */
  function drawTimer({ canvas, area }: Frame): void {
    const seconds = table && secondsLeft(table.snapshot, clock.now());
    stopTicking?.();
    if (seconds === null) return;
    if (seconds > 0) stopTicking = clock.after(TICK, app.redraw);
    const text = alignRight(`${t('terminal.room.secondsLeft', { seconds })} `, TIMER_WIDTH);
    canvas.text(area.width - widthOf(text), 0, text, {
      fg: seconds <= URGENT_SECONDS ? ALERT : ACCENT,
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
      drawTimer(frame);
      drawNotices(frame, client);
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

import type { RemoteTable } from '../../online/client/remote-table.ts';
import type { RoomClient } from '../../online/client/room-client.ts';
import { afterGame, RECONNECTING, secondsLeft, URGENT_SECONDS } from '../../online/client/words.ts';
import type { Cancel } from '../../table/clock.ts';
import type { App, Scene } from '../app.ts';
import { playScene } from '../scenes/play.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, ALERT, BLACK, GOOD, PANEL } from '../screen/style.ts';
import { clip, widthOf } from '../screen/width.ts';
import { banner } from '../widgets.ts';
import { lobbyScene } from './lobby.ts';
import { roomDialog } from './room-dialog.ts';

const TICK = 500;
const TIMER_WIDTH = 16;
const TONES = { news: GOOD, reaction: ACCENT } as const;

export interface RoomSurroundings {
  /** For the right of the lobby's title bar. */
  readonly note?: string;
  /** Called when the scene has closed, with the reason where that was not the player's choice. */
  onLeft?(farewell: string | null): void;
}

/** Over the left of the title bar, where it hides neither the table nor the timer. */
function drawNotices(frame: Frame, { isConnected, notices }: RoomClient): void {
  const latest = notices.at(-1);
  if (!isConnected) banner(frame, 0, RECONNECTING, ALERT);
  else if (latest?.tone === 'refusal') banner(frame, 0, latest.text, ALERT);
  else if (latest) {
    const room = frame.area.width - 30;
    const all = notices.flatMap(({ text, tone }) => (tone === 'refusal' ? [] : [text])).join('  ');
    const text = ` ${widthOf(all) <= room ? all : clip(latest.text, room)} `;
    const end = frame.canvas.text(0, 0, text, { fg: BLACK, bg: TONES[latest.tone], standsOut: true });
    frame.canvas.text(end, 0, ' '.repeat(Math.max(0, room + 2 - end)));
  }
}

/** A room from entering to leaving: its lobby, or the game on its table. */
export function roomScene(app: App, client: RoomClient, { note = '', onLeft }: RoomSurroundings = {}): Scene {
  const { clock } = app.library.platform;
  let table = client.table;
  let inner = innerScene();
  let isCovered = false;
  let stopTicking: Cancel | undefined;

  function finish(): void {
    app.pop(scene);
    onLeft?.(client.farewell);
  }

  function leave(): void {
    void client.leave().then(finish);
  }

  function gameScene(shown: RemoteTable): Scene {
    const toLobby = { key: 'l', label: 'lobby', run: () => void client.backToLobby() };
    return playScene(app, shown, {
      note: () => `${client.isSeated ? 'room' : 'watching'} ${client.room.code}`,
      hasNotice: () => client.notices.length > 0,
      shortcuts: (isOver) => [
        { key: 'r', label: 'room and reactions', run: () => app.push(roomDialog(app, client)) },
        ...(isOver && client.isHost ? [toLobby] : []),
      ],
      verdict: () => afterGame(client.room),
      again: () => (client.isHost ? () => void client.start() : null),
      leave,
    });
  }

  /** Over the right of the title bar, and over any tip that covers it. */
  function drawTimer({ canvas, area }: Frame): void {
    const seconds = table && secondsLeft(table.snapshot, clock.now());
    stopTicking?.();
    if (seconds === null) return;
    if (seconds > 0) stopTicking = clock.after(TICK, app.redraw);
    const text = `${seconds} s left `.padStart(TIMER_WIDTH);
    canvas.text(area.width - TIMER_WIDTH, 0, text, {
      fg: seconds <= URGENT_SECONDS ? ALERT : ACCENT,
      bg: PANEL,
      bold: true,
    });
  }

  function innerScene(): Scene {
    return table ? gameScene(table) : lobbyScene(app, client, note, leave);
  }

  const unsubscribe = client.subscribe(() => {
    app.redraw();
    if (client.farewell !== null) return finish();
    if (client.table === table) return;
    // What was open belonged to the screen that is going.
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
      stopTicking?.();
      inner.close?.();
      client.close();
    },
  };
  return scene;
}

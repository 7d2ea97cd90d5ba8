import type { GameRecord } from '../../engine/record.ts';
import { findGame } from '../../games/catalog.ts';
import { LEAP, ReplayTable } from '../../table/replay-table.ts';
import type { App, Scene } from '../app.ts';
import { textInput } from './dialogs.ts';
import { playScene } from './play.ts';

export function replayScene(app: App, record: GameRecord): Scene {
  const table = new ReplayTable(findGame(record.game), record, app.library.platform.clock);
  const askForMove = (): void =>
    app.push(
      textInput(app, {
        title: 'Go to move',
        help: `0 is the start, and ${table.length} the end.`,
        longest: 6,
        check: (text) =>
          /^\d+$/.test(text) && Number(text) <= table.length ? null : `Type a number from 0 to ${table.length}.`,
        onAnswer: (text) => table.seek(Number(text)),
      }),
    );
  const play = playScene(app, table, {
    note: () => `move ${table.snapshot.position} of ${table.length}`,
    shortcuts: () => [
      {
        key: '→',
        keys: ['right'],
        label: 'step',
        run: () => table.step(1),
        opposite: { key: '←', keys: ['left'], run: () => table.step(-1) },
      },
      { key: 'Space', keys: [' '], label: table.isPlaying ? 'pause' : 'play', run: () => table.togglePlaying() },
      { key: 'g', label: 'go to', run: askForMove },
      ...(table.snapshot.seats.length > 1 ? [{ key: 's', label: 'next seat', run: () => table.nextSeat() }] : []),
    ],
    leave: () => app.pop(),
  });
  return {
    draw(frame) {
      play.draw(frame);
      frame.onKey(['up', 'page-up'], () => table.step(-LEAP));
      frame.onKey(['down', 'page-down'], () => table.step(LEAP));
      frame.onKey('home', () => table.seek(0));
      frame.onKey('end', () => table.seek(table.length));
    },
    // Nothing plays on unseen.
    cover: () => table.step(0),
    close() {
      play.close?.();
      table.close();
    },
  };
}

import { msg } from '../../../core/message.ts';
import type { GameRecord } from '../../../core/record.ts';
import { findGame } from '../../../games/list.ts';
import { t } from '../../../messages/translator.ts';
import { LONG_STEP, ReplayTable } from '../../../session/replay-table.ts';
import type { Hint } from '../../../session/task-runner.ts';
import type { App, Scene } from '../app.ts';
import { KeyboardLayout } from '../screen/keyboard-layout.ts';
import { inputDialog } from './dialogs.ts';
import { playScene } from './play.ts';

/** Accepts whatever the digit row types in the player's layout. NaN if the text is no number. */
function parseNumber(text: string): number {
  const layout = new KeyboardLayout();
  const digits = [...text.trim()].map((character) => layout.keysFor(character).at(-1)).join('');
  return /^\d+$/.test(digits) && !/^\s*[-+]\d/.test(text) ? Number(digits) : Number.NaN;
}

interface ReplayOptions {
  /** A review opens it at a position, with the better move as a hint. */
  readonly opening?: { position: number; hint: Hint };
  /** The name of the friend whose game it is, which may be empty. */
  readonly friend?: string;
}

export function replayScene(app: App, record: GameRecord, { opening, friend }: ReplayOptions = {}): Scene {
  const game = findGame(record.game);
  const table = new ReplayTable(game, record, app.profile.platform.clock, opening?.position);
  if (opening?.hint.move) table.showSeat(game.seatOf(game.parseMove(opening.hint.move)));
  const askForMove = (): void =>
    app.push(
      inputDialog(app, {
        title: t('terminal.replay.goTo'),
        help: t('terminal.replay.goToHelp', { last: table.length }),
        maxLength: 6,
        check: (text) =>
          parseNumber(text) <= table.length ? null : msg('terminal.replay.outOfRange', { last: table.length }),
        onAnswer: (text) => table.seek(parseNumber(text)),
      }),
    );
  function note(): string {
    const { position } = table.snapshot;
    if (position === opening?.position) return t('review.before', { number: position + 1, length: table.length });
    const text = t('terminal.replay.position', { position, last: table.length });
    return friend === undefined
      ? text
      : t('daily.theirPosition', { name: friend, hasName: friend !== '', position: text });
  }
  const play = playScene(app, table, {
    note,
    shortcuts: () => [
      {
        key: '→',
        keys: ['right'],
        label: t('ui.key.step'),
        run: () => table.step(1),
        opposite: { key: '←', keys: ['left'], run: () => table.step(-1) },
      },
      {
        key: t('ui.key.space'),
        keys: [' '],
        label: table.isPlaying ? t('terminal.key.pause') : t('terminal.key.playReplay'),
        run: () => table.togglePlaying(),
      },
      { key: 'g', label: t('terminal.key.goTo'), run: askForMove },
      ...(table.canChangeSeat ? [{ key: 's', label: t('terminal.key.nextSeat'), run: () => table.nextSeat() }] : []),
    ],
    initialHint: opening?.hint,
    leave: () => app.pop(),
  });
  return {
    draw(frame) {
      play.draw(frame);
      frame.onKey(['up', 'page-up'], () => table.step(-LONG_STEP));
      frame.onKey(['down', 'page-down'], () => table.step(LONG_STEP));
      frame.onKey('home', () => table.seek(0));
      frame.onKey('end', () => table.seek(table.length));
    },
    // Opening a dialog pauses playback.
    cover: () => table.step(0),
    close() {
      play.close?.();
      table.close();
    },
  };
}

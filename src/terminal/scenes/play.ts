import type { Controls } from '../../controls/controls.ts';
import { rulesInForce } from '../../controls/rules-in-force.ts';
import { describeOptions } from '../../engine/options.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Table } from '../../table/table.ts';
import type { App, Scene } from '../app.ts';
import { terminalGame } from '../games.ts';
import type { Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, GOOD } from '../screen/style.ts';
import { type Button, buttonRow, Focus, keyBar, type Shortcut, titleBar } from '../widgets.ts';
import { reader } from './dialogs.ts';
import { reviewDialog } from './review.ts';

/** What a game at home, a game in a room and a replay each add to the screen. */
export interface Surroundings {
  /** For the right of the title bar. */
  note?(): string;
  shortcuts(isOver: boolean): Shortcut[];
  /** A line for the end screen. */
  verdict?(): string | null;
  /** Absent where this player cannot start another game. */
  again?(): (() => void) | null;
  leave(): void;
}

function rulesDialog(app: App, { game, snapshot }: Table): Scene {
  const rules = rulesInForce(game, snapshot.view.options);
  const legend = rules.some(({ changed }) => changed)
    ? [{ text: '* differs from the preset', style: { fg: ACCENT } }]
    : [];
  return reader(app, `${game.title}: the rules in force (${snapshot.view.options.preset})`, () => [
    ...legend,
    ...rules.map(({ text, changed }) => ({
      text,
      bullet: changed ? '* ' : '- ',
      style: changed ? { fg: ACCENT, bold: true } : {},
    })),
  ]);
}

function tableShortcuts(frame: Frame, controls: Controls): Shortcut[] {
  const { table, snapshot } = controls;
  const isPaced = snapshot.pace !== undefined && snapshot.turn !== null;
  if (isPaced) frame.onKey(['-', '_'], () => controls.changePace(-1));
  return [
    ...(snapshot.canHint ? [{ key: 'h', label: 'hint', run: () => void controls.hint() }] : []),
    ...(snapshot.canUndo ? [{ key: 'u', label: 'undo', run: () => table.undo?.() }] : []),
    ...(snapshot.canRedo ? [{ key: 'r', label: 'redo', run: () => table.redo?.() }] : []),
    ...(isPaced
      ? [{ key: '+/-', keys: ['+', '='], label: `pace ${snapshot.pace} ms`, run: () => controls.changePace(1) }]
      : []),
  ];
}

/** Any game on any table, with the title, the keys and the end screen that all share. */
export function playScene(app: App, table: Table, around: Surroundings): Scene {
  const screen = terminalGame(table).screen(table, app.library.platform.clock);
  const { controls } = screen;
  const endFocus = new Focus();
  controls.subscribe(app.redraw);

  function drawEnd(frame: Frame, area: Rect, record: GameRecord): void {
    const foot = screen.drawResult(frame, area, 3);
    const again = around.again?.();
    const seats = controls.snapshot.ownSeats;
    const buttons: Button[] = [
      ...(again ? [{ label: screen.againLabel, run: again }] : []),
      ...(seats.length > 0 ? [{ label: 'Review', run: () => app.push(reviewDialog(app, record, seats)) }] : []),
      { label: 'Quit', run: around.leave },
    ];
    const guarded = buttons.map(({ label, run }) => ({ label, run: () => controls.whenSettled(run) }));
    frame.canvas.centred(foot, foot.y, around.verdict?.() ?? '', { fg: GOOD });
    buttonRow(frame, foot, foot.y + 2, guarded, endFocus, controls.isSettled);
  }

  return {
    draw(frame) {
      const { record, view, assisted } = controls.snapshot;
      const area = { ...frame.area, y: 1, height: frame.area.height - 2 };
      const detail = [
        describeOptions(table.game.options, view.options).replace(/,.*/, ' with changes'),
        screen.detail(),
      ];
      titleBar(
        frame,
        table.game.title,
        detail.filter(Boolean).join(' · '),
        around.note?.() ?? (assisted ? 'assisted' : ''),
      );
      keyBar(frame, frame.area, frame.area.height - 1, [
        { key: '?', label: 'rules', run: () => app.push(rulesDialog(app, table)) },
        ...tableShortcuts(frame, controls),
        ...around.shortcuts(record !== null),
        { key: 'q', label: 'leave', run: around.leave },
      ]);
      screen.draw(frame, area);
      if (record && !screen.isBusy()) drawEnd(frame, area, record);
    },
    cover: (isCovered) => controls.setReading(isCovered),
    close: () => controls.close(),
  };
}

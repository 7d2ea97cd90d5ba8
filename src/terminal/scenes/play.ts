import type { Controls } from '../../controls/controls.ts';
import { rulesInForce } from '../../controls/rules-in-force.ts';
import { Tips } from '../../controls/tips.ts';
import { formatRules } from '../../engine/options.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Table } from '../../table/table.ts';
import type { App, Scene } from '../app.ts';
import { terminalGame } from '../games.ts';
import type { Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, GOOD } from '../screen/style.ts';
import { type Button, banner, buttonRow, Focus, keyBar, type Shortcut, titleBar } from '../widgets.ts';
import { reader } from './dialogs.ts';
import { reviewDialog } from './review.ts';

const VERDICT_LINES = 2;

/** What a game at home, a game in a room and a replay each add to the screen. */
export interface Surroundings {
  /** For the right of the title bar. */
  note?(): string;
  /** In place of the preset's name. */
  readonly variant?: string;
  /** Whether something else has the top line, where a tip would go. */
  hasNotice?(): boolean;
  shortcuts(isOver: boolean): Shortcut[];
  /** A line or two for the end screen. */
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

function paceShortcut(controls: Controls): Shortcut {
  return {
    key: '+',
    keys: ['+', '='],
    label: `pace ${controls.snapshot.pace} ms`,
    run: () => controls.changePace(1),
    opposite: { key: '-', keys: ['-', '_'], run: () => controls.changePace(-1) },
  };
}

function tableShortcuts(controls: Controls): Shortcut[] {
  const { table, snapshot } = controls;
  return [
    ...(snapshot.canHint ? [{ key: 'h', label: 'hint', run: () => void controls.hint() }] : []),
    ...(snapshot.canUndo ? [{ key: 'u', label: 'undo', run: () => table.undo?.() }] : []),
    ...(snapshot.canRedo ? [{ key: 'r', label: 'redo', run: () => table.redo?.() }] : []),
    ...(snapshot.pace !== undefined && snapshot.turn !== null ? [paceShortcut(controls)] : []),
  ];
}

/** "official", or "official*" where an option differs, as the rules screen marks it. */
function presetLabel({ game, snapshot: { view } }: Table): string {
  return `${view.options.preset}${formatRules(game.options, view.options).length > 0 ? '*' : ''}`;
}

/** Any game on any table, with the title, the keys and the end screen that all share. */
export function playScene(app: App, table: Table, around: Surroundings): Scene {
  const screen = terminalGame(table).screen(table, app.library.platform.clock, app.redraw);
  const { controls } = screen;
  const tips = new Tips(controls, app.library);
  const endFocus = new Focus();
  controls.subscribe(app.redraw);

  function drawEnd(frame: Frame, area: Rect, record: GameRecord): void {
    const verdict = around.verdict?.()?.split('\n') ?? [];
    const foot = screen.drawResult(frame, area, VERDICT_LINES + 2);
    const again = around.again?.();
    const seats = controls.snapshot.ownSeats;
    const buttons: Button[] = [
      ...(again ? [{ label: controls.againLabel, run: again }] : []),
      ...(seats.length > 0 ? [{ label: 'Review', run: () => app.push(reviewDialog(app, record, seats)) }] : []),
      { label: 'Quit', run: around.leave },
    ];
    const guarded = buttons.map(({ label, run }) => ({ label, run: () => controls.whenSettled(run) }));
    for (const [row, line] of verdict.entries()) frame.canvas.centred(foot, foot.y + row, line, { fg: GOOD });
    buttonRow(frame, foot, foot.y + VERDICT_LINES + 1, guarded, endFocus, controls.isSettled);
  }

  return {
    draw(frame) {
      const { record, assisted } = controls.snapshot;
      const area = { ...frame.area, y: 1, height: frame.area.height - 2 };
      const detail = [around.variant ?? presetLabel(table), screen.detail()].filter(Boolean).join(' · ');
      titleBar(frame, table.game.title, detail, around.note?.() ?? (assisted ? 'assisted' : ''));
      if (!around.hasNotice?.() && tips.current) banner(frame, 0, `Tip: ${tips.current}`, GOOD);
      keyBar(frame, frame.area, frame.area.height - 1, [
        { key: '?', label: 'rules', run: () => app.push(rulesDialog(app, table)) },
        ...tableShortcuts(controls),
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

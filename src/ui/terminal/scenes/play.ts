import { formatRules } from '../../../core/options.ts';
import { presetName, rulesInForce } from '../../../messages/game-text.ts';
import { format, t } from '../../../messages/translator.ts';
import type { Table } from '../../../session/table.ts';
import type { Hint } from '../../../session/task-runner.ts';
import type { Action, Controls } from '../../shared/controls.ts';
import { Tips } from '../../shared/tips.ts';
import type { App, Scene } from '../app.ts';
import { terminalGame } from '../games.ts';
import type { Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, GOOD } from '../screen/style.ts';
import { wrapText } from '../screen/width.ts';
import { banner, buttonLines, buttonRow, Focus, keyBar, keyBarHeight, type Shortcut, titleBar } from '../widgets.ts';
import { confirmDialog, textDialog } from './dialogs.ts';

const RESULT_NOTE_LINES = 2;
/** The height from which the end screen has blank lines around its notes. */
const SPACIOUS_END_HEIGHT = 20;

/** What differs between a local game, a game in a room and a replay. */
interface PlaySceneOptions {
  /** Text for the right of the title bar. */
  note?(): string;
  /** Replaces the preset's name in the title bar. */
  readonly variant?: string;
  /** Whether a notice occupies the top line, which hides tips. */
  hasNotice?(): boolean;
  /** The columns at the right of the top line that a timer takes from a tip. */
  timerWidth?(): number;
  shortcuts(isOver: boolean): Shortcut[];
  /** Up to two lines for the end screen. */
  resultNotes?(): string | null;
  /** The end screen's buttons, before the one that leaves. The first has the focus. */
  endButtons?(controls: Controls): Action[];
  readonly leaveLabel?: string;
  readonly initialHint?: Hint;
  leave(): void;
}

function rulesDialog(app: App, { game, snapshot }: Table): Scene {
  const rules = rulesInForce(game, snapshot.view.options);
  const legend = rules.some(({ changed }) => changed)
    ? [{ text: t('terminal.rules.legend'), style: { fg: ACCENT } }]
    : [];
  const preset = presetName(game, snapshot.view.options.preset);
  return textDialog(app, t('terminal.rules.title', { game: game.title, preset }), () => [
    ...legend,
    ...rules.map(({ text, changed }) => ({
      text,
      bullet: changed ? '* ' : '- ',
      style: changed ? { fg: ACCENT, bold: true } : {},
    })),
  ]);
}

function paceShortcut(controls: Controls, pace: number): Shortcut {
  return {
    key: '+',
    keys: ['+', '='],
    label: t('ui.key.pace', { pace }),
    shortLabel: t('terminal.key.shortPace', { pace }),
    run: () => controls.changePace(1),
    opposite: { key: '-', keys: ['-', '_'], run: () => controls.changePace(-1) },
  };
}

function tableShortcuts(app: App, controls: Controls): Shortcut[] {
  const { table, snapshot } = controls;
  const assist = (kind: 'hint' | 'undo') => () =>
    controls.assist(kind, ({ title, text, confirmLabel, confirm }) =>
      app.push(confirmDialog(app, text, confirmLabel, confirm, title)),
    );
  return [
    ...(snapshot.canHint ? [{ key: 'h', label: t('ui.key.hint'), run: assist('hint') }] : []),
    ...(snapshot.canUndo ? [{ key: 'u', label: t('ui.key.undo'), run: assist('undo') }] : []),
    ...(snapshot.canRedo ? [{ key: 'r', label: t('ui.key.redo'), run: () => table.redo?.() }] : []),
    ...(snapshot.pace !== undefined && snapshot.turn !== null ? [paceShortcut(controls, snapshot.pace)] : []),
  ];
}

/** "official", or "official*" where an option differs, as the rules screen marks it. */
function presetLabel({ game, snapshot: { view } }: Table): string {
  return `${presetName(game, view.options.preset)}${formatRules(game.options, view.options).length > 0 ? '*' : ''}`;
}

/** The play screen of any game, with the shared title bar, key bar and end screen. */
export function playScene(app: App, table: Table, options: PlaySceneOptions): Scene {
  const screen = terminalGame(table.game).screen(table, app.profile.platform.clock, app.redraw);
  const { controls } = screen;
  const tips = new Tips(controls, app.profile);
  const endFocus = new Focus();
  controls.subscribe(app.redraw);
  if (options.initialHint) controls.showHint(options.initialHint);

  function drawEnd(frame: Frame, area: Rect): void {
    const notes = options.resultNotes?.()?.split('\n') ?? [];
    const buttons = [
      ...(options.endButtons?.(controls) ?? []),
      { label: options.leaveLabel ?? t('ui.play.quit'), run: options.leave },
    ];
    const guarded = buttons.map(({ label, run }) => ({ label, run: () => controls.whenAcceptingInput(run) }));
    const noteLines = (width: number): string[] => notes.filter(Boolean).flatMap((note) => wrapText(note, width));
    const noteRows = (width: number): number => {
      const { length } = noteLines(width);
      return area.height < SPACIOUS_END_HEIGHT ? length : Math.max(length, RESULT_NOTE_LINES) + 1;
    };
    const footer = screen.drawResult(frame, area, (width) => noteRows(width) + buttonLines(buttons, width).length);
    for (const [row, line] of noteLines(footer.width).entries())
      frame.canvas.centred(footer, footer.y + row, line, { fg: GOOD });
    buttonRow(frame, footer, footer.y + noteRows(footer.width), guarded, endFocus, controls.acceptsInput);
  }

  return {
    draw(frame) {
      const { record, assisted } = controls.snapshot;
      const detail = [options.variant ?? presetLabel(table), ...screen.details()];
      titleBar(
        frame,
        format(table.game.title),
        detail,
        options.note?.() ?? (assisted ? t('terminal.play.assisted') : ''),
      );
      const tip = options.hasNotice?.() ? null : tips.current;
      // A notice takes the place of a tip, or else gets a row under the title.
      const belowNotice = app.placeNotice(frame, tip ? 0 : 1);
      const top =
        tip && belowNotice === 0
          ? banner(frame, 0, t('terminal.play.tip', { tip }), GOOD, options.timerWidth?.())
          : belowNotice;
      const shortcuts = [
        { key: '?', label: t('ui.key.rules'), run: () => app.push(rulesDialog(app, table)) },
        ...tableShortcuts(app, controls),
        ...options.shortcuts(record !== null),
        { key: 'q', label: t('ui.key.leave'), run: options.leave },
      ];
      keyBar(frame, frame.area, frame.area.height - 1, shortcuts);
      const area = {
        ...frame.area,
        y: top,
        height: frame.area.height - top - keyBarHeight(shortcuts, frame.area.width),
      };
      screen.draw(frame, area);
      if (!record) endFocus.moveTo(0);
      else if (!screen.hasOpenDialog()) drawEnd(frame, area);
    },
    cover: (isCovered) => controls.setCovered(isCovered),
    close() {
      screen.close?.();
      controls.close();
    },
  };
}

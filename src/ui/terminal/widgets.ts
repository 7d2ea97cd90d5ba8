import { clamp, sum, wrap } from '../../core/arrays.ts';
import { t } from '../../messages/translator.ts';
import type { Feedback } from '../shared/controls.ts';
import type { Canvas } from './screen/canvas.ts';
import { middleOf, type Rect } from './screen/canvas.ts';
import type { Frame } from './screen/frame.ts';
import {
  ACCENT,
  ALERT,
  BACKDROP,
  BLACK,
  GOOD,
  HIGHLIGHT,
  LINE,
  MUTED,
  PANEL,
  type Style,
  TEXT,
  type TermColour,
} from './screen/style.ts';
import { clip, fit, widthOf, wrapText } from './screen/width.ts';

export const CONFIRM_KEYS = ['enter', ' '];
export const BACK_KEYS = ['escape', 'q'];

export interface Shortcut {
  /** The key's name on screen. */
  readonly key: string;
  readonly label: string;
  /** The keys to bind, if not just `key`. */
  readonly keys?: readonly string[];
  /** Absent if the keys are bound elsewhere. */
  run?(): void;
  readonly isUrgent?: boolean;
  /** The key for the opposite action, shown before this one: `-/+ pace`. */
  readonly opposite?: Pick<Shortcut, 'key' | 'keys' | 'run'>;
}

export function backShortcut(run: () => void, label = t('terminal.key.back')): Shortcut {
  return { key: 'Esc', keys: BACK_KEYS, label, run };
}

function widthOfShortcut({ key, label, isUrgent, opposite }: Shortcut): number {
  return widthOf(`${opposite ? `${opposite.key}/` : ''}${key} ${label}`) + (isUrgent ? 2 : 0);
}

/** Draws a key with its label, and binds the key and a click. Returns the column after it. */
export function drawShortcut(frame: Frame, left: number, y: number, shortcut: Shortcut): number {
  const { canvas } = frame;
  const { key, label, isUrgent, opposite } = shortcut;
  const bind = ({ key, keys, run }: Omit<Shortcut, 'label'>, x: number, end: number): number => {
    if (run) frame.onKey(keys ?? key.toLowerCase(), run);
    if (run) frame.onClick({ x, y, width: end - x, height: 1 }, run);
    return end;
  };
  const keyStyle = { fg: ACCENT, bold: true };
  const x = opposite ? bind(opposite, left, canvas.text(left, y, `${opposite.key}/`, keyStyle)) : left;
  const end = isUrgent
    ? canvas.text(x, y, ` ${key} ${label} `, HIGHLIGHT)
    : canvas.text(canvas.text(x, y, key, keyStyle), y, ` ${label}`, { fg: MUTED });
  return bind(shortcut, x, end);
}

/** A centred line of shortcuts. */
export function keyBar(frame: Frame, within: Rect, y: number, shortcuts: readonly Shortcut[]): void {
  const spare = within.width - sum(shortcuts.map(widthOfShortcut));
  const gaps = shortcuts.length - 1;
  const gap = clamp(Math.floor(spare / Math.max(1, gaps)), 1, 3);
  let x = within.x + Math.max(0, (spare - gap * gaps) >> 1);
  for (const shortcut of shortcuts) x = drawShortcut(frame, x, y, shortcut) + gap;
}

/** A strip of text across the whole screen. Returns the row below it. */
export function banner({ canvas, area }: Frame, y: number, text: string, bg: TermColour): number {
  const lines = wrapText(text, area.width - 2);
  for (const [row, line] of lines.entries()) {
    canvas.text(0, y + row, fit(` ${line}`, area.width), { fg: BLACK, bg, isHighlighted: true });
  }
  return y + lines.length;
}

export function titleBar({ canvas, area }: Frame, title: string, detail = '', right = ''): void {
  canvas.fill({ ...area, height: 1 }, { bg: PANEL });
  const end = canvas.text(1, 0, title, { bold: true });
  const rightX = area.width - widthOf(right) - 1;
  canvas.text(end + 2, 0, clip(detail, rightX - end - 4), { fg: MUTED });
  canvas.text(rightX, 0, right, { fg: MUTED });
}

/** Draws a panel centred in `within`, and returns its inner area. */
export function panel(frame: Frame, title: string, width: number, height: number, within = frame.area): Rect {
  const outer = middleOf(within, width + 4, height + 2);
  frame.canvas.box(outer, { fg: LINE, bg: PANEL });
  if (title)
    frame.canvas.centred({ x: outer.x + 1, width: outer.width - 2 }, outer.y, ` ${title} `, { fg: ACCENT, bold: true });
  return { x: outer.x + 2, y: outer.y + 1, width: outer.width - 4, height: outer.height - 2 };
}

export interface Button {
  readonly label: string;
  readonly style?: Partial<Style>;
  run(): void;
}

/** The index of the focused button or row. */
export class Focus {
  index = 0;

  /** Binds the keys that move the focus, and clamps it to `count` items. */
  bind(frame: Frame, count: number, back: readonly string[], forward: readonly string[]): void {
    this.index = clamp(this.index, 0, Math.max(0, count - 1));
    const step = (by: number) => () => {
      this.index = wrap(this.index + by, Math.max(1, count));
    };
    frame.onKey(back, step(-1));
    frame.onKey(forward, step(1));
  }

  moveTo(index: number): void {
    this.index = index;
  }

  /** The scroll offset that keeps the focus among the `visible` rows. */
  firstVisible(count: number, visible: number): number {
    return clamp(this.index - (visible >> 1), 0, Math.max(0, count - visible));
  }
}

export const UP_KEYS = ['up', 'wheel-up'];
export const DOWN_KEYS = ['down', 'wheel-down', 'tab'];
const BUTTON_GAP = 2;

/** Centred buttons, on as many lines as they need. Arrows choose, and Enter or a click presses. */
export function buttonRow(
  frame: Frame,
  within: Rect,
  y: number,
  buttons: readonly Button[],
  focus: Focus,
  isEnabled = true,
): void {
  focus.bind(frame, buttons.length, ['left', 'up'], ['right', 'down', 'tab']);
  frame.onKey(CONFIRM_KEYS, () => buttons[focus.index]?.run());
  const widthOfAll = (line: readonly Button[]): number =>
    sum(line.map(({ label }) => widthOf(label) + 4 + BUTTON_GAP)) - BUTTON_GAP;
  const lines: Button[][] = [];
  for (const button of buttons) {
    const last = lines.at(-1);
    if (last && widthOfAll([...last, button]) <= within.width) last.push(button);
    else lines.push([button]);
  }
  for (const [row, line] of lines.entries()) {
    let x = within.x + ((within.width - widthOfAll(line)) >> 1);
    for (const button of line) {
      const hasFocus = isEnabled && button === buttons[focus.index];
      const style = button.style ?? (hasFocus ? HIGHLIGHT : { fg: isEnabled ? TEXT : MUTED, bg: LINE });
      const end = frame.canvas.text(x, y + row, hasFocus ? `[ ${button.label} ]` : `  ${button.label}  `, style);
      frame.onClick({ x, y: y + row, width: end - x, height: 1 }, button.run);
      x = end + BUTTON_GAP;
    }
  }
}

interface Row {
  readonly label: string;
  readonly detail?: string;
  readonly detailStyle?: Partial<Style>;
  /** Called on a click, after the row has taken the focus. */
  onClick?(hadFocus: boolean): void;
  /** Called on a click on the `<` at the start of the detail. */
  onClickBack?(): void;
}

/** A scrolling list of rows, each with a label and a detail. */
export function drawList(frame: Frame, area: Rect, rows: readonly Row[], focus: Focus, labelWidth: number): void {
  const { canvas } = frame;
  focus.bind(frame, rows.length, UP_KEYS, DOWN_KEYS);
  frame.onKey('home', () => focus.moveTo(0));
  frame.onKey('end', () => focus.moveTo(rows.length - 1));
  const first = focus.firstVisible(rows.length, area.height);
  for (const [place, row] of rows.slice(first, first + area.height).entries()) {
    const y = area.y + place;
    const hasFocus = first + place === focus.index;
    const x = canvas.text(
      area.x,
      y,
      fit(`${hasFocus ? '>' : ' '} ${row.label}`, labelWidth),
      hasFocus ? HIGHLIGHT : {},
    );
    canvas.text(x + 2, y, fit(row.detail ?? '', area.width - labelWidth - 4), row.detailStyle ?? { fg: MUTED });
    frame.onClick({ ...area, y, height: 1 }, () => {
      focus.index = first + place;
      row.onClick?.(hasFocus);
    });
    if (hasFocus && row.onClickBack) frame.onClick({ x: x + 1, y, width: 3, height: 1 }, row.onClickBack);
  }
  const right = area.x + area.width - 1;
  if (first > 0) canvas.text(right, area.y, '↑', { fg: MUTED });
  if (first + area.height < rows.length) canvas.text(right, area.y + area.height - 1, '↓', { fg: MUTED });
}

/** Draws a refusal or a hint on row `y`. Long text wraps upwards. */
export function drawFeedback(canvas: Canvas, area: Rect, y: number, { text, tone }: Feedback): void {
  const lines = wrapText(text, area.width);
  const top = y + 1 - lines.length;
  canvas.fill({ ...area, y: top, height: lines.length }, { bg: BACKDROP });
  for (const [row, line] of lines.entries()) {
    canvas.centred(area, top + row, line, { fg: tone === 'refusal' ? ALERT : GOOD, bold: true });
  }
}

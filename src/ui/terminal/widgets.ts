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
import { clip, fit, widestOf, widthOf, wrapText } from './screen/width.ts';

/** Whether the window is too narrow for the layouts with two columns. */
export function isNarrow({ area }: Frame): boolean {
  return area.width < 80;
}

const EVEN_LINE_SHARE = 0.75;

export const CONFIRM_KEYS = ['enter', ' '];
export const BACK_KEYS = ['escape', 'q'];

export interface Shortcut {
  /** The key's name on screen. */
  readonly key: string;
  readonly label: string;
  /** Used where the bar would not fit on one line otherwise. */
  readonly shortLabel?: string;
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

function wrapItems<Item>(items: readonly Item[], fits: (line: readonly Item[]) => boolean): Item[][] {
  const lines: Item[][] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last && fits([...last, item])) last.push(item);
    else lines.push([item]);
  }
  return lines;
}

function keyBarLines(shortcuts: readonly Shortcut[], width: number): (readonly Shortcut[])[] {
  const widthOfLine = (line: readonly Shortcut[]): number => sum(line.map(widthOfShortcut)) + line.length - 1;
  if (widthOfLine(shortcuts) <= width) return [shortcuts];
  const short = shortcuts.map((shortcut) => ({ ...shortcut, label: shortcut.shortLabel ?? shortcut.label }));
  const linesWithin = (most: number): Shortcut[][] => wrapItems(short, (line) => widthOfLine(line) <= most);
  const full = linesWithin(width);
  // Shorter lines are easier to read than a crowded one over a lone key.
  const even = linesWithin(Math.floor(width * EVEN_LINE_SHARE));
  return even.length === full.length ? even : full;
}

export function keyBarHeight(shortcuts: readonly Shortcut[], width: number): number {
  return keyBarLines(shortcuts, width).length;
}

/** Centred shortcuts on row `y`. Too many for one line wrap upwards. */
export function keyBar(frame: Frame, within: Rect, y: number, shortcuts: readonly Shortcut[]): void {
  const lines = keyBarLines(shortcuts, within.width);
  for (const [row, line] of lines.entries()) {
    const spare = within.width - sum(line.map(widthOfShortcut));
    const gaps = line.length - 1;
    const gap = clamp(Math.floor(spare / Math.max(1, gaps)), 1, 3);
    let x = within.x + Math.max(0, (spare - gap * gaps) >> 1);
    for (const shortcut of line) x = drawShortcut(frame, x, y + row + 1 - lines.length, shortcut) + gap;
  }
}

/** A strip across the whole screen, whose text keeps off the last `reserved` columns. Returns the row below it. */
export function banner({ canvas, area }: Frame, y: number, text: string, bg: TermColour, reserved = 0): number {
  const lines = wrapText(text, area.width - 2 - reserved);
  for (const [row, line] of lines.entries()) {
    canvas.text(0, y + row, fit(` ${line}`, area.width), { fg: BLACK, bg, isHighlighted: true });
  }
  return y + lines.length;
}

/** `details` are separated by dots. Where they do not fit, all but the last go one by one, and then the title. */
export function titleBar(
  { canvas, area }: Frame,
  title: string,
  details: string | readonly string[] = '',
  right = '',
): void {
  canvas.fill({ ...area, height: 1 }, { bg: PANEL });
  const rightX = area.width - widthOf(right) - 1;
  const end = right ? rightX - 2 : rightX;
  const parts = [details].flat().filter(Boolean);
  const choices = parts.map((_, first) => parts.slice(first).join(' · '));
  const afterTitle = widthOf(title) + 3;
  const shown = choices.find((text) => afterTitle + widthOf(text) <= end) ?? choices.at(-1) ?? '';
  const hasTitle = afterTitle + widthOf(shown) <= end;
  const x = hasTitle ? afterTitle : 1;
  if (hasTitle) canvas.text(1, 0, title, { bold: true });
  canvas.text(x, 0, clip(shown, end - x), { fg: MUTED });
  canvas.text(rightX, 0, right, { fg: MUTED });
}

/** The inner width of a panel that wants `width`. */
export function panelWidth(width: number, within: Rect): number {
  return Math.min(width, within.width - 4);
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

function widthOfButtons(line: readonly Button[]): number {
  return sum(line.map(({ label }) => widthOf(label) + 4 + BUTTON_GAP)) - BUTTON_GAP;
}

export function buttonLines(buttons: readonly Button[], width: number): Button[][] {
  return wrapItems(buttons, (line) => widthOfButtons(line) <= width);
}

/** Centred buttons, on as many lines as they need. Arrows choose, and Enter or a click presses. */
export function buttonRow(
  frame: Frame,
  within: Rect,
  y: number,
  buttons: readonly Button[],
  focus: Focus,
  isEnabled = true,
): void {
  // A list above the buttons keeps the keys that scroll it.
  const ifFree = (key: string): string[] => (frame.isBound(key) ? [] : [key]);
  focus.bind(frame, buttons.length, ['left', ...ifFree('up')], ['right', 'tab', ...ifFree('down')]);
  frame.onKey(CONFIRM_KEYS, () => buttons[focus.index]?.run());
  for (const [row, line] of buttonLines(buttons, within.width).entries()) {
    let x = within.x + ((within.width - widthOfButtons(line)) >> 1);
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
  readonly labelStyle?: Partial<Style>;
  readonly detail?: string;
  readonly detailStyle?: Partial<Style>;
  /** Called on a click, after the row has taken the focus. */
  onClick?(hadFocus: boolean): void;
  /** Called on a click on the `<` at the start of the detail. */
  onClickBack?(): void;
}

const MAX_DETAIL_LINES = 3;
/** The columns of a list that are for neither label nor detail: the gap between them, and the scroll arrows. */
const LIST_MARGINS = 4;

/** The width of a list's labels with the focus mark: `least`, or more if one needs it. */
export function labelWidthOf(rows: readonly Row[], least: number): number {
  return Math.max(least, widestOf(rows.map(({ label }) => label)) + 2);
}

/** The width at which a list cuts no detail. */
export function listWidthOf(rows: readonly Row[], labelWidth: number): number {
  return labelWidth + LIST_MARGINS + widestOf(rows.map(({ detail = '' }) => detail));
}

/** A row's detail as it is repeated under the list, if the row cuts it. */
function cutDetail({ detail = '' }: Row, width: number, labelWidth: number): string[] {
  return widthOf(detail) > width - labelWidth - LIST_MARGINS ? wrapText(detail.replace(/ {3,}/g, '  '), width) : [];
}

/** The lines that a list keeps under its rows. */
export function detailHeight(rows: readonly Row[], width: number, labelWidth: number): number {
  return Math.min(MAX_DETAIL_LINES, Math.max(0, ...rows.map((row) => cutDetail(row, width, labelWidth).length)));
}

/** A scrolling list of rows, each with a label and a detail. If it cuts details, its last lines have the focused one whole. */
export function drawList(frame: Frame, within: Rect, rows: readonly Row[], focus: Focus, labelWidth: number): void {
  const { canvas } = frame;
  const detailWidth = within.width - labelWidth - LIST_MARGINS;
  const detailLines = clamp(detailHeight(rows, within.width, labelWidth), 0, Math.max(0, within.height - 2));
  const area = { ...within, height: within.height - detailLines };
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
      hasFocus ? HIGHLIGHT : (row.labelStyle ?? {}),
    );
    canvas.text(x + 2, y, fit(row.detail ?? '', detailWidth), row.detailStyle ?? { fg: MUTED });
    frame.onClick({ ...area, y, height: 1 }, () => {
      focus.index = first + place;
      row.onClick?.(hasFocus);
    });
    const whole = hasFocus ? cutDetail(row, area.width, labelWidth).slice(0, detailLines) : [];
    drawCentredLines(canvas, area, area.y + area.height, whole, { fg: ACCENT });
    if (hasFocus && row.onClickBack) frame.onClick({ x: x + 1, y, width: 3, height: 1 }, row.onClickBack);
  }
  const right = area.x + area.width - 1;
  if (first > 0) canvas.text(right, area.y, '↑', { fg: MUTED });
  if (first + area.height < rows.length) canvas.text(right, area.y + area.height - 1, '↓', { fg: MUTED });
}

/** Centres lines that start on row `y`. */
export function drawCentredLines(
  canvas: Canvas,
  within: Pick<Rect, 'x' | 'width'>,
  y: number,
  lines: readonly string[],
  style?: Partial<Style>,
): void {
  for (const [row, line] of lines.entries()) canvas.centred(within, y + row, line, style);
}

/** Centres lines that end on row `y`, over whatever is there. */
export function drawStatusLines(
  canvas: Canvas,
  area: Rect,
  y: number,
  lines: readonly string[],
  style?: Partial<Style>,
): void {
  const top = y + 1 - lines.length;
  canvas.fill({ ...area, y: top, height: lines.length }, { bg: BACKDROP });
  drawCentredLines(canvas, area, top, lines, style);
}

export function feedbackStyle({ tone }: Feedback): Partial<Style> {
  return { fg: tone === 'refusal' ? ALERT : GOOD, bold: true };
}

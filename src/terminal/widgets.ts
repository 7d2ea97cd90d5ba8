import { clamp, sum, wrap } from '../engine/lists.ts';
import { middleOf, type Rect } from './screen/canvas.ts';
import type { Frame } from './screen/frame.ts';
import { ACCENT, BLACK, HIGHLIGHT, LINE, MUTED, PANEL, type Style, TEXT, type Tint } from './screen/style.ts';
import { clip, fit, widthOf, wrapText } from './screen/width.ts';

export const CONFIRM_KEYS = ['enter', ' '];
export const BACK_KEYS = ['escape', 'q'];

export interface Shortcut {
  /** As it is shown. */
  readonly key: string;
  readonly label: string;
  /** The keys that do it, where they are not just `key`. */
  readonly keys?: readonly string[];
  /** Absent for a reminder of keys that are handled elsewhere. */
  run?(): void;
  readonly isUrgent?: boolean;
  /** The key that does the reverse, shown just before this one: `-/+ pace`. */
  readonly opposite?: Pick<Shortcut, 'key' | 'keys' | 'run'>;
}

export function backShortcut(run: () => void, label = 'back'): Shortcut {
  return { key: 'Esc', keys: BACK_KEYS, label, run };
}

function widthOfShortcut({ key, label, isUrgent, opposite }: Shortcut): number {
  return widthOf(`${opposite ? `${opposite.key}/` : ''}${key} ${label}`) + (isUrgent ? 2 : 0);
}

/** Draws a key with its label, and makes both the key and a click on it work. Returns the column after it. */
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

/** A centred line of keys. */
export function keyBar(frame: Frame, within: Rect, y: number, shortcuts: readonly Shortcut[]): void {
  const spare = within.width - sum(shortcuts.map(widthOfShortcut));
  const gaps = shortcuts.length - 1;
  const gap = clamp(Math.floor(spare / Math.max(1, gaps)), 1, 3);
  let x = within.x + Math.max(0, (spare - gap * gaps) >> 1);
  for (const shortcut of shortcuts) x = drawShortcut(frame, x, y, shortcut) + gap;
}

/** A strip of text across the whole screen. Returns the row below it. */
export function banner({ canvas, area }: Frame, y: number, text: string, bg: Tint): number {
  const lines = wrapText(text, area.width - 2);
  for (const [row, line] of lines.entries()) {
    canvas.text(0, y + row, fit(` ${line}`, area.width), { fg: BLACK, bg, standsOut: true });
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

/** Draws a panel in the middle of `within`, and returns the room inside it. */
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

/** Which of some buttons or rows has the focus. */
export class Focus {
  index = 0;

  /** Binds the keys that move it, and keeps it within `count`. */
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

  /** The first of `count` rows to show, so that the focus is among `visible` of them. */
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
  isLive = true,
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
      const hasFocus = isLive && button === buttons[focus.index];
      const style = button.style ?? (hasFocus ? HIGHLIGHT : { fg: isLive ? TEXT : MUTED, bg: LINE });
      const end = frame.canvas.text(x, y + row, hasFocus ? `[ ${button.label} ]` : `  ${button.label}  `, style);
      frame.onClick({ x, y: y + row, width: end - x, height: 1 }, button.run);
      x = end + BUTTON_GAP;
    }
  }
}

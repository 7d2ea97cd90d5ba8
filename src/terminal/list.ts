import type { Rect } from './screen/canvas.ts';
import type { Frame } from './screen/frame.ts';
import { HIGHLIGHT, MUTED, type Style } from './screen/style.ts';
import { fit } from './screen/width.ts';
import { DOWN_KEYS, type Focus, UP_KEYS } from './widgets.ts';

export interface Row {
  readonly label: string;
  readonly detail?: string;
  readonly detailStyle?: Partial<Style>;
  /** A click, after it has taken the focus. */
  onClick?(hadFocus: boolean): void;
  /** A click on the `<` that its detail starts with. */
  onClickBack?(): void;
}

/** Rows of a label and a detail, which scroll to keep the focus in sight. */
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

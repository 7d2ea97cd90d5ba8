import type { Message } from '../controls/controls.ts';
import type { Canvas, Rect } from './screen/canvas.ts';
import { ALERT, GOOD, NIGHT } from './screen/style.ts';
import { wrapText } from './screen/width.ts';

/** A refusal or a hint on the status line. A long one takes the lines above as well. */
export function drawMessage(canvas: Canvas, area: Rect, y: number, { text, tone }: Message): void {
  const lines = wrapText(text, area.width);
  const top = y + 1 - lines.length;
  canvas.fill({ ...area, y: top, height: lines.length }, { bg: NIGHT });
  for (const [row, line] of lines.entries()) {
    canvas.centred(area, top + row, line, { fg: tone === 'refusal' ? ALERT : GOOD, bold: true });
  }
}

import { qrRows } from '../../online/client/qr.ts';
import { LOCAL_ONLY } from '../../online/client/words.ts';
import { isLocalOnly } from '../../online/link.ts';
import type { Canvas, Rect } from '../screen/canvas.ts';
import { ACCENT, BLACK, MUTED, WHITE } from '../screen/style.ts';
import { wrapText } from '../screen/width.ts';

const MARGIN = 2;
/** By which halves are light. Light is the ink, so that the code also reads with no colour on a dark terminal. */
const BLOCKS = [' ', '▄', '▀', '█'];

let latest = { link: '', lines: [''] };

/** Two rows of the code to a line, which makes its cells square. */
function qrLines(link: string): string[] {
  if (latest.link === link) return latest.lines;
  const rows = qrRows(link, MARGIN);
  const lines = rows.flatMap((row, y) =>
    y % 2 === 1 ? [] : row.map((isDark, x) => BLOCKS[(isDark ? 0 : 2) + (rows[y + 1]?.[x] === false ? 1 : 0)]).join(''),
  );
  latest = { link, lines };
  return lines;
}

export function drawLink(canvas: Canvas, area: Rect, link: string): void {
  canvas.centred(area, area.y, link, { fg: ACCENT, bold: true });
}

/** The link's QR code, or why there is none. */
export function drawQrCode(canvas: Canvas, area: Rect, link: string): void {
  const lines = qrLines(link);
  const fits = lines.length <= area.height && (lines[0]?.length ?? 0) <= area.width;
  const excuse = isLocalOnly(link) ? LOCAL_ONLY : fits ? null : 'A larger window shows a QR code here.';
  const style = excuse ? { fg: MUTED } : { fg: WHITE, bg: BLACK };
  for (const [row, line] of (excuse ? wrapText(excuse, area.width - 2) : lines).entries()) {
    canvas.centred(area, area.y + row, line, style);
  }
}

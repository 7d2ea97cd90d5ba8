import { format, t } from '../../../messages/translator.ts';
import { isLocalOnly } from '../../../online/link.ts';
import { qrRows } from '../../shared/online/qr.ts';
import { LOCAL_ONLY } from '../../shared/online/text.ts';
import type { Canvas, Rect } from '../screen/canvas.ts';
import { ACCENT, BLACK, MUTED, WHITE } from '../screen/style.ts';
import { wrapText } from '../screen/width.ts';

const MARGIN = 2;
/** Indexed by which halves are light. Light is the foreground, so that the code scans on a dark terminal without colour. */
const BLOCKS = [' ', '▄', '▀', '█'];

let cached = { link: '', lines: [''] };

/** Two rows of modules per line, which makes the modules square. */
function qrLines(link: string): string[] {
  if (cached.link === link) return cached.lines;
  const rows = qrRows(link, MARGIN);
  const lines = rows.flatMap((row, y) =>
    y % 2 === 1 ? [] : row.map((isDark, x) => BLOCKS[(isDark ? 0 : 2) + (rows[y + 1]?.[x] === false ? 1 : 0)]).join(''),
  );
  cached = { link, lines };
  return lines;
}

export function drawLink(canvas: Canvas, area: Rect, link: string): void {
  canvas.centred(area, area.y, link, { fg: ACCENT, bold: true });
}

/** Draws the link's QR code, or the reason that there is none. */
export function drawQrCode(canvas: Canvas, area: Rect, link: string): void {
  const lines = qrLines(link);
  const fits = lines.length <= area.height && (lines[0]?.length ?? 0) <= area.width;
  const fallback = isLocalOnly(link) ? format(LOCAL_ONLY) : fits ? null : t('terminal.lobby.noRoomForQr');
  const style = fallback ? { fg: MUTED } : { fg: WHITE, bg: BLACK };
  for (const [row, line] of (fallback ? wrapText(fallback, area.width - 2) : lines).entries()) {
    canvas.centred(area, area.y + row, line, style);
  }
}

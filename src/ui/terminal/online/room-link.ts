import { format, t } from '../../../messages/translator.ts';
import { isLocalOnly } from '../../../online/link.ts';
import { isAsciiTerminal } from '../../../platform/node/ascii.ts';
import { qrRows } from '../../shared/online/qr.ts';
import { LOCAL_ONLY } from '../../shared/online/text.ts';
import type { App, Scene } from '../app.ts';
import { type Canvas, middleOf, type Rect } from '../screen/canvas.ts';
import { ACCENT, BLACK, MUTED, WHITE } from '../screen/style.ts';
import { wrapText } from '../screen/width.ts';
import { backShortcut, CONFIRM_KEYS, keyBar, type Shortcut } from '../widgets.ts';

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

/** Takes a second line if it must. */
export function drawLink(canvas: Canvas, area: Rect, link: string): void {
  const [first = '', ...rest] = wrapText(link, area.width);
  for (const [row, line] of [first, rest.join('')].entries())
    canvas.centred(area, area.y + row, line, { fg: ACCENT, bold: true });
}

export function qrCodeFits(area: Rect, link: string): boolean {
  const lines = qrLines(link);
  return lines.length <= area.height && (lines[0]?.length ?? 0) <= area.width;
}

function reasonForNoQrCode(area: Rect, link: string): string | null {
  if (isLocalOnly(link)) return format(LOCAL_ONLY);
  if (isAsciiTerminal()) return t('terminal.lobby.qrNeedsUtf8');
  return qrCodeFits(area, link) ? null : t('terminal.lobby.noRoomForQr');
}

/** Draws the link's QR code, or the reason that there is none. */
export function drawQrCode(canvas: Canvas, area: Rect, link: string): void {
  const reason = reasonForNoQrCode(area, link);
  const style = reason ? { fg: MUTED } : { fg: WHITE, bg: BLACK };
  for (const [row, line] of (reason ? wrapText(reason, area.width - 2) : qrLines(link)).entries()) {
    canvas.centred(area, area.y + row, line, style);
  }
}

/** Opens the QR code on a screen of its own, for a window that has no room for it beside anything else. */
export function qrCodeShortcut(app: App, link: string): Shortcut {
  const scene: Scene = {
    draw(frame) {
      const { width, height } = frame.area;
      const within = { ...frame.area, height: height - 1 };
      const rows = reasonForNoQrCode(within, link) ? 2 : qrLines(link).length;
      const { y } = middleOf(within, width, rows);
      drawQrCode(frame.canvas, { ...within, y }, link);
      frame.onKey(['v', ...CONFIRM_KEYS], () => app.pop());
      keyBar(frame, frame.area, height - 1, [backShortcut(() => app.pop())]);
    },
  };
  return { key: 'v', label: t('terminal.key.qrCode'), run: () => app.push(scene) };
}

// Turns a terminal's screen into a picture. Block and box characters are drawn as shapes,
// so that they join up in any font.
import type { IBufferCell, Terminal } from '@xterm/headless';

const CELL = { width: 10, height: 20 };
const FONT = `16.5px 'DejaVu Sans Mono', Menlo, Consolas, monospace`;
const BASELINE = 15;
const DEFAULT = { fg: '#e5e5e5', bg: '#000000' };
/** xterm's sixteen colours. */
const BASIC =
  '000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff';

/** Left, top, width and height, in eighths of a cell. */
type Block = readonly [number, number, number, number];

const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
const LOWER_EIGHTHS = ' ▁▂▃▄▅▆▇';
const LEFT_EIGHTHS = ' ▏▎▍▌▋▊▉';
/** Paths within a cell. */
const LINES: Readonly<Record<string, string>> = {
  '─': 'M0 10H10',
  '│': 'M5 0V20',
  '╭': 'M10 10Q5 10 5 15V20',
  '╮': 'M0 10Q5 10 5 15V20',
  '╰': 'M10 10Q5 10 5 5V0',
  '╯': 'M0 10Q5 10 5 5V0',
};

function blocksOf(character: string): Block[] | null {
  const quadrants = QUADRANTS.indexOf(character);
  if (quadrants >= 0) {
    return [0, 1, 2, 3].filter((bit) => quadrants & (1 << bit)).map((bit) => [(bit & 1) * 4, (bit >> 1) * 4, 4, 4]);
  }
  const lower = LOWER_EIGHTHS.indexOf(character);
  if (lower > 0) return [[0, 8 - lower, 8, lower]];
  const left = LEFT_EIGHTHS.indexOf(character);
  return left > 0 ? [[0, 0, left, 8]] : null;
}

function paletteColour(index: number): string {
  if (index < 16) return `#${BASIC.split(' ')[index]}`;
  if (index >= 232) return `rgb(${new Array(3).fill(8 + 10 * (index - 232))})`;
  const steps = [36, 6, 1].map((place) => Math.floor((index - 16) / place) % 6);
  return `rgb(${steps.map((step) => (step === 0 ? 0 : 55 + 40 * step))})`;
}

function coloursOf(cell: IBufferCell): { fg: string; bg: string } {
  const css = (value: number, isRgb: boolean): string =>
    isRgb ? `#${value.toString(16).padStart(6, '0')}` : paletteColour(value);
  const fg = cell.isFgDefault() ? DEFAULT.fg : css(cell.getFgColor(), cell.isFgRGB());
  const bg = cell.isBgDefault() ? DEFAULT.bg : css(cell.getBgColor(), cell.isBgRGB());
  return cell.isInverse() ? { fg: bg, bg: fg } : { fg, bg };
}

function rectangle([left, top, width, height]: Block, x: number, y: number, fill: string): string {
  const [across, down] = [CELL.width / 8, CELL.height / 8];
  return `<rect x="${x + left * across}" y="${y + top * down}" width="${width * across}" height="${height * down}" fill="${fill}"/>`;
}

function foreground(cell: IBufferCell, x: number, y: number): string {
  const character = cell.getChars() || ' ';
  const { fg } = coloursOf(cell);
  const blocks = blocksOf(character);
  if (blocks) return blocks.map((block) => rectangle(block, x, y, fg)).join('');
  const line = LINES[character];
  if (line) return `<path transform="translate(${x} ${y})" d="${line}" stroke="${fg}"/>`;
  const text = character.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const middle = x + (CELL.width * cell.getWidth()) / 2;
  return `<text x="${middle}" y="${y + BASELINE}" fill="${fg}" font-weight="${cell.isBold() ? 700 : 400}">${text}</text>`;
}

/** The screen as HTML: one `svg` element, 10 pixels a column and 20 a row. */
export function terminalPicture({ cols, rows, buffer: { active } }: Terminal): string {
  let [backgrounds, foregrounds] = ['', ''];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < cols; column++) {
      const cell = active.getLine(active.baseY + row)?.getCell(column);
      if (!cell || cell.getWidth() === 0) continue;
      const [x, y] = [column * CELL.width, row * CELL.height];
      backgrounds += rectangle([0, 0, 8 * cell.getWidth(), 8], x, y, coloursOf(cell).bg);
      foregrounds += foreground(cell, x, y);
    }
  }
  const style = 'rect{shape-rendering:crispEdges}path{fill:none;stroke-width:1.5}text{text-anchor:middle}';
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${cols * CELL.width}" height="${rows * CELL.height}" style="display:block;font:${FONT}"><style>${style}</style>${backgrounds}${foregrounds}</svg>`;
}

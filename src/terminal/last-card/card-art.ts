import { CARD_HUES } from '../../controls/palette.ts';
import { at, range } from '../../engine/lists.ts';
import { type Card, COLOURS, type Colour, type Face } from '../../last-card/cards.ts';
import type { Canvas } from '../screen/canvas.ts';
import { blend, type Style, styleOf, tint, WHITE } from '../screen/style.ts';

export const CARD = { width: 9, height: 5 } as const;
export const BACK: Style = { fg: tint('#8F9BE8', 13), bg: tint('#39407A', 0) };
const WILD: Style = { fg: WHITE, bg: tint('#3A3F52', 8), bold: true };

/** Five rows of pixels for each face. */
const PIXELS: Readonly<Record<Face, string>> = {
  0: '###/#.#/#.#/#.#/###',
  1: '.#./##./.#./.#./###',
  2: '###/..#/###/#../###',
  3: '###/..#/.##/..#/###',
  4: '#.#/#.#/###/..#/..#',
  5: '###/#../###/..#/###',
  6: '###/#../###/#.#/###',
  7: '###/..#/..#/.#./.#.',
  8: '###/#.#/###/#.#/###',
  9: '###/#.#/###/..#/###',
  skip: '#...#/.#.#./..#../.#.#./#...#',
  rev: '.#...../####.#./.#...#./.#.####/.....#.',
  '+2': '....###/.#....#/###.###/.#..#../....###',
  '+4': '....#.#/.#..#.#/###.###/.#....#/......#',
  wild: '#...#/#...#/#.#.#/#.#.#/.#.#.',
};
const SHORT_FACES: Partial<Record<Face, string>> = { skip: 'Sk', rev: 'Rv', wild: 'W' };
const CORNER_FACES: Partial<Record<Face, string>> = { skip: 'Skip', rev: 'Rev', wild: 'Wild' };

/** Two rows of pixels go in each line of half blocks. */
function glyphOf(face: Face): string[] {
  const rows = PIXELS[face].split('/');
  return range(3).map((line) =>
    [...at(rows, line * 2)]
      .map((top, x) => ' ▀▄█'.charAt((top === '#' ? 1 : 0) + (rows[line * 2 + 1]?.[x] === '#' ? 2 : 0)))
      .join(''),
  );
}

export function colourStyle(colour: Colour | null): Style {
  return colour ? styleOf(CARD_HUES[colour]) : WILD;
}

function letterOf({ colour }: Card): string {
  return colour ? CARD_HUES[colour].letter : '*';
}

function shortFace({ face }: Card): string {
  return SHORT_FACES[face] ?? face;
}

/** A whole card. One that will be partly covered keeps all that it says in its left edge. */
export function drawCard(canvas: Canvas, x: number, y: number, card: Card, isCovered = false): void {
  const style = colourStyle(card.colour);
  canvas.box({ x, y, ...CARD }, { ...style, fg: blend(style.bg, style.fg, 0.45, style.fg.basic), bold: false });
  if (isCovered) {
    canvas.text(x + 1, y + 1, shortFace(card), style);
    canvas.text(x + 1, y + 2, letterOf(card), style);
    return;
  }
  for (const [row, line] of glyphOf(card.face).entries())
    canvas.centred({ x, width: CARD.width }, y + 1 + row, line, { ...style, bold: false });
  const face = CORNER_FACES[card.face] ?? card.face;
  canvas.text(x + 1, y, card.colour ? `${letterOf(card)} ${face}` : face, style);
  if (card.colour) return;
  for (const [index, colour] of COLOURS.entries())
    canvas.text(x + 4 + index, y + CARD.height - 1, '■', { fg: colourStyle(colour).bg });
}

export function drawBack(canvas: Canvas, x: number, y: number): void {
  canvas.box({ x, y, ...CARD }, BACK);
  for (const [row, line] of ['▚▚▚▚▚', '▚▚▚▚▚', '▚▚▚▚▚'].entries()) canvas.text(x + 2, y + 1 + row, line, BACK);
}

/** Two cells by two, for a very large hand. */
export function drawSmallCard(canvas: Canvas, x: number, y: number, card: Card): void {
  const style = colourStyle(card.colour);
  canvas.text(x, y, shortFace(card).padEnd(2), style);
  canvas.text(x, y + 1, letterOf(card).padEnd(2), style);
}

/** Cards as short labels on one line, with a count for those that do not fit. */
export function drawChips(canvas: Canvas, x: number, y: number, width: number, cards: readonly Card[]): void {
  let next = x;
  for (const [index, card] of cards.entries()) {
    const left = cards.length - index;
    const label = card.colour ? letterOf(card) + shortFace(card) : shortFace(card).padEnd(2);
    if (left > 1 && next + label.length + 8 > x + width) {
      canvas.text(next, y, `${left} more`);
      return;
    }
    next = canvas.text(next, y, label, colourStyle(card.colour)) + 1;
  }
}

import { CARD_HUES } from '../../controls/palette.ts';
import { at, range } from '../../engine/lists.ts';
import { type Card, COLOURS, type Colour, type Face } from '../../last-card/cards.ts';
import type { Canvas } from '../screen/canvas.ts';
import { blend, type Style, styleOf, tint, WHITE } from '../screen/style.ts';

export const CARD = { width: 9, height: 5 } as const;
const NARROWEST_BORDERED = 5;
const BACK_PATTERN = [' ▄▀▄▀▄ ', ' ▄▀▄▀▄ ', ' ▄▀▄▀▄ '];
export const BACK: Style = { fg: tint('#8F9BE8', 13, 147), bg: tint('#39407A', 0, 60) };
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
  rev: '..#../.#.../#####/.#.../..#..',
  '+2': '....###/.#....#/###.###/.#..#../....###',
  '+4': '....#.#/.#..#.#/###.###/.#....#/......#',
  wild: '#...#/#...#/#.#.#/##.##/#...#',
};
const SHORT_FACES: Partial<Record<Face, string>> = { skip: 'Sk', rev: 'Rv', wild: 'W' };
const PENALTY_DIGITS: Partial<Record<Face, Face>> = { '+2': '2', '+4': '4' };
const CORNER_FACES: Partial<Record<Face, string>> = { skip: 'Skip', rev: 'Rev', wild: 'Wild' };

/** Two rows of pixels go in each line of half blocks, below one blank row. */
function glyphOf(face: Face): string[] {
  const rows = PIXELS[face].split('/');
  const isSet = (row: number, column: number): number => (rows[row]?.[column] === '#' ? 1 : 0);
  return range(3).map((line) =>
    range(at(rows, 0).length)
      .map((column) => ' ▀▄█'.charAt(isSet(line * 2 - 1, column) + 2 * isSet(line * 2, column)))
      .join(''),
  );
}

/** The largest picture of a face that fits in `width` cells, as three lines. */
function pictureOf(card: Card, width: number): string[] {
  const glyph = glyphOf(card.face);
  if (at(glyph, 0).length <= width) return glyph;
  const digit = PENALTY_DIGITS[card.face];
  if (digit && width > 3) return glyphOf(digit).map((line, row) => `${row === 1 ? '+' : ' '}${line} `);
  return ['', shortFace(card), ''];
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

/** The fullest label that fits in `width` cells. */
function labelOf(card: Card, width: number): string {
  const letter = card.colour ? [letterOf(card)] : [];
  const labels = [[...letter, CORNER_FACES[card.face] ?? card.face], [...letter, shortFace(card)], letter];
  return labels.map((words) => words.join(' ')).find((label) => label.length <= width) ?? '';
}

/** A whole card, of any width from 2 cells up. The narrowest have no border, and say it in two letters. */
export function drawCard(canvas: Canvas, x: number, y: number, card: Card, width: number = CARD.width): void {
  const style = colourStyle(card.colour);
  const rect = { x, y, width, height: CARD.height };
  if (width < NARROWEST_BORDERED) {
    canvas.fill(rect, style);
    drawSmallCard(canvas, x + width - 2, y + 1, card);
    return;
  }
  canvas.box(rect, { ...style, fg: blend(style.bg, style.fg, 0.45, style.fg.basic), bold: false });
  for (const [row, line] of pictureOf(card, width - 2).entries()) canvas.centred(rect, y + 1 + row, line, style);
  canvas.text(x + 1, y, labelOf(card, width - 2), style);
  if (card.colour || width === NARROWEST_BORDERED) return;
  for (const [index, colour] of COLOURS.entries()) {
    canvas.text(x + width - 5 + index, y + CARD.height - 1, '■', { fg: colourStyle(colour).bg });
  }
}

export function drawBack(canvas: Canvas, x: number, y: number): void {
  canvas.box({ x, y, ...CARD }, BACK);
  for (const [row, line] of BACK_PATTERN.entries()) canvas.text(x + 1, y + 1 + row, line, BACK);
}

/** Two cells by two, for a very large hand. */
export function drawSmallCard(canvas: Canvas, x: number, y: number, card: Card): void {
  const style = colourStyle(card.colour);
  canvas.text(x, y, shortFace(card).padEnd(2), style);
  canvas.text(x, y + 1, letterOf(card).padEnd(2), style);
}

/** Room for "12 more". */
const MORE_WIDTH = 7;

function chipOf(card: Card): string {
  return labelOf(card, CARD.width);
}

/** Cards in as many lines of short labels as they need. Each line leaves room to say how many more there are. */
export function chipLines(cards: readonly Card[], width: number): Card[][] {
  const lines: Card[][] = [[]];
  let used = 0;
  for (const card of cards) {
    const needed = chipOf(card).length + 1;
    if (used + needed > width - MORE_WIDTH) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)?.push(card);
    used += needed;
  }
  return lines;
}

/** Draws up to `height` such lines, with a count of the cards that are left out. */
export function drawChips(canvas: Canvas, x: number, y: number, height: number, lines: readonly Card[][]): void {
  const leftOut = lines.slice(height).flat().length;
  for (const [row, line] of lines.slice(0, height).entries()) {
    let next = x;
    for (const card of line) next = canvas.text(next, y + row, chipOf(card), colourStyle(card.colour)) + 1;
    if (row === height - 1 && leftOut > 0) canvas.text(next, y + row, `${leftOut} more`);
  }
}

import { at, range } from '../../../core/arrays.ts';
import { type Message, msg } from '../../../core/message.ts';
import { type Card, COLOURS, type Colour, type Face } from '../../../games/last-card/rules/cards.ts';
import { format, t } from '../../../messages/translator.ts';
import { CARD_HUES } from '../../shared/palette.ts';
import type { Canvas } from '../screen/canvas.ts';
import { blend, type Style, styleOf, termColour, WHITE } from '../screen/style.ts';
import { fit, widthOf } from '../screen/width.ts';

export const CARD = { width: 9, height: 5 } as const;
const MIN_BORDERED_WIDTH = 5;
const BACK_PATTERN = [' ▄▀▄▀▄ ', ' ▄▀▄▀▄ ', ' ▄▀▄▀▄ '];
export const BACK: Style = { fg: termColour('#8F9BE8', 13, 147), bg: termColour('#39407A', 0, 60) };
const WILD: Style = { fg: WHITE, bg: termColour('#3A3F52', 8), bold: true };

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
/** At most two cells wide. */
const SHORT_FACES: Partial<Record<Face, Message>> = {
  skip: msg('lastCard.terminal.shortFace.skip'),
  rev: msg('lastCard.terminal.shortFace.reverse'),
  wild: msg('lastCard.terminal.shortFace.wild'),
};
const CORNER_FACES: Partial<Record<Face, Message>> = {
  skip: msg('lastCard.terminal.cornerFace.skip'),
  rev: msg('lastCard.terminal.cornerFace.reverse'),
  wild: msg('lastCard.terminal.cornerFace.wild'),
};
const PENALTY_DIGITS: Partial<Record<Face, Face>> = { '+2': '2', '+4': '4' };

/** Renders a face in half blocks, two pixel rows per line, after one blank pixel row. */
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
  return format(SHORT_FACES[face] ?? face);
}

/** The longest label that fits in `width` cells. */
function labelOf(card: Card, width: number): string {
  const letter = card.colour ? [letterOf(card)] : [];
  const labels = [[...letter, format(CORNER_FACES[card.face] ?? card.face)], [...letter, shortFace(card)], letter];
  return labels.map((words) => words.join(' ')).find((label) => widthOf(label) <= width) ?? '';
}

/** Draws a card at least 2 cells wide. A narrow one has no border and an abbreviated face. */
export function drawCard(canvas: Canvas, x: number, y: number, card: Card, width: number = CARD.width): void {
  const style = colourStyle(card.colour);
  const rect = { x, y, width, height: CARD.height };
  if (width < MIN_BORDERED_WIDTH) {
    canvas.fill(rect, style);
    drawSmallCard(canvas, x + width - 2, y + 1, card);
    return;
  }
  canvas.box(rect, { ...style, fg: blend(style.bg, style.fg, 0.45, style.fg.basic), bold: false });
  for (const [row, line] of pictureOf(card, width - 2).entries()) canvas.centred(rect, y + 1 + row, line, style);
  canvas.text(x + 1, y, labelOf(card, width - 2), style);
  if (card.colour || width === MIN_BORDERED_WIDTH) return;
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
  canvas.text(x, y, fit(shortFace(card), 2), style);
  canvas.text(x, y + 1, letterOf(card).padEnd(2), style);
}

function moreLabel(count: number): string {
  return t('lastCard.terminal.moreCards', { count });
}

function chipOf(card: Card): string {
  return labelOf(card, CARD.width);
}

/** Wraps cards into lines of short labels. Each line reserves space for the overflow count. */
export function chipLines(cards: readonly Card[], width: number): Card[][] {
  const lines: Card[][] = [[]];
  const available = width - widthOf(moreLabel(99));
  let used = 0;
  for (const card of cards) {
    const needed = widthOf(chipOf(card)) + 1;
    if (used + needed > available) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)?.push(card);
    used += needed;
  }
  return lines;
}

/** Draws up to `height` lines from `chipLines`, and the number of cards that did not fit. */
export function drawChips(canvas: Canvas, x: number, y: number, height: number, lines: readonly Card[][]): void {
  const leftOut = lines.slice(height).flat().length;
  for (const [row, line] of lines.slice(0, height).entries()) {
    let next = x;
    for (const card of line) next = canvas.text(next, y + row, chipOf(card), colourStyle(card.colour)) + 1;
    if (row === height - 1 && leftOut > 0) canvas.text(next, y + row, moreLabel(leftOut));
  }
}

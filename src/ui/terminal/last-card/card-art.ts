import { at, range } from '../../../core/arrays.ts';
import { msg, type Phrase } from '../../../core/message.ts';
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

/** Three lines of text. */
type Picture = readonly string[];

interface Art {
  /** Widest first. Where none fits, the card shows `corner`, or else `short`. */
  readonly pictures: readonly Picture[];
  /** The label in the corner and on a chip, if it is not the face's notation. */
  readonly corner?: Phrase;
  /** At most two cells wide, if the face's notation is wider. */
  readonly short?: Phrase;
  /** The two lines of the smallest card, where `short` over the colour's letter would be ambiguous. */
  readonly smallest?: readonly [string, string];
}

/** Renders five rows of pixels in half blocks, two rows per line, after one blank row. */
function glyph(pixels: string): Picture {
  const rows = pixels.split('/');
  const isSet = (row: number, column: number): number => (rows[row]?.[column] === '#' ? 1 : 0);
  return range(3).map((line) =>
    range(at(rows, 0).length)
      .map((column) => ' ▀▄█'.charAt(isSet(line * 2 - 1, column) + 2 * isSet(line * 2, column)))
      .join(''),
  );
}

function withPlus(digits: Picture): Picture {
  return digits.map((line, row) => `${row === 1 ? '+' : ' '}${line} `);
}

const TWO = glyph('###/..#/###/#../###');
const FOUR = glyph('#.#/#.#/###/..#/..#');
const SIX = glyph('###/#../###/#.#/###');
const TEN = glyph('#.###/#.#.#/#.#.#/#.#.#/#.###');

const ART: Readonly<Record<Face, Art>> = {
  0: { pictures: [glyph('###/#.#/#.#/#.#/###')] },
  1: { pictures: [glyph('.#./##./.#./.#./###')] },
  2: { pictures: [TWO] },
  3: { pictures: [glyph('###/..#/.##/..#/###')] },
  4: { pictures: [FOUR] },
  5: { pictures: [glyph('###/#../###/..#/###')] },
  6: { pictures: [SIX] },
  7: { pictures: [glyph('###/..#/..#/.#./.#.')] },
  8: { pictures: [glyph('###/#.#/###/#.#/###')] },
  9: { pictures: [glyph('###/#.#/###/..#/###')] },
  skip: {
    pictures: [glyph('#...#/.#.#./..#../.#.#./#...#')],
    corner: msg('lastCard.terminal.cornerFace.skip'),
    short: msg('lastCard.terminal.shortFace.skip'),
  },
  rev: {
    pictures: [glyph('..#../.#.../#####/.#.../..#..')],
    corner: msg('lastCard.terminal.cornerFace.reverse'),
    short: msg('lastCard.terminal.shortFace.reverse'),
  },
  '+2': { pictures: [glyph('....###/.#....#/###.###/.#..#../....###'), withPlus(TWO)] },
  '+4': { pictures: [glyph('....#.#/.#..#.#/###.###/.#....#/......#'), withPlus(FOUR)] },
  '+6': { pictures: [glyph('....###/.#..#../###.###/.#..#.#/....###'), withPlus(SIX)] },
  '+10': { pictures: [withPlus(TEN), TEN, ['', '+10', '']], short: '10', smallest: ['+', '10'] },
  'rev+4': {
    pictures: [glyph('..#.#.#/.#..#.#/#...###/.#....#/..#...#'), ['←──', '+4', '──→']],
    corner: msg('lastCard.terminal.cornerFace.reverseDrawFour'),
    short: '←4',
    smallest: ['+4', '←→'],
  },
  wild: {
    pictures: [glyph('#...#/#...#/#.#.#/##.##/#...#')],
    corner: msg('lastCard.terminal.cornerFace.wild'),
    short: msg('lastCard.terminal.shortFace.wild'),
  },
  all: {
    pictures: [glyph('#####/.###./..#../...../#####')],
    corner: msg('lastCard.terminal.cornerFace.discardAll'),
    short: msg('lastCard.terminal.shortFace.discardAll'),
  },
  again: {
    pictures: [glyph('#.#.#.#/#.#.#.#/.#...#./#.#.#.#/#.#.#.#'), ['\\/ \\/', '/\\ /\\', '']],
    corner: msg('lastCard.terminal.cornerFace.skipEveryone'),
    short: msg('lastCard.terminal.shortFace.skipEveryone'),
  },
  trade: {
    pictures: [glyph('...#./#####/...../#####/.#...')],
    corner: msg('lastCard.terminal.cornerFace.tradeHands'),
    short: msg('lastCard.terminal.shortFace.tradeHands'),
  },
  shuffle: {
    pictures: [glyph('##.##/##.##/..#../##.##/##.##')],
    corner: msg('lastCard.terminal.cornerFace.shuffleHands'),
    short: msg('lastCard.terminal.shortFace.shuffleHands'),
  },
  roulette: {
    pictures: [glyph('###/..#/.##/.../.#.')],
    corner: msg('lastCard.terminal.cornerFace.roulette'),
    short: '??',
  },
};

/** The largest picture of a face that fits in `width` cells. */
function pictureOf({ face }: Card, width: number): Picture {
  const fits = (picture: Picture): boolean => picture.every((line) => widthOf(line) <= width);
  return [...ART[face].pictures, ['', cornerFace(face), '']].find(fits) ?? ['', shortFace(face), ''];
}

export function colourStyle(colour: Colour | null): Style {
  return colour ? styleOf(CARD_HUES[colour]) : WILD;
}

function letterOf({ colour }: Card): string {
  return colour ? CARD_HUES[colour].letter : '*';
}

function shortFace(face: Face): string {
  return format(ART[face].short ?? face);
}

/** A face as the corner of its card names it. */
export function cornerFace(face: Face): string {
  return format(ART[face].corner ?? face);
}

/** The longest label that fits in `width` cells. */
function labelOf(card: Card, width: number): string {
  const letter = card.colour ? [letterOf(card)] : [];
  const labels = [[...letter, cornerFace(card.face)], [...letter, shortFace(card.face)], letter];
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
  // On a card of full size, a long name may cover the right corner.
  canvas.text(x + 1, y, labelOf(card, width === CARD.width ? width - 1 : width - 2), style);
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
  const lines = ART[card.face].smallest ?? [shortFace(card.face), letterOf(card)];
  for (const [row, line] of lines.entries()) canvas.text(x, y + row, fit(line, 2), style);
}

function moreLabel(count: number): string {
  return t('lastCard.terminal.moreCards', { count });
}

export function chipOf(card: Card): string {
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

import { eastAsianWidth } from 'get-east-asian-width';
import { printable } from '../../../core/text.ts';

/** Fast path: ASCII, punctuation, arrows, the heart, and box and block characters are all one cell wide. */
const SINGLE_WIDTH = /^[ -~\u00b7\u2010-\u2027\u2190-\u2193\u2500-\u25f7\u2665]*$/;
/** Joiners, selectors and skin tones make emoji whose width terminals disagree about. */
const AMBIGUOUS_WIDTH = /[\p{Cf}\p{Emoji_Modifier}\p{Variation_Selector}\u1160-\u11ff]/u;
const COMBINING = /[\p{Mn}\p{Me}]/u;

/** Splits text into cells. A wide character is followed by an empty cell, and control characters are replaced. */
export function cellsOf(text: string): string[] {
  if (SINGLE_WIDTH.test(text)) return text.split('');
  const cells: string[] = [];
  for (const character of printable(text)) {
    const code = character.codePointAt(0) ?? 0;
    if (AMBIGUOUS_WIDTH.test(character)) continue;
    if (COMBINING.test(character)) {
      const base = cells.findLastIndex((cell) => cell !== '');
      if (base >= 0) cells[base] += character;
    } else if (eastAsianWidth(code) === 2) cells.push(character, '');
    else cells.push(character);
  }
  return cells;
}

export function widthOf(text: string): number {
  return cellsOf(text).length;
}

/** Truncates to `width` cells, with an ellipsis. */
export function clip(text: string, width: number): string {
  const cells = cellsOf(text);
  if (cells.length <= width) return text;
  const end = cells[width - 1] === '' ? width - 2 : width - 1;
  return `${cells.slice(0, Math.max(0, end)).join('')}…`;
}

/** Truncates or pads to exactly `width` cells. */
export function fit(text: string, width: number): string {
  const clipped = clip(text, width);
  return clipped + ' '.repeat(Math.max(0, width - widthOf(clipped)));
}

/** Padded on the left to at least `width` cells. */
export function alignRight(text: string, width: number): string {
  return ' '.repeat(Math.max(0, width - widthOf(text))) + text;
}

export function wrapText(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(`${last} ${word}`) <= width) lines[lines.length - 1] = `${last} ${word}`;
    else {
      // A word that is longer than a line, such as a link, is broken.
      const cells = cellsOf(word);
      do lines.push(cells.splice(0, width).join(''));
      while (cells.length > 0);
    }
  }
  return lines;
}

import { eastAsianWidth } from 'get-east-asian-width';
import { printable } from '../../engine/text.ts';

/** ASCII, punctuation, arrows, the heart, and box and block characters: nearly all that is drawn, and one cell each. */
const PLAIN = /^[ -~\u00b7\u2010-\u2027\u2190-\u2193\u2500-\u25f7\u2665]*$/;
/** Joiners, selectors and skin tones make emoji whose width terminals disagree about. */
const UNCERTAIN = /[\p{Cf}\p{Emoji_Modifier}\p{Variation_Selector}\u1160-\u11ff]/u;
const COMBINING = /[\p{Mn}\p{Me}]/u;

/** Text as terminal cells. A wide character is followed by an empty cell; a control character never gets through. */
export function cellsOf(text: string): string[] {
  if (PLAIN.test(text)) return text.split('');
  const cells: string[] = [];
  for (const character of printable(text)) {
    const code = character.codePointAt(0) ?? 0;
    if (UNCERTAIN.test(character)) continue;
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

/** Cut to `width` cells, with an ellipsis where anything is lost. */
export function clip(text: string, width: number): string {
  const cells = cellsOf(text);
  if (cells.length <= width) return text;
  const end = cells[width - 1] === '' ? width - 2 : width - 1;
  return `${cells.slice(0, Math.max(0, end)).join('')}…`;
}

/** Exactly `width` cells. */
export function fit(text: string, width: number): string {
  const clipped = clip(text, width);
  return clipped + ' '.repeat(Math.max(0, width - widthOf(clipped)));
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

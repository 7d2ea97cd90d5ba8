import { eastAsianWidth } from 'get-east-asian-width';
import { printable } from '../../../core/text.ts';

/** Fast path: Latin and Cyrillic letters, punctuation, arrows, the heart, and box and block characters are all one cell wide. */
const SINGLE_WIDTH =
  /^[ -~\u00a0-\u00ac\u00ae-\u024f\u0400-\u0482\u2010-\u2027\u202f\u2190-\u2193\u2500-\u25f7\u2665]*$/;
/** Joiners, selectors and skin tones make emoji whose width terminals disagree about. */
const AMBIGUOUS_WIDTH = /[\p{Cf}\p{Emoji_Modifier}\p{Variation_Selector}\u1160-\u11ff]/u;
/** Kana, common ideographs and their punctuation, which need none of the slower tests. */
const DOUBLE_WIDTH = /[\u3000-\u3029\u3041-\u3096\u30a0-\u30ff\u4e00-\u9fff\uff01-\uff60]/g;
const COMBINING = /[\p{Mn}\p{Me}]/u;
/** Chinese and Japanese, which have no spaces between words. */
const UNSPACED = /[\u2e80-\u9fff\uf900-\ufaff\uff00-\uff9f\u{20000}-\u{3ffff}]/u;
/** Closing punctuation, small kana, marks that lengthen or repeat, and no-break spaces. */
const NEVER_FIRST =
  /[!%),.:;?\]}’”…、。〉》」』】〕〗〜・ー々ゝゞヽヾぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ！％），．：；？］｝～\u00a0\u202f]|[\u3099\u309a]/;
/** Opening punctuation, no-break spaces, and a digit, which stays with its counter. */
const NEVER_LAST = /[\d([{‘“〈《「『【〔〖（［｛\u00a0\u202f]/;

/** Splits text into cells. A wide character is followed by an empty cell, and control characters are replaced. */
export function cellsOf(text: string): string[] {
  if (SINGLE_WIDTH.test(text)) return text.split('');
  if (SINGLE_WIDTH.test(text.replace(DOUBLE_WIDTH, ''))) {
    return text.split('').flatMap((character) => (SINGLE_WIDTH.test(character) ? character : [character, '']));
  }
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
  return alignLeft(clip(text, width), width);
}

/** Padded on the right to at least `width` cells. */
export function alignLeft(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** Padded on the left to at least `width` cells. */
export function alignRight(text: string, width: number): string {
  return ' '.repeat(Math.max(0, width - widthOf(text))) + text;
}

/** The width of the widest text. */
export function widestOf(texts: readonly string[]): number {
  return Math.max(0, ...texts.map(widthOf));
}

/** The parts of a word between which a line may break. Only Chinese and Japanese have more than one. */
function piecesOf(word: string): string[] {
  if (!UNSPACED.test(word)) return [word];
  const pieces: string[] = [];
  let previous = '';
  for (const character of word) {
    const isBetweenWords = UNSPACED.test(previous) || UNSPACED.test(character);
    const mayBreak = isBetweenWords && !NEVER_LAST.test(previous) && !NEVER_FIRST.test(character);
    if (mayBreak || pieces.length === 0) pieces.push(character);
    else pieces[pieces.length - 1] += character;
    previous = character;
  }
  return pieces;
}

/** Breaks what is longer than a line, such as a link, but never inside a wide character. */
function breakAnywhere(text: string, width: number): string[] {
  const cells = cellsOf(text);
  const lines: string[] = [];
  do lines.push(cells.splice(0, Math.max(1, cells[width] === '' ? width - 1 : width)).join(''));
  while (cells.length > 0);
  return lines;
}

/** Breaks at ordinary spaces, and between the characters of Chinese and Japanese. */
export function wrapText(text: string, width: number): string[] {
  const lines: string[] = [];
  let used = 0;
  for (const word of text.split(' ')) {
    for (const [index, piece] of piecesOf(word).entries()) {
      const joined = index === 0 ? ` ${piece}` : piece;
      used += widthOf(joined);
      if (lines.length > 0 && used <= width) lines[lines.length - 1] += joined;
      else {
        lines.push(...breakAnywhere(piece, width));
        used = widthOf(lines.at(-1) ?? '');
      }
    }
  }
  return lines;
}

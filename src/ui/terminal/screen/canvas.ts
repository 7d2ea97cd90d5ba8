import { at } from '../../../core/arrays.ts';
import { BACKDROP, dimmed, type Style, TEXT } from './style.ts';
import { cellsOf, clip, widthOf } from './width.ts';

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const BLANK: Style = { fg: TEXT, bg: BACKDROP };

function isComplete(style: Partial<Style>): style is Style {
  return style.fg !== undefined && style.bg !== undefined;
}

/** A grid of character cells. Drawing outside it is clipped. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  /** Row by row. The second cell of a wide character is empty. */
  readonly characters: string[];
  readonly styles: Style[];

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.characters = new Array<string>(width * height).fill(' ');
    this.styles = new Array<Style>(width * height).fill(BLANK);
  }

  /** Keeps the existing background unless the style has one. Returns the column after the text. */
  text(x: number, y: number, text: string, style: Partial<Style> = {}): number {
    const cells = cellsOf(text);
    if (y < 0 || y >= this.height) return x + cells.length;
    // A complete style is stored by reference, so that the differ's cache of escape codes hits.
    let full = isComplete(style) ? style : undefined;
    for (let offset = 0; offset < cells.length; offset++) {
      const cell = at(cells, offset);
      const column = x + offset;
      if (column < 0 || column >= this.width) continue;
      const index = y * this.width + column;
      const bg = style.bg ?? at(this.styles, index).bg;
      if (full?.bg !== bg) full = { fg: TEXT, ...style, bg };
      // Overwriting half of a wide character blanks the other half.
      if (offset === 0 && this.characters[index] === '') this.characters[index - 1] = ' ';
      if (offset === cells.length - 1 && this.characters[index + 1] === '') this.characters[index + 1] = ' ';
      const isCutByEdge = (column === 0 && cell === '') || (column === this.width - 1 && cells[offset + 1] === '');
      this.characters[index] = isCutByEdge ? ' ' : cell;
      this.styles[index] = full;
    }
    return x + cells.length;
  }

  /** Centres text in the columns of `within`, cut to fit. */
  centred(within: Pick<Rect, 'x' | 'width'>, y: number, text: string, style?: Partial<Style>): void {
    const shown = clip(text, within.width);
    this.text(within.x + ((within.width - widthOf(shown)) >> 1), y, shown, style);
  }

  fill({ x, y, width, height }: Rect, style: Partial<Style>): void {
    for (let row = 0; row < height; row++) this.text(x, y + row, ' '.repeat(width), style);
  }

  /** Dims whole rows, as the background of a dialog. */
  dim({ y, height }: Rect): void {
    const faded = new Map<Style, Style>();
    for (let index = y * this.width; index < (y + height) * this.width; index++) {
      const style = at(this.styles, index);
      const dim = faded.get(style) ?? dimmed(style);
      faded.set(style, dim);
      this.styles[index] = dim;
    }
  }

  /** A filled rectangle with a rounded border. */
  box({ x, y, width, height }: Rect, style: Partial<Style>): void {
    const inner = width - 2;
    this.text(x, y, `╭${'─'.repeat(inner)}╮`, style);
    for (let row = 1; row < height - 1; row++) this.text(x, y + row, `│${' '.repeat(inner)}│`, style);
    this.text(x, y + height - 1, `╰${'─'.repeat(inner)}╯`, style);
  }
}

/** A rectangle of at most this size, in the middle of another. */
export function middleOf(outer: Rect, wantedWidth: number, wantedHeight: number): Rect {
  const width = Math.min(wantedWidth, outer.width);
  const height = Math.min(wantedHeight, outer.height);
  return { x: outer.x + ((outer.width - width) >> 1), y: outer.y + ((outer.height - height) >> 1), width, height };
}

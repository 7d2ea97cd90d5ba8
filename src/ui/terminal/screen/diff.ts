import { at } from '../../../core/arrays.ts';
import { type ColourDepth, clearScreen, moveCursor, setStyle } from './ansi.ts';
import type { Canvas } from './canvas.ts';
import type { Style } from './style.ts';

/** Rewriting up to this many unchanged cells takes fewer bytes than a cursor move. */
const MAX_REWRITTEN_CELLS = 4;

/** Computes the output that changes the previous canvas into the next. */
export class Differ {
  readonly #depth: ColourDepth;
  readonly #keys = new WeakMap<Style, string>();
  #shown: Canvas | null = null;
  #style: Style | null = null;

  constructor(depth: ColourDepth) {
    this.#depth = depth;
  }

  /** Forces a full redraw. */
  invalidate(): void {
    this.#shown = null;
  }

  update(canvas: Canvas): string {
    const isSameSize = this.#shown?.width === canvas.width && this.#shown.height === canvas.height;
    const before = isSameSize ? this.#shown : null;
    let output = before ? '' : clearScreen();
    if (!before) this.#style = null;
    // A style change costs more bytes than a cursor move, so cells are written grouped by style.
    for (const cells of this.#changesByStyle(before, canvas)) {
      const style = at(canvas.styles, at(cells, 0));
      output += setStyle(this.#style, style, this.#depth) + this.#write(canvas, cells);
      this.#style = style;
    }
    this.#shown = canvas;
    return output;
  }

  #keyAt({ styles }: Canvas, index: number): string {
    const style = at(styles, index);
    let key = this.#keys.get(style);
    if (key === undefined) {
      key = setStyle(null, style, this.#depth);
      this.#keys.set(style, key);
    }
    return key;
  }

  #changesByStyle(before: Canvas | null, canvas: Canvas): Iterable<number[]> {
    const groups = new Map<string, number[]>();
    let key = '';
    for (let index = 0; index < canvas.characters.length; index++) {
      const character = canvas.characters[index];
      if (canvas.styles[index] !== canvas.styles[index - 1]) key = this.#keyAt(canvas, index);
      if (character === '' || (before && before.characters[index] === character && this.#keyAt(before, index) === key))
        continue;
      const group = groups.get(key);
      if (group) group.push(index);
      else groups.set(key, [index]);
    }
    return groups.values();
  }

  #write(canvas: Canvas, cells: readonly number[]): string {
    const { width, characters } = canvas;
    let output = '';
    let cursor = Number.NEGATIVE_INFINITY;
    for (const index of cells) {
      if (index !== cursor || index % width === 0) output += this.#cursorMove(canvas, cursor, index);
      output += characters[index];
      cursor = index + (characters[index + 1] === '' ? 2 : 1);
    }
    return output;
  }

  /** The shortest output that moves the cursor between two cells. */
  #cursorMove(canvas: Canvas, from: number, to: number): string {
    const column = to % canvas.width;
    const isNear = to - from <= Math.min(column - 1, MAX_REWRITTEN_CELLS);
    if (isNear && this.#hasSameStyle(canvas, from, to)) return canvas.characters.slice(from, to).join('');
    return moveCursor(column, Math.floor(to / canvas.width));
  }

  #hasSameStyle(canvas: Canvas, from: number, to: number): boolean {
    for (let index = from; index < to; index++)
      if (this.#keyAt(canvas, index) !== this.#keyAt(canvas, to)) return false;
    return true;
  }
}

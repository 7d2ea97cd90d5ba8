import { at } from '../../engine/lists.ts';
import { type ColourDepth, clearScreen, moveCursor, setTextColour } from './ansi.ts';
import type { Canvas } from './canvas.ts';
import type { Style } from './style.ts';

/** Writing this many unchanged cells again is shorter than moving the cursor past them. */
const LONGEST_BRIDGE = 4;

/** Turns each canvas into the bytes that change the one before into it. */
export class Differ {
  readonly #depth: ColourDepth;
  readonly #keys = new WeakMap<Style, string>();
  #shown: Canvas | null = null;
  #style: Style | null = null;

  constructor(depth: ColourDepth) {
    this.#depth = depth;
  }

  /** The next frame is drawn whole. */
  forget(): void {
    this.#shown = null;
  }

  update(canvas: Canvas): string {
    const isSameSize = this.#shown?.width === canvas.width && this.#shown.height === canvas.height;
    const before = isSameSize ? this.#shown : null;
    let output = before ? '' : clearScreen();
    if (!before) this.#style = null;
    // A colour costs more bytes than a jump, so all the cells of one style go out together.
    for (const cells of this.#changesByStyle(before, canvas)) {
      const style = at(canvas.styles, at(cells, 0));
      output += setTextColour(this.#style, style, this.#depth) + this.#write(canvas, cells);
      this.#style = style;
    }
    this.#shown = canvas;
    return output;
  }

  #keyAt({ styles }: Canvas, index: number): string {
    const style = at(styles, index);
    let key = this.#keys.get(style);
    if (key === undefined) {
      key = setTextColour(null, style, this.#depth);
      this.#keys.set(style, key);
    }
    return key;
  }

  #changesByStyle(before: Canvas | null, canvas: Canvas): Iterable<number[]> {
    const groups = new Map<string, number[]>();
    for (let index = 0; index < canvas.characters.length; index++) {
      const character = canvas.characters[index];
      const key = this.#keyAt(canvas, index);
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
      const column = index % width;
      const gap = index - cursor;
      if (column === 0 || gap > Math.min(column - 1, LONGEST_BRIDGE) || !this.#isBridge(canvas, cursor, index)) {
        output += moveCursor(column, Math.floor(index / width));
      } else if (gap > 0) output += characters.slice(cursor, index).join('');
      output += characters[index];
      cursor = index + (characters[index + 1] === '' ? 2 : 1);
    }
    return output;
  }

  #isBridge(canvas: Canvas, from: number, to: number): boolean {
    for (let index = from; index < to; index++)
      if (this.#keyAt(canvas, index) !== this.#keyAt(canvas, to)) return false;
    return true;
  }
}

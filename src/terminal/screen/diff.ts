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
      if (index !== cursor || index % width === 0) output += this.#reach(canvas, cursor, index);
      output += characters[index];
      cursor = index + (characters[index + 1] === '' ? 2 : 1);
    }
    return output;
  }

  /** The shortest way for the cursor from one cell to another. */
  #reach(canvas: Canvas, from: number, to: number): string {
    const column = to % canvas.width;
    const isNear = to - from <= Math.min(column - 1, LONGEST_BRIDGE);
    if (isNear && this.#isBridge(canvas, from, to)) return canvas.characters.slice(from, to).join('');
    return moveCursor(column, Math.floor(to / canvas.width));
  }

  #isBridge(canvas: Canvas, from: number, to: number): boolean {
    for (let index = from; index < to; index++)
      if (this.#keyAt(canvas, index) !== this.#keyAt(canvas, to)) return false;
    return true;
  }
}

// Watches one frame being drawn, and reports the text that a reader would not see whole.
import type { Canvas, Rect } from '../../../src/ui/terminal/screen/canvas.ts';

const WORD = /[\p{L}\p{N}]/u;
const CARD = { width: 9, height: 5 };
const BORDER = Symbol('border');

export const squeezed = (text: string) => text.replace(/\s/g, '');

export class Inspector {
  /** What last drew each cell, where that is text or a border that text must keep off. */
  readonly #owners: (string | typeof BORDER | undefined)[][];
  readonly #width: number;
  readonly #problems: string[] = [];
  readonly #wrapped: string[][] = [];
  readonly #covered: [row: number, text: string][] = [];
  #hasNotice = false;
  readonly #mustShow: string[] = [];
  /** Texts that may be cut in this frame. */
  readonly mayCut = new Set<string>();
  readonly #names: RegExp;
  /** Whether what is being drawn is meant to hide what is there. */
  isCovering = false;
  /** All the text in the order of drawing, without spaces, so that a wrapped sentence is in one piece. */
  drawn = '';

  constructor({ width, height }: Canvas, names: readonly string[]) {
    this.#width = width;
    this.#owners = Array.from({ length: height }, () => []);
    this.#names = new RegExp(names.join('|'), 'g');
  }

  text(x: number, y: number, text: string, cells: readonly string[], { isHighlighted = false } = {}) {
    // A notice starts at the left of the title bar, and may hide whole texts of it.
    if (x === 0 && y === 0 && isHighlighted) this.#hasNotice = true;
    const isNotice = this.isCovering || (y === 0 && this.#hasNotice && (x === 0 || text.trim() === ''));
    const isWords = WORD.test(text);
    const row = this.#owners[y];
    if (isWords) this.drawn += squeezed(text);
    if (!isWords && !row?.length) return;
    const owner = isWords ? text.trim() : undefined;
    for (let offset = 0; offset < cells.length; offset++) {
      const column = x + offset;
      const isInk = isWords && cells[offset] !== ' ';
      if (!row || column < 0 || column >= this.#width) {
        if (isInk) this.#problems.push(`off the screen: ${owner}`);
        continue;
      }
      const under = row[column];
      row[column] = isInk ? owner : undefined;
      if (isNotice) {
        if (typeof under === 'string') this.#covered.push([y, under]);
        continue;
      }
      // The logo's cubes get their letters after their own.
      if (text.length === 1 && under?.length === 1) continue;
      if (under === BORDER && isInk) this.#problems.push(`over a border: ${owner}`);
      if (typeof under === 'string') this.#problems.push(`${under} is under: ${text.trim() || 'a blank'}`);
    }
  }

  /** The top edge may hold a title. A card also has labels on its bottom edge and over a corner. */
  box({ x, y, width, height }: Rect) {
    const isCard = height === CARD.height && width <= CARD.width;
    for (const row of this.#owners.slice(y + Number(isCard), y + height)) {
      row[x] = BORDER;
      row[x + width - 1] = BORDER;
    }
    if (!isCard) this.#owners[y + height - 1]?.fill(BORDER, x, x + width);
  }

  /** Forgets rows that are the background of a dialog. */
  dim({ y, height }: Rect) {
    for (const row of this.#owners.slice(y, y + height)) row.length = 0;
  }

  shortened(text: string, shown: string) {
    if (shown.startsWith(text) || this.mayCut.has(text)) return;
    if (/\p{L}{2}/u.test(text.replace(this.#names, ''))) this.#problems.push(`cut to "${shown.trim()}": ${text}`);
  }

  wrapped(lines: string[]) {
    this.#wrapped.push(lines.filter((line) => WORD.test(line)).map(squeezed));
  }

  mustShow(text: string) {
    if (WORD.test(text)) this.#mustShow.push(text);
  }

  /** `scrolls` says that the frame has text that goes on below the window. */
  problems(scrolls: boolean) {
    const isShown = (line: string) => this.drawn.includes(line);
    const whole = this.#wrapped.filter((lines) => lines.every(isShown));
    // A text is also wrapped to measure it, and may then give way to a shorter one that starts alike.
    const partial = this.#wrapped.filter(
      (lines) =>
        !scrolls && lines.length > 1 && isShown(lines[0]) && !whole.some(([first]) => lines[0].startsWith(first)),
    );
    return [
      ...this.#problems,
      ...this.#covered
        .filter(([y, text]) => this.#owners[y].includes(text))
        .map(([, text]) => `partly under a notice: ${text}`),
      ...partial.filter((lines) => !whole.includes(lines)).map((lines) => `lines are missing: ${lines.join(' / ')}`),
      ...this.#mustShow.filter((text) => !isShown(squeezed(text))).map((text) => `nowhere whole: ${text}`),
    ];
  }
}

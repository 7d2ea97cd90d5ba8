import { range } from '../../../core/arrays.ts';
import { type Cell, columnLetter } from '../../../games/colour-match/rules/board.ts';
import { SIDE } from '../../../games/colour-match/rules/options.ts';
import type { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import type { Frame } from '../screen/frame.ts';
import { CONFIRM_KEYS } from '../widgets.ts';

/** These are commands, at least at times, so they name a column only after `/`. */
const COMMAND_LETTERS = 'hnpqrs';

interface Typed {
  readonly column: number;
  /** From 1, or 0 before any digit. */
  readonly row: number;
  readonly isCube: boolean;
  /** The cursor that it left. Any other move of the cursor forgets what was typed. */
  readonly cursor: Cell;
}

/** Moves the cursor as a cell is typed: a letter chooses the column, and digits the row. */
export class TypedCell {
  /** True after `/`, when any letter is a column. */
  awaitsColumn = false;
  readonly #controls: ColourMatchControls;
  #latest: Typed | null = null;

  constructor(controls: ColourMatchControls) {
    this.#controls = controls;
  }

  bind(frame: Frame): void {
    if (this.awaitsColumn) frame.clearBindings();
    // On a narrower wall than the widest, the other letters are mistyped cells.
    for (const column of range(SIDE.max)) {
      const letter = columnLetter(column);
      if (this.awaitsColumn || !COMMAND_LETTERS.includes(letter)) frame.onKey(letter, () => this.#typeColumn(column));
    }
    if (this.awaitsColumn) frame.onKey(['escape', 'enter', 'backspace', '/'], () => (this.awaitsColumn = false));
    else {
      frame.onKey('/', () => (this.awaitsColumn = true));
      for (const digit of range(10)) frame.onKey(String(digit), () => this.#typeDigit(digit));
      // The cursor is not on the cell that was typed, so confirming that must paint nothing.
      if (this.#typed?.isCube === false) frame.onKey(CONFIRM_KEYS, () => (this.#latest = null));
    }
  }

  get #typed(): Typed | null {
    return this.#latest?.cursor === this.#controls.cursor ? this.#latest : null;
  }

  #typeColumn(column: number): void {
    const controls = this.#controls;
    const { row } = controls.cursor;
    const isCube = controls.selectNamed({ column, row: 0 });
    if (isCube) controls.selectNear({ column, row });
    this.awaitsColumn = false;
    this.#latest = { column, row: 0, isCube, cursor: controls.cursor };
  }

  #typeDigit(digit: number): void {
    const controls = this.#controls;
    const column = this.#typed?.column ?? controls.cursor.column;
    const longer = 10 * (this.#typed?.row ?? 0) + digit;
    const row = longer <= controls.board.height || digit === 0 ? longer : digit;
    const isCube = controls.selectNamed({ column, row: row - 1 });
    this.#latest = { column, row: isCube ? row : 0, isCube, cursor: controls.cursor };
  }
}

import { range } from '../../../core/arrays.ts';
import { columnLetter } from '../../../games/colour-match/rules/board.ts';
import type { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import type { Frame } from '../screen/frame.ts';

/** These are commands, at least at times, so they name a column only after `/`. */
const COMMAND_LETTERS = 'hnpqrs';

/** Moves the cursor as a cell is typed: a letter chooses the column, and digits the row. */
export class TypedCell {
  /** True after `/`, when any letter is a column. */
  awaitsColumn = false;
  readonly #controls: ColourMatchControls;
  /** The row typed so far, with the cursor that it gave. Any other move of the cursor starts a new number. */
  #typed: { row: number; cursor: object } | null = null;

  constructor(controls: ColourMatchControls) {
    this.#controls = controls;
  }

  bind(frame: Frame): void {
    const controls = this.#controls;
    if (this.awaitsColumn) frame.clearBindings();
    for (const column of range(controls.board.width)) {
      const letter = columnLetter(column);
      if (!this.awaitsColumn && COMMAND_LETTERS.includes(letter)) continue;
      frame.onKey(letter, () => {
        this.awaitsColumn = false;
        controls.selectNear({ ...controls.cursor, column });
      });
    }
    if (this.awaitsColumn) frame.onKey(['escape', 'enter', 'backspace', '/'], () => (this.awaitsColumn = false));
    else {
      frame.onKey('/', () => (this.awaitsColumn = true));
      for (const digit of range(10)) frame.onKey(String(digit), () => this.#typeDigit(digit));
    }
  }

  #typeDigit(digit: number): void {
    const controls = this.#controls;
    const longer = this.#typed?.cursor === controls.cursor ? 10 * this.#typed.row + digit : 0;
    const row = longer > 0 && longer <= controls.board.height ? longer : digit;
    if (row < 1 || row > controls.board.height) return;
    controls.selectNear({ ...controls.cursor, row: row - 1 });
    this.#typed = { row, cursor: controls.cursor };
  }
}

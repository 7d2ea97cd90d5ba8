import { at, clamp, range } from '../../../core/arrays.ts';
import { colouredCubes, colourName } from '../../../games/colour-match/describe.ts';
import type { ColourMatch } from '../../../games/colour-match/game.ts';
import {
  type Board,
  type Cell,
  cellAt,
  formatCell,
  indexOf,
  LETTERS,
  parseBoard,
} from '../../../games/colour-match/rules/board.ts';

import { canMatch } from '../../../games/colour-match/rules/groups.ts';
import type { Move } from '../../../games/colour-match/rules/moves.ts';
import { type Effect, effectOf } from '../../../games/colour-match/rules/rules.ts';
import type { ColourMatchEvent } from '../../../games/colour-match/rules/state.ts';
import { t } from '../../../messages/translator.ts';
import type { Clock, Table } from '../../../session/table.ts';
import { Controls } from '../controls.ts';

export class ColourMatchControls extends Controls<ColourMatch> {
  cursor: Cell;
  board: Board;
  /** Whether any cube could be painted into a match. */
  hasMatch = true;

  constructor(table: Table<ColourMatch>, clock: Clock) {
    super(table, clock);
    this.board = parseBoard(this.view.board);
    this.cursor = { column: (this.board.width - 1) >> 1, row: (this.board.height - 1) >> 1 };
    this.update([]);
  }

  get againLabel(): string {
    return t('colourMatch.restart');
  }

  get isPlaying(): boolean {
    return this.snapshot.legal.length > 0;
  }

  /** What a move would do, by default on the selected cube. */
  preview(kind: Move['kind'], cell = this.cursor): Effect {
    return effectOf(this.board, LETTERS.indexOf(this.view.next), this.view.options.connect, { kind, ...cell });
  }

  /** The preview as text: "5 cubes, +100". */
  describePreview(kind: Move['kind'], cell = this.cursor): string {
    const { group, points, colour } = this.preview(kind, cell);
    if (points === 0) return t('colourMatch.preview.miss');
    return kind === 'power'
      ? t('colourMatch.preview.power', { cubes: colouredCubes(group.length, LETTERS.charAt(colour)), points })
      : t('colourMatch.preview.paint', { count: group.length, points });
  }

  /** What has just happened; at the start, what to do. */
  get latest(): string {
    return this.log.at(-1) ?? t('colourMatch.howToStart');
  }

  /** What the player needs to know before moving, if anything. */
  get warning(): string | null {
    if (this.hasMatch || !this.isPlaying) return null;
    return t('colourMatch.noMatch', { colour: colourName(this.view.next), hasPower: this.view.power });
  }

  get tips(): Record<string, string | false> {
    if (!this.isPlaying) return {};
    return {
      paint: t('colourMatch.tip.paint'),
      groups: t('colourMatch.tip.groups'),
      power: this.view.power && t('colourMatch.tip.power'),
    };
  }

  isSelected(cell: Cell): boolean {
    return formatCell(cell) === formatCell(this.cursor);
  }

  select(cell: Cell): void {
    this.selectMove(cell);
    this.setFeedback(null);
  }

  selectCube(index: number): void {
    this.select(cellAt(this.board, index));
  }

  moveCursor(columns: number, rows: number): void {
    const { width, height } = this.board;
    this.select({
      column: clamp(this.cursor.column + columns, 0, width - 1),
      row: clamp(this.cursor.row + rows, 0, height - 1),
    });
  }

  /** For a finger, which cannot hover: the first tap selects and previews, the second paints. */
  tap(cell: Cell): void {
    if (this.isSelected(cell)) this.make('paint');
    else this.select(cell);
  }

  make(kind: Move['kind']): void {
    if (this.isPlaying) void this.send({ kind, ...this.cursor });
  }

  protected update(events: readonly ColourMatchEvent[]): void {
    const { board, next, options } = this.view;
    this.board = parseBoard(board);
    this.hasMatch = canMatch(this.board, LETTERS.indexOf(next), options.connect);
    for (const event of events) if ('cell' in event) this.selectMove(event.cell);
  }

  protected selectMove({ column, row }: Cell): void {
    this.cursor = { column, row };
  }
}

/** For each cube of a board, how many rows it has fallen since `cleared` went. New cubes come from above the top. */
export function fallsOf(board: Board, cleared: readonly Cell[]): number[] {
  const gone = new Set(cleared.map((cell) => indexOf(board, cell)));
  return range(board.width).flatMap((column) => {
    const rows = range(board.height);
    const kept = rows.filter((row) => !gone.has(indexOf(board, { column, row })));
    return rows.map((row) => (row < kept.length ? at(kept, row) - row : board.height - kept.length));
  });
}

import {
  type Board,
  type Cell,
  cellAt,
  colourName,
  formatCell,
  LETTERS,
  parseBoard,
} from '../../colour-match/board.ts';
import type { ColourMatchEvent } from '../../colour-match/events.ts';
import type { ColourMatch } from '../../colour-match/game.ts';
import { canMatch } from '../../colour-match/groups.ts';
import type { Move } from '../../colour-match/moves.ts';
import { type Effect, effectOf } from '../../colour-match/rules.ts';
import { clamp } from '../../engine/lists.ts';
import { counted, grouped } from '../../engine/text.ts';
import type { Clock } from '../../table/clock.ts';
import type { Table } from '../../table/table.ts';
import { Controls } from '../controls.ts';

export class PuzzleControls extends Controls<ColourMatch> {
  readonly againLabel = 'Restart';
  cursor: Cell;
  board: Board;
  /** Whether any cube could be painted into a match. */
  hasMatch = true;

  constructor(table: Table<ColourMatch>, clock: Clock) {
    super(table, clock);
    this.board = parseBoard(this.view.board);
    this.cursor = { column: (this.board.width - 1) >> 1, row: (this.board.height - 1) >> 1 };
    this.follow([]);
  }

  get isPlaying(): boolean {
    return this.snapshot.legal.length > 0;
  }

  /** What a move would do, by default on the selected cube. */
  preview(kind: Move['kind'], cell = this.cursor): Effect {
    return effectOf(this.board, LETTERS.indexOf(this.view.next), this.view.options.connect, { kind, ...cell });
  }

  /** The same in words: "5 cubes, +100". */
  describePreview(kind: Move['kind'], cell = this.cursor): string {
    const { group, points, colour } = this.preview(kind, cell);
    if (points === 0) return 'a miss';
    return `${counted(group.length, kind === 'power' ? `${colourName(LETTERS.charAt(colour))} cube` : 'cube')}, +${grouped(points)}`;
  }

  /** What has just happened; at the start, what to do. */
  get latest(): string {
    return this.log.at(-1) ?? 'Paint a cube to make a group of three or more.';
  }

  /** What the player needs to know before moving, if anything. */
  get warning(): string | null {
    if (this.hasMatch || !this.isPlaying) return null;
    const way = this.view.power ? 'Use the Power Cube, or give a life.' : 'Any paint costs a life.';
    return `No match for ${colourName(this.view.next)}. ${way}`;
  }

  get tips(): Record<string, string | false> {
    if (!this.isPlaying) return {};
    return {
      paint: 'Paint one cube in the Next Colour, to join three or more of that colour.',
      groups: 'Big groups score far more: three cubes give 30, and ten give 450.',
      power: this.view.power && 'Once a game, the Power Cube clears every cube of one colour.',
    };
  }

  isSelected(cell: Cell): boolean {
    return formatCell(cell) === formatCell(this.cursor);
  }

  select(cell: Cell): void {
    this.pointAt(cell);
    this.say(null);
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

  protected follow(news: readonly ColourMatchEvent[]): void {
    const { board, next, options } = this.view;
    this.board = parseBoard(board);
    this.hasMatch = canMatch(this.board, LETTERS.indexOf(next), options.connect);
    for (const event of news) if ('cell' in event) this.pointAt(event.cell);
  }

  protected pointAt({ column, row }: Cell): void {
    this.cursor = { column, row };
  }
}

import { at, clamp, maxBy, range } from '../../../core/arrays.ts';
import { seatName } from '../../../core/perspective.ts';
import { colouredCubes, colourName } from '../../../games/colour-match/describe.ts';
import type { ColourMatch } from '../../../games/colour-match/game.ts';
import {
  type Board,
  type Cell,
  cellAt,
  EMPTY,
  formatCell,
  indexOf,
  isColour,
  LETTERS,
  parseBoard,
  STONE,
} from '../../../games/colour-match/rules/board.ts';
import { canMatch } from '../../../games/colour-match/rules/groups.ts';
import { type Move, moveBy, parseMove } from '../../../games/colour-match/rules/moves.ts';
import { type Effect, effectOf } from '../../../games/colour-match/rules/rules.ts';
import type { ColourMatchEvent, SeatState } from '../../../games/colour-match/rules/state.ts';
import { format, t } from '../../../messages/translator.ts';
import type { Clock, Snapshot, Table } from '../../../session/table.ts';
import { Controls } from '../controls.ts';
import { type Fall, fallsOf } from './falls.ts';

export class ColourMatchControls extends Controls<ColourMatch> {
  cursor: Cell;
  board: Board;
  /** How the cubes came to their cells, if the last update cleared any. */
  falls: readonly Fall[] = [];
  /** Whether any cube could be painted into a match. */
  hasMatch = true;

  constructor(table: Table<ColourMatch>, clock: Clock) {
    super(table, clock);
    this.board = parseBoard(this.view.board);
    this.cursor = { column: (this.board.width - 1) >> 1, row: (this.board.height - 1) >> 1 };
    this.update([], this.snapshot);
    this.#goToMatch();
  }

  get againLabel(): string {
    return t('colourMatch.restart');
  }

  /** Whether it is the turn of a person at this device. */
  get isPlaying(): boolean {
    return this.snapshot.legal.length > 0;
  }

  get isDuel(): boolean {
    return this.view.seats.length > 1;
  }

  /** The lives, moves and Power Cube of the player at the screen, or else of the one on turn. */
  get player(): SeatState {
    return at(this.view.seats, this.snapshot.seat ?? this.view.turn ?? 0);
  }

  /** In a review, the cube of the move that was made instead of the better one. */
  get playedCell(): Cell | null {
    return this.feedback?.played ? parseMove(this.feedback.played) : null;
  }

  contentAt(cell: Cell): number {
    return at(this.board.cubes, indexOf(this.board, cell));
  }

  /** What a move would do, by default on the selected cube. */
  preview(kind: Move['kind'], cell = this.cursor): Effect {
    const next = LETTERS.indexOf(this.view.next);
    if (!isColour(this.contentAt(cell))) return { colour: next, group: [], points: 0 };
    return effectOf(this.board, next, this.view.options.connect, { ...cell, kind });
  }

  /** The cubes to mark as those that a move on the selected one would clear. */
  markedGroup(kind: Move['kind']): readonly number[] {
    const { group, points } = this.preview(kind);
    return points > 0 && (this.isPlaying || this.hintedMove) ? group : [];
  }

  /** The preview as text: "5 cubes, +100". */
  describePreview(kind: Move['kind'], cell = this.cursor): string {
    const { group, points, colour } = this.preview(kind, cell);
    if (group.length === 0) return t('colourMatch.preview.noCube', { isStone: this.contentAt(cell) === STONE });
    if (points === 0) return t('colourMatch.preview.miss');
    return kind === 'power'
      ? t('colourMatch.preview.power', { cubes: colouredCubes(group.length, LETTERS.charAt(colour)), points })
      : t('colourMatch.preview.paint', { count: group.length, points });
  }

  /** What has just happened; at the start, what to do. In a duel it also says whose turn it is. */
  get latest(): string {
    const { goal, turn, perspective, ownSeats } = this.snapshot;
    const last = this.log.at(-1);
    const start = ownSeats.length > 0 ? t('colourMatch.howToStart') : t('colourMatch.noMoveYet');
    if (!this.isDuel || turn === null) return last ?? (goal?.level ? format(goal.level.intro) : start);
    const you = ownSeats.length === 1 && ownSeats.includes(turn);
    const whose = t('colourMatch.whoseTurn', { you, name: seatName(perspective.names, turn) });
    return t('colourMatch.afterMove', { last: last ?? start, whose });
  }

  /** What the player needs to know before moving, if anything. */
  get warning(): string | null {
    if (this.hasMatch || !this.isPlaying) return null;
    const { power, lives } = this.player;
    const colour = colourName(this.view.next);
    if (this.snapshot.goal?.level && lives === 1 && !power) return t('levels.noMatch', { colour });
    return t('colourMatch.noMatch', { colour, hasPower: power });
  }

  /** A level has a line of its own instead. */
  get tips(): Record<string, string | false> {
    if (!this.isPlaying || this.snapshot.goal?.level) return {};
    return {
      paint: t('colourMatch.tip.paint'),
      groups: t('colourMatch.tip.groups'),
      power: this.player.power && t('colourMatch.tip.power'),
    };
  }

  isSelected(cell: Cell): boolean {
    return formatCell(cell) === formatCell(this.cursor);
  }

  /** An empty cell cannot be selected. */
  select(cell: Cell): void {
    if (this.isPlaying && !this.isSelected(cell)) this.endInputGuard();
    if (this.contentAt(cell) !== EMPTY) this.selectMove(cell);
    this.setFeedback(null);
  }

  /** Selects a cell that the player has named. Returns false, and says why, if there is no cube there. */
  selectNamed(cell: Cell): boolean {
    const { width, height } = this.board;
    const names = { cell: formatCell(cell), corner: formatCell({ column: width - 1, row: height - 1 }) };
    const isOnBoard = cell.column < width && cell.row >= 0 && cell.row < height;
    const hasCube = isOnBoard && this.contentAt(cell) !== EMPTY;
    if (hasCube) this.select(cell);
    else {
      const text = isOnBoard ? t('colourMatch.refusal.emptyCell', names) : t('colourMatch.refusal.offBoard', names);
      this.setFeedback({ text, tone: 'refusal' });
    }
    return hasCube;
  }

  /** Selects a cell, or the top of its column if it is empty. */
  selectNear({ column, row }: Cell): void {
    const target = { column: clamp(column, 0, this.board.width - 1), row: clamp(row, 0, this.board.height - 1) };
    while (target.row > 0 && this.contentAt(target) === EMPTY) target.row--;
    this.select(target);
  }

  moveCursor(columns: number, rows: number): void {
    this.selectNear({ column: this.cursor.column + columns, row: this.cursor.row + rows });
  }

  /** For a finger, which cannot hover: the first tap selects and previews, the second paints. */
  tap(cell: Cell): void {
    if (this.isSelected(cell)) this.make('paint');
    else this.select(cell);
  }

  moveAt(kind: Move['kind'], cell: Cell): Move {
    return moveBy(this.view.options, this.snapshot.seat ?? 0, kind, cell);
  }

  make(kind: Move['kind']): void {
    if (this.isPlaying && (this.acceptsInput || !this.#isShared)) void this.send(this.moveAt(kind, this.cursor));
  }

  protected update(events: readonly ColourMatchEvent[], previous: Snapshot<ColourMatch>): void {
    const { board, next, options } = this.view;
    const before = this.board;
    this.board = parseBoard(board);
    this.hasMatch = canMatch(this.board, LETTERS.indexOf(next), options.connect);
    const [last, ...earlier] = events.filter((event) => event.kind !== 'ended').reverse();
    const isOneClear = last?.kind === 'cleared' && earlier.length === 0;
    this.falls = isOneClear ? fallsOf(before, this.board, [...last.cells, ...(last.stones ?? [])]) : [];
    if (last) this.selectMove(last.cell);
    const isNewTurn = this.isDuel && this.isPlaying && this.snapshot.position !== previous.position;
    // The cursor is where the other player moved, which is seldom a match.
    if (isNewTurn) this.#goToMatch();
    // The second half of a double press must not make the next person's move.
    if (isNewTurn && this.#isShared) this.startInputGuard();
    if (this.contentAt(this.cursor) === EMPTY) this.#goToNearest((cell) => this.contentAt(cell) !== EMPTY);
  }

  protected selectMove({ column, row }: Cell): void {
    this.cursor = { column, row };
  }

  get #isShared(): boolean {
    return this.snapshot.ownSeats.length > 1;
  }

  /** The nearest match and not the best, which would be a hint. */
  #goToMatch(): void {
    this.#goToNearest((cell) => this.preview('paint', cell).points > 0);
  }

  #goToNearest(isWanted: (cell: Cell) => boolean): void {
    const { board, cursor } = this;
    const cells = range(board.cubes.length)
      .map((index) => cellAt(board, index))
      .filter(isWanted);
    const nearness = ({ column, row }: Cell): number => -Math.hypot(column - cursor.column, row - cursor.row);
    if (cells.length > 0) this.cursor = maxBy(cells, nearness);
  }
}

import type { GameTypes } from '../../core/game.ts';
import type { Message } from '../../core/message.ts';
import type { Clock, Table } from '../../session/table.ts';
import type { Save } from '../../storage/saves.ts';
import type { Controls } from '../shared/controls.ts';
import type { Rect } from './screen/canvas.ts';
import type { Frame } from './screen/frame.ts';

/** The game-specific part of the play screen. `playScene` adds the title bar, the key bar and the dialogs. */
export interface GameScreen {
  readonly controls: Controls;
  /** Added to the title bar, the most needed last. */
  details(): string[];
  draw(frame: Frame, area: Rect): void;
  /** Cancels the screen's timers. */
  close?(): void;
  /** Whether a dialog of the game is open, which delays the end screen. */
  hasOpenDialog(): boolean;
  /** Draws the result panel, and returns the rows left free at its bottom: `footerRows` of its inner width. */
  drawResult(frame: Frame, area: Rect, footerRows: (width: number) => number): Rect;
}

/** The game-specific part of `--plain`. */
export interface PlainGame {
  /** Example moves for the help text, as they are typed. */
  readonly examples: readonly string[];
  /** The lines printed before the choices. */
  describePosition(): string[];
  /** Lines for the start of a prompt that are printed only once in a game. */
  explanations?(): string[];
  /** A choice makes its moves in order. Each is read after the one before has been made. */
  choices(): { readonly moves: Iterable<string>; readonly label: string }[];
  /** Converts a typed line to one or more moves in notation. */
  toNotation(typed: string): string[];
  /** Extra lines printed after the events' sentences. */
  describeDetails(events: readonly object[]): string[];
}

/** How the command line declares a game's command. */
interface GameCommand {
  readonly aliases: readonly string[];
  readonly summary: Message;
  readonly description: Message;
  /** The command opens the browser where there is a display, and takes `--terminal`. */
  readonly prefersBrowser?: boolean;
  /** The command takes `--daily` and `--level`. */
  readonly hasDailyAndLevels?: boolean;
}

/** The detail shown beside each of a game's menu items. */
interface GameMenu {
  readonly newGame: Message;
  readonly setup: Message;
  /** If set, the menu has an item that opens the game in the browser, where there is a display. */
  readonly browser?: Message;
}

/** All that the terminal front end and the command line need from one game. */
export interface TerminalGame<T extends GameTypes = GameTypes> {
  readonly command: GameCommand;
  readonly menu: GameMenu;
  screen(table: Table<T>, clock: Clock, redraw: () => void): GameScreen;
  plain(table: Table<T>, clock: Clock): PlainGame;
  /** A position in plain text, with the move that was made and the better one marked. */
  reviewLines?(view: T['view'], played: string, better: string): string[];
  /** Lines to share after a game that do not spoil it, if this save has any. */
  sharedResult?(save: Save): string[] | null;
}

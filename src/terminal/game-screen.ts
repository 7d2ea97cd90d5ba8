import type { Controls } from '../controls/controls.ts';
import type { Rect } from './screen/canvas.ts';
import type { Frame } from './screen/frame.ts';

/** The part of a full screen that belongs to one game. The scene round it adds the title, the keys and the dialogs. */
export interface GameScreen {
  readonly controls: Controls;
  /** Added to the title bar. */
  detail(): string;
  draw(frame: Frame, area: Rect): void;
  /** Whether it has something open that comes before the end screen. */
  isBusy(): boolean;
  /** Draws the result in a panel, and returns the `spareRows` rows that it leaves at the bottom. */
  drawResult(frame: Frame, area: Rect, spareRows: number): Rect;
}

/** One game in lines of text. */
export interface PlainGame {
  /** Moves as they can be typed. */
  readonly examples: string;
  /** What the player has to know before choosing. */
  situation(): string[];
  choices(): { readonly move: string; readonly label: string }[];
  /** The move in notation that a typed line stands for. */
  complete(typed: string): string;
  /** Lines to add to the sentences of some events. */
  remarks(news: readonly object[]): string[];
}

// What each game supplies to the browser app.

import type { ComponentChildren, JSX } from 'preact';
import type { GameTypes } from '../../../core/game.ts';
import type { Message, Phrase } from '../../../core/message.ts';
import type { Clock, Table } from '../../../session/table.ts';
import type { Save } from '../../../storage/saves.ts';
import type { Controls } from '../../shared/controls.ts';
import type { Sound } from './effects.ts';

export interface WebGame<T extends GameTypes = GameTypes> {
  readonly tile: HomeTile;
  /** A dynamic import, so that the home screen does not download the game's screen. */
  load(): Promise<{ ui: GameUi<T> }>;
}

/** The game's tile on the home screen. */
export interface HomeTile {
  readonly blurb: Message;
  Art(): JSX.Element;
}

/** An entry of the key bar. */
export type KeyHint = readonly [key: Phrase, label: Message];

/** The game-specific part of the play screen. `PlayScreen` adds the bars, the dialogs and the end screen's buttons. */
export interface GameUi<T extends GameTypes = GameTypes, GameControls extends Controls<T> = Controls<T>> {
  readonly keys: readonly KeyHint[];
  controls(table: Table<T>, clock: Clock): GameControls;
  /** The board must place `tip` where it does not cover what the tip refers to. */
  Board(props: { controls: GameControls; tip: ComponentChildren }): JSX.Element;
  /** The end screen. `children` are its buttons. */
  Result(props: { controls: GameControls; children: ComponentChildren }): JSX.Element | null;
  soundOf(event: T['event'], controls: GameControls): Sound | null;
  /** Lines of text for the Share dialog that do not spoil the game, if this save has any. */
  sharedResult?(save: Save): string[] | null;
}

import type { ComponentChildren, JSX } from 'preact';
import type { Controls } from '../../controls/controls.ts';
import type { GameTypes } from '../../engine/game.ts';
import type { Clock } from '../../table/clock.ts';
import type { Table } from '../../table/table.ts';
import type { Sound } from '../platform/sound.ts';

/** A key as it is shown, and what it does. */
export type KeyHint = readonly [key: string, label: string];

/** The part of the app that belongs to one game. The screen round it adds the bar, the dialogs and the buttons. */
export interface WebGame<T extends GameTypes = GameTypes, Own extends Controls<T> = Controls<T>> {
  readonly keys: readonly KeyHint[];
  controls(table: Table<T>, clock: Clock): Own;
  /** `tip` is a newcomer's tip, to be put where it hides nothing that it speaks of. */
  Board(props: { controls: Own; tip: ComponentChildren }): JSX.Element;
  /** The end screen, round the buttons that it is given. */
  Result(props: { controls: Own; children: ComponentChildren }): JSX.Element | null;
  soundOf(event: T['event'], controls: Own): Sound | null;
}

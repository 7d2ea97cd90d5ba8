import type { Hint } from '../coach/thinker.ts';
import type { Game, GameTypes, Voice } from '../engine/game.ts';
import type { GameRecord } from '../engine/record.ts';
import type { Seat } from '../engine/seats.ts';

/** How many events a snapshot's log looks back. */
export const LOG_LENGTH = 30;

export interface SeatStatus extends Seat {
  /** Set for a person who is not connected, and again once a computer moves for them. */
  readonly absence?: 'away' | 'stood-in';
}

/** What a table waits for before it goes on. `proceed` ends the wait. */
export type Wait =
  /** The hand is covered until this person has the device. */
  | { readonly for: 'handover'; readonly seat: number }
  /** People are reading the scores between rounds. */
  | { readonly for: 'next-round' }
  /** A person is asked whether to move out of turn. */
  | { readonly for: 'race' };

/** All that a screen is given. */
export interface Snapshot<T extends GameTypes = GameTypes> {
  readonly seats: readonly SeatStatus[];
  /** Whose view this is; null for a spectator and under the cover. */
  readonly seat: number | null;
  /** The seats that are played from this device. */
  readonly ownSeats: readonly number[];
  readonly voice: Voice;
  readonly view: T['view'];
  /** The moves that may be made from this device, in notation. */
  readonly legal: readonly string[];
  /** Null once the game is over. */
  readonly turn: number | null;
  /** How many moves have been made. */
  readonly position: number;
  /** The latest events, oldest first. */
  readonly log: readonly T['event'][];
  /** The whole game, once it is over. Until then its seed is a secret. */
  readonly record: GameRecord | null;
  readonly wait?: Wait;
  /** Whether a computer may be about to move. */
  readonly busy?: boolean;
  /** The delay before a computer's move, where this device may set it. */
  readonly pace?: number;
  /** When the turn timer runs out, by this device's clock. */
  readonly deadline?: number;
  readonly assisted?: boolean;
  readonly canUndo?: boolean;
  readonly canRedo?: boolean;
  readonly canHint?: boolean;
}

/** A game as its screens know it, whether it runs here, on a server or out of a record. */
export interface Table<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly snapshot: Snapshot<T>;
  /** The listener is called with each new snapshot's events: none where the position jumped or stood still. */
  subscribe(listener: (news: readonly T['event'][]) => void): () => void;
  /** Rejects with a HueboxError that says why a move is refused. */
  move(text: string): Promise<void>;
  close(): void;

  // What follows is offered only where the snapshot says so.
  proceed?(): void;
  /** Keeps the computers still while a person reads something. */
  setPaused?(paused: boolean): void;
  setPace?(pace: number): void;
  undo?(): void;
  redo?(): void;
  /** Null where the game moved on while the hint was being found. */
  hint?(): Promise<Hint | null>;
}

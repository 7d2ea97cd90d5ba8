import type { Game, GameTypes } from '../core/game.ts';
import type { Message } from '../core/message.ts';
import type { Perspective } from '../core/perspective.ts';
import type { GameRecord } from '../core/record.ts';
import type { Seat } from '../core/seats.ts';
import type { Hint } from './task-runner.ts';

/** The most events in a snapshot's log. */
export const LOG_LENGTH = 30;

/** How many faces a player in a room can choose from. */
export const FACE_COUNT = 12;

export type Cancel = () => void;

/** The time source of tables and screens. It is injected so that tests can control it. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  after(delay: number, action: () => void): Cancel;
}

export interface SeatStatus extends Seat {
  /** Set for a person who is not connected, and again once a computer moves for them. */
  readonly absence?: 'away' | 'stood-in';
  /** In a room: the number of the person's face, and what they have just said. */
  readonly face?: number;
  readonly reaction?: string;
}

/** What a table waits for before it continues. `proceed` ends the wait. */
export type Wait =
  /** The hand is covered until this person has the device. */
  | { readonly for: 'handover'; readonly seat: number }
  /** This person's last move showed them cards, so their hand stays up until they pass the device on. */
  | { readonly for: 'pass-device'; readonly seat: number }
  /** People are reading the scores between rounds. */
  | { readonly for: 'next-round' }
  /** A person is asked whether to move out of turn. */
  | { readonly for: 'race' };

/** What a player who is alone aims at. */
export interface Goal {
  /** A score. It is absent until it has been worked out. */
  readonly par?: number;
  /** A friend's score on the same daily puzzle. The name may be empty. */
  readonly challenge?: { readonly name: string; readonly score: number };
  /** Whether the game has just ended with the best score so far. */
  readonly isRecord?: boolean;
  /** In a level the aim is to clear the wall. Its par counts moves, and `intro` is the line that it opens with. */
  readonly level?: { readonly par: number; readonly intro: Message };
}

/** Everything that a screen draws from. */
export interface Snapshot<T extends GameTypes = GameTypes> {
  readonly seats: readonly SeatStatus[];
  /** Whose view this is; null for a spectator, and at a shared device between one person's turn and the next's show. */
  readonly seat: number | null;
  /** The seats that are played from this device. */
  readonly ownSeats: readonly number[];
  readonly perspective: Perspective;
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
  /** In a room, between rounds: the seats that the next deal waits for. */
  readonly waitingFor?: readonly number[];
  /** Whether a computer may be about to move. */
  readonly busy?: boolean;
  /** The delay before a computer's move, where this device may set it. */
  readonly pace?: number;
  /** When the turn timer runs out, by this device's clock. */
  readonly deadline?: number;
  readonly goal?: Goal;
  readonly assisted?: boolean;
  /** Whether the game will enter the high scores, unless a hint or an undo is used. */
  readonly isRanked?: boolean;
  readonly canUndo?: boolean;
  readonly canRedo?: boolean;
  readonly canHint?: boolean;
  /** Whether the people here are out of the round, and may have the computers finish it at once. */
  readonly canSkip?: boolean;
}

/** What screens use to play or show a game, whether it is local, remote or a replay. */
export interface Table<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly snapshot: Snapshot<T>;
  /** The listener is called with each new snapshot's events: none if the position jumped or did not change. */
  subscribe(listener: (events: readonly T['event'][]) => void): () => void;
  /** Rejects with a HueboxError that says why a move is refused. */
  move(text: string): Promise<void>;
  close(): void;

  // The rest are available only when the snapshot says so.
  proceed?(): void;
  /** Pauses the computers while a person reads something. */
  setPaused?(paused: boolean): void;
  setPace?(pace: number): void;
  undo?(): void;
  redo?(): void;
  skip?(): void;
  /** Null where the game moved on while the hint was being found. */
  hint?(): Promise<Hint | null>;
}

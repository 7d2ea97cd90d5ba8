// What a client and a room server say to each other. docs/protocol.md describes it for other programs.
import type { Level } from '../engine/bot.ts';
import { HueboxError } from '../engine/errors.ts';
import type { Options } from '../engine/options.ts';
import type { GameRecord } from '../engine/record.ts';
import type { SeatStatus } from '../table/table.ts';

export const PROTOCOL = 1;
export const SOCKET_PATH = '/socket.io/';
/** The game that a room plays unless it is told another. */
export const ROOM_GAME = 'last-card';
/** What the others call somebody who has given no name. */
export const UNNAMED = 'Player';

/** The milliseconds that a turn may be given. */
export const TIMER = { min: 1000, max: 600_000 } as const;
export const TOKEN_LENGTH = { min: 26, max: 100 } as const;

export const REACTIONS = ['nice', 'ouch', 'haha', 'wow', 'hurry', 'thanks'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** What the host chooses besides the seats. */
export interface Terms {
  readonly options: Options;
  /** Milliseconds before a computer's move. */
  readonly pace: number;
  /** Milliseconds for a turn; 0 is no timer. */
  readonly timer: number;
}

/** Each request by its event's name. All are answered with a `Reply`. */
export interface Requests {
  create: { token: string; name: string; game?: string } & Partial<Terms>;
  enter: { code: string; token: string; name?: string; spectate?: boolean };
  rename: { name: string };
  sit: { seat: number | null };
  arrange: Partial<Terms>;
  computer: { seat: number; bot: Level };
  remove: { member: number };
  start: { gameNumber: number };
  lobby: { gameNumber: number };
  move: { id: string; gameNumber: number; position: number; move: string };
  ready: { gameNumber: number; position: number };
  react: { reaction: Reaction };
  record: { gameNumber: number };
  leave: object;
}

export type RequestName = keyof Requests;

export type RefusalCode =
  'bad-request' | 'refused' | 'stale' | 'no-room' | 'unreadable' | 'stranger' | 'removed' | 'too-many' | 'unavailable';

export interface Objection {
  readonly error: RefusalCode;
  readonly message: string;
}

export interface Answer {
  /** To `create` and `enter`. */
  readonly code?: string;
  /** With it, to a client on the server's own machine: the server's address for other devices. */
  readonly lan?: string;
  /** To `record`. */
  readonly record?: GameRecord;
}

export type Reply = ({ readonly ok: true } & Answer) | ({ readonly ok: false } & Objection);

/** An objection as an error, on either side of the wire. */
export class Refusal extends HueboxError {
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}

export interface RoomSeat extends SeatStatus {
  /** Absent for a computer. */
  readonly member?: number;
}

export interface RoomView extends Terms {
  readonly code: string;
  readonly game: string;
  readonly stage: 'lobby' | 'playing' | 'over';
  /** How many games have been started here. */
  readonly gameNumber: number;
  readonly you: number;
  readonly host: number | null;
  readonly seats: readonly RoomSeat[];
  readonly spectators: readonly { readonly member: number; readonly name: string }[];
  /** The finished games that the reader had a seat in, whose records can be asked for. */
  readonly played: readonly number[];
}

export interface TableView {
  readonly position: number;
  readonly seat: number | null;
  readonly turn: number | null;
  /** The game's own view, less the options, which the room's view has. */
  readonly view: object;
  readonly legal: readonly string[];
  /** What has happened since the last update. */
  readonly events: readonly object[];
  /** Set where that cannot be told, and `events` is the latest of the game's log. */
  readonly afresh?: true;
  /** Set between rounds: whether the next deal no longer waits for the reader. */
  readonly ready?: boolean;
  /** Milliseconds on the turn timer. */
  readonly timeLeft?: number;
  readonly record?: GameRecord;
}

/** Each part is sent when it has changed. */
export interface Update {
  readonly room?: RoomView;
  readonly table?: TableView;
}

/** What the server sends unasked. */
export interface Notices {
  update(update: Update): void;
  reaction(reaction: { member: number; reaction: Reaction }): void;
  /** The connection is no longer in its room. */
  dismissed(objection: Objection): void;
}

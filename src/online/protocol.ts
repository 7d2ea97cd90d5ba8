// The messages between a client and a room server. docs/protocol.md describes them for other programs.

import type { BotLevel } from '../core/bot.ts';
import { HueboxError } from '../core/errors.ts';
import type { Message, Params } from '../core/message.ts';
import type { Options } from '../core/options.ts';
import type { GameRecord } from '../core/record.ts';
import type { Evening } from '../session/evening.ts';
import type { SeatStatus } from '../session/table.ts';

export const PROTOCOL = 1;
export const SOCKET_PATH = '/socket.io/';
/** A room's default game. */
export const ROOM_GAME = 'last-card';

/** The range of the turn timer, in milliseconds. */
export const TIMER = { min: 1000, max: 600_000 } as const;
export const TOKEN_LENGTH = { min: 26, max: 100 } as const;

export const REACTIONS = ['nice', 'ouch', 'haha', 'wow', 'hurry', 'thanks'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** What the host chooses besides the seats. */
export interface RoomSettings {
  readonly game: string;
  readonly options: Options;
  /** Milliseconds before a computer's move. */
  readonly pace: number;
  /** Milliseconds for a turn; 0 is no timer. */
  readonly timer: number;
  /** Whether players may ask for hints. */
  readonly hints: boolean;
}

/** Each request by its event's name. All are answered with a `Reply`. */
export interface Requests {
  create: { token: string; name: string; face?: number } & Partial<RoomSettings>;
  enter: {
    code: string;
    token: string;
    name?: string;
    face?: number;
    spectate?: boolean;
    /** A table view: it has no seat, and is never the host. */
    display?: boolean;
    /** A program plays for this new member. It is never the host, and nobody waits for it between rounds. */
    outsideBot?: boolean;
    /** The player has opened the link, so a removed member may come back. Not for a reconnection. */
    rejoin?: boolean;
  };
  face: { face: number };
  queue: { wantsSeat: boolean };
  rename: { name: string };
  sit: { seat: number | null };
  arrange: Partial<RoomSettings>;
  computer: { seat: number; bot: BotLevel };
  remove: { member: number };
  readmit: { member: number };
  lock: { locked: boolean };
  order: { names: string[] };
  end: { gameNumber: number };
  hint: { gameNumber: number; position: number };
  start: { gameNumber: number };
  lobby: { gameNumber: number };
  move: { id: string; gameNumber: number; position: number; move: string };
  ready: { gameNumber: number; position: number };
  skip: { gameNumber: number };
  react: { reaction: Reaction };
  record: { gameNumber: number };
  leave: object;
}

export type RequestName = keyof Requests;

export const REFUSAL_CODES = [
  'bad-request',
  'refused',
  'stale',
  'no-room',
  'unreadable',
  'stranger',
  'removed',
  'too-many',
  'unavailable',
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

export interface ErrorReply {
  readonly error: RefusalCode;
  /** Always in English. */
  readonly message: string;
  /** The catalogue key of `message`. Older servers send neither this nor `params`. */
  readonly reason?: string;
  readonly params?: Params;
}

export interface ReplyData {
  /** For `create` and `enter`. */
  readonly code?: string;
  /** With `code`, the server's address for invitations: its public one, or for a local client its network's. */
  readonly lan?: string;
  /** For `record`, with the seat that the reader had in it. */
  readonly record?: GameRecord;
  readonly seat?: number;
  /** For `hint`. Its sentence is given as a refusal's is. */
  readonly hint?: { readonly move: string | null } & Omit<ErrorReply, 'error'>;
}

export type Reply = ({ readonly ok: true } & ReplyData) | ({ readonly ok: false } & ErrorReply);

/** An ErrorReply as an exception, on the server or the client. */
export class Refusal extends HueboxError {
  readonly code: RefusalCode;

  constructor(code: RefusalCode, detail: Message) {
    super(detail);
    this.code = code;
  }
}

export interface RoomSeat extends SeatStatus {
  /** Absent for a computer. */
  readonly member?: number;
}

export interface Spectator {
  readonly member: number;
  readonly name: string;
  readonly face?: number;
  /** Whether they will be seated as soon as the rules allow. */
  readonly wantsSeat?: boolean;
  readonly outsideBot?: boolean;
}

export interface RoomView extends RoomSettings {
  readonly code: string;
  readonly stage: 'lobby' | 'playing' | 'over';
  /** How many games have been started here. */
  readonly gameNumber: number;
  readonly you: number;
  readonly host: number | null;
  readonly seats: readonly RoomSeat[];
  readonly spectators: readonly Spectator[];
  /** Whether newcomers are turned away. */
  readonly locked: boolean;
  /** For the host: those who can be readmitted. */
  readonly removed: readonly Spectator[];
  readonly tally: Evening;
  /** How many hints each seat has had in this game. */
  readonly hintsUsed: readonly number[];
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
  /** Set on a connection's first update of a game, where `events` is the end of the game's log, or for a bot the round's. */
  readonly afresh?: true;
  /** Set between rounds: whether the next deal no longer waits for the reader. */
  readonly ready?: boolean;
  /** Set between rounds: the seats whose players the next deal waits for. */
  readonly waitingFor?: readonly number[];
  /** Set while the reader is out of the round, and has not yet asked to skip to its end. */
  readonly canSkip?: true;
  /** Milliseconds on the turn timer. */
  readonly timeLeft?: number;
  /** For an outside bot on turn: the milliseconds that a computer in its seat would still wait. */
  readonly pause?: number;
  readonly record?: GameRecord;
}

/** Each part is sent when it has changed. */
export interface Update {
  readonly room?: RoomView;
  readonly table?: TableView;
}

/** The events that the server pushes. */
export interface ServerEvents {
  update(update: Update): void;
  reaction(reaction: { member: number; reaction: Reaction }): void;
  /** The connection is no longer in its room. */
  dismissed(reply: ErrorReply): void;
}

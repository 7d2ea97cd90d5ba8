import type { Reaction } from '../protocol.ts';

/** What one process tells the others. It can be lost, so nothing may depend on it. */
export type Rumour = { readonly code: string } & (
  | { readonly length: number }
  | { readonly member: number; readonly reaction: Reaction }
);

export interface LogPart {
  /** Of the whole log; 0 where there is no such room, or it has expired. */
  readonly length: number;
  readonly entries: readonly string[];
}

/** Where rooms live: a list of entries for each code. Processes only cache them. Any call may reject. */
export interface RoomStore {
  /** Changes whenever the store may have lost entries, after which no cached copy is to be trusted. */
  readonly generation: number;
  /** Adds an entry for good, if the log is still `length` long. A rejection leaves open whether it was added. */
  append(code: string, length: number, entry: string): Promise<boolean>;
  read(code: string, from: number): Promise<LogPart>;
  /** Says that this process lives, and returns all that have said so within the lease. */
  heartbeat(process: string): Promise<string[]>;
  /** Tells every process, this one too. An append is told without asking. */
  spread(rumour: Rumour): void;
  listen(hear: (rumour: Rumour) => void): void;
  close(): Promise<void>;
}

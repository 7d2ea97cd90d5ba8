import type { Logger } from 'pino';
import type { Thinker } from '../../coach/thinker.ts';
import type { Clock } from '../../table/clock.ts';
import type { RoomStore } from '../stores/store.ts';

/** What the rooms of one process share. */
export interface Context {
  /** Names this run of this process among those that share the store. */
  readonly process: string;
  readonly store: RoomStore;
  readonly clock: Clock;
  readonly think: Thinker;
  /** Never given a token, a seed, a name or a card. */
  readonly log: Logger;
  freshSeed(): string;
}

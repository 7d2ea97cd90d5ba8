import { causeOf } from '../../node/system-error.ts';
import { Refusal } from '../protocol.ts';
import type { LogPart, RoomStore, Rumour } from './store.ts';

export interface StoreSource {
  /** Called when the store is first needed, and again for as long as it throws. */
  open(): RoomStore;
  /** With the cause when the store starts to fail, and with null when it works again. */
  report(trouble: string | null): void;
}

/** A store whose every failure is the same clear refusal, and which says once when it goes and when it is back. */
export class GuardedStore implements RoomStore {
  /** Why the store last failed; null while it works. */
  trouble: string | null = null;
  readonly #source: StoreSource;
  #store: RoomStore | undefined;
  #hear: (rumour: Rumour) => void = () => {};

  constructor(source: StoreSource) {
    this.#source = source;
  }

  get generation(): number {
    return this.#store?.generation ?? 0;
  }

  async append(code: string, length: number, entry: string): Promise<boolean> {
    const isAdded = await this.#use((store) => store.append(code, length, entry));
    // A full disk still reads, so only a write shows that all is well.
    this.#note(null);
    return isAdded;
  }

  read(code: string, from: number): Promise<LogPart> {
    return this.#use((store) => store.read(code, from));
  }

  async heartbeat(process: string): Promise<string[]> {
    const living = await this.#use((store) => store.heartbeat(process));
    this.#note(null);
    return living;
  }

  spread(rumour: Rumour): void {
    this.#store?.spread(rumour);
  }

  listen(hear: (rumour: Rumour) => void): void {
    this.#hear = hear;
  }

  async close(): Promise<void> {
    await this.#store?.close();
  }

  async #use<Result>(action: (store: RoomStore) => Promise<Result>): Promise<Result> {
    try {
      if (!this.#store) {
        this.#store = this.#source.open();
        this.#store.listen((rumour) => this.#hear(rumour));
      }
      return await action(this.#store);
    } catch (error) {
      this.#note(causeOf(error));
      throw new Refusal('unavailable', 'The server cannot store anything just now. Try again in a moment.');
    }
  }

  #note(trouble: string | null): void {
    if ((trouble === null) !== (this.trouble === null)) this.#source.report(trouble);
    this.trouble = trouble;
  }
}

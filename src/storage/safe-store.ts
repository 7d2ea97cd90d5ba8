import { Emitter } from '../core/emitter.ts';
import { causeOf, HueboxError } from '../core/errors.ts';
import type { Message, Phrase } from '../core/message.ts';
import { msg } from '../core/message.ts';
import { NewerFormatError } from '../core/record.ts';
import { printable } from '../core/text.ts';

/** Texts under keys of the form `folder/name`: files on disk, or a browser's storage. Any call may throw. */
export interface Store {
  /** Tells the user that nothing can be saved, and how to fix that. */
  describeFailure(cause: Phrase): Message;
  read(key: string): string | null;
  /** Reads a stored text as JSON, or throws a HueboxError. Only files need to be read as people write them. */
  parseJson(text: string): unknown;
  /** Atomic. A copy can be made again, so it need not survive a power cut. */
  write(key: string, text: string, isCopy?: boolean): void;
  rename(key: string, newKey: string): void;
  remove(key: string): void;
  names(folder: string): string[];
  /** Changes when a key is added to the folder or removed. Without it, the names are counted. */
  stamp?(folder: string): string;
}

const FAILURE = 'store';

/**
 * Wraps a Store so that it never throws and never loses data. A failed write is kept in memory and retried, a damaged
 * value is moved aside, and one from a newer release is left alone. Each case gives one notice.
 */
export class SafeStore extends Emitter {
  readonly #store: Store;
  readonly #unsaved = new Map<string, string>();
  readonly #readOnly = new Set<string>();
  readonly #unreadable = new Set<string>();
  readonly #notified = new Set<string>();
  readonly #resolved = new WeakSet<Message>();
  #notices: Message[] = [];
  /** The notice that nothing can be saved, until saving works again. */
  #failure: Message | null = null;

  constructor(store: Store) {
    super();
    this.#store = store;
  }

  /** Whether all that was written is really in the store. */
  get isSafe(): boolean {
    return this.#unsaved.size === 0;
  }

  /** The notices that have not been shown yet. */
  takeNotices(): Message[] {
    const notices = this.#notices.filter((notice) => !this.isResolved(notice));
    this.#notices = [];
    return notices;
  }

  /** Whether this notice said that nothing can be saved, and everything has been saved since. */
  isResolved(notice: Message): boolean {
    return this.#resolved.has(notice);
  }

  /** Only the first notice of each topic is kept. */
  notify(notice: Message, topic = JSON.stringify(notice)): void {
    if (this.#notified.has(topic)) return;
    this.#notified.add(topic);
    this.#notices.push(notice);
    this.emit();
  }

  text(key: string): string | null {
    const text = this.#unsaved.get(key) ?? this.#attempt(() => this.#store.read(key));
    if (text === undefined) this.#unreadable.add(key);
    return text ?? null;
  }

  /** See `Store.parseJson`. For use inside `read`. */
  parseJson(text: string): unknown {
    return this.#store.parseJson(text);
  }

  /** Null where there is nothing that this release can use. */
  read<Value>(key: string, parse: (text: string) => Value): Value | null {
    const text = this.text(key);
    if (text === null) return null;
    try {
      return parse(text);
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      if (error instanceof NewerFormatError) {
        this.#readOnly.add(key);
        this.notify(msg('storage.newerData'));
      } else this.#setAside(key, error.detail);
      return null;
    }
  }

  write(key: string, text: string): void {
    const isRetry = this.#hasFailedWrites;
    this.#unsaved.set(key, text);
    this.#writeUnsaved(isRetry);
  }

  /** Writes what can be made again. Unlike the other methods it throws on failure, with no notice and no retry. */
  writeCopy(key: string, text: string): void {
    try {
      if (this.#unreadable.has(key)) this.#store.read(key);
      this.#store.write(key, text, true);
      this.#unsaved.delete(key);
    } catch (error) {
      throw new HueboxError(msg('system.failure', { cause: causeOf(error) }));
    }
  }

  remove(key: string): void {
    const isRetry = this.#hasFailedWrites;
    this.#unsaved.delete(key);
    if (!this.#readOnly.has(key)) this.#attempt(() => this.#store.remove(key));
    // This may have made room.
    this.#writeUnsaved(isRetry);
  }

  names(folder: string): string[] {
    const prefix = `${folder}/`;
    const unsaved = [...this.#unsaved.keys()]
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));
    return [...new Set([...(this.#attempt(() => this.#store.names(folder)) ?? []), ...unsaved])];
  }

  /** See `Store.stamp`. Null if the folder cannot be read, or if part of it is only in memory. */
  stamp(folder: string): string | null {
    if ([...this.#unsaved.keys()].some((key) => key.startsWith(`${folder}/`))) return null;
    return this.#attempt(() => this.#store.stamp?.(folder) ?? String(this.#store.names(folder).length)) ?? null;
  }

  #writeUnsaved(isRetry: boolean): void {
    for (const [key, text] of this.#unsaved) {
      if (this.#readOnly.has(key)) continue;
      this.#attempt(() => {
        // An unreadable key may still hold data. This read throws again, so that it is not overwritten.
        if (this.#unreadable.has(key)) this.#store.read(key);
        this.#store.write(key, text);
        this.#unsaved.delete(key);
      });
    }
    if (!isRetry || !this.#failure || this.#hasFailedWrites) return;
    this.#resolved.add(this.#failure);
    this.#failure = null;
    this.#notified.delete(FAILURE);
    this.emit();
  }

  get #hasFailedWrites(): boolean {
    return [...this.#unsaved.keys()].some((key) => !this.#readOnly.has(key));
  }

  #setAside(key: string, cause: Message): void {
    const taken = this.names('damaged');
    let name = key.replace('/', '-');
    while (taken.includes(name)) name += '-again';
    try {
      this.#store.rename(key, `damaged/${name}`);
      this.notify(msg('storage.setAside', { name: printable(name), cause }));
    } catch {
      this.#readOnly.add(key);
      this.notify(msg('storage.damaged', { key: printable(key), cause }));
    }
  }

  #attempt<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      this.#failure ??= this.#store.describeFailure(causeOf(error));
      this.notify(this.#failure, FAILURE);
      return undefined;
    }
  }
}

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
  /** Atomic. */
  write(key: string, text: string): void;
  rename(key: string, newKey: string): void;
  remove(key: string): void;
  names(folder: string): string[];
}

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
  #notices: Message[] = [];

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
    const notices = this.#notices;
    this.#notices = [];
    return notices;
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
    this.#unsaved.set(key, text);
    for (const [unsavedKey, unsavedText] of this.#unsaved) {
      if (this.#readOnly.has(unsavedKey)) continue;
      this.#attempt(() => {
        // An unreadable key may still hold data. This read throws again, so that it is not overwritten.
        if (this.#unreadable.has(unsavedKey)) this.#store.read(unsavedKey);
        this.#store.write(unsavedKey, unsavedText);
        this.#unsaved.delete(unsavedKey);
      });
    }
  }

  remove(key: string): void {
    this.#unsaved.delete(key);
    if (!this.#readOnly.has(key)) this.#attempt(() => this.#store.remove(key));
  }

  names(folder: string): string[] {
    const prefix = `${folder}/`;
    const unsaved = [...this.#unsaved.keys()]
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));
    return [...new Set([...(this.#attempt(() => this.#store.names(folder)) ?? []), ...unsaved])];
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
      this.notify(this.#store.describeFailure(causeOf(error)), 'store');
      return undefined;
    }
  }
}

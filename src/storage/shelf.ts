import { Emitter } from '../engine/emitter.ts';
import { HueboxError, messageOf } from '../engine/errors.ts';
import { NewerFormatError } from '../engine/record.ts';

/** Texts under keys of the form `folder/name`: files on disk, or a browser's storage. Any call may throw. */
export interface Store {
  /** Where things are kept and how to put it right, to finish the sentence "Nothing can be saved ...". */
  readonly advice: string;
  read(key: string): string | null;
  /** All or nothing. */
  write(key: string, text: string): void;
  rename(key: string, newKey: string): void;
  remove(key: string): void;
  names(folder: string): string[];
}

/**
 * A store that never fails and never destroys. What cannot be written is kept in memory and tried again,
 * what is damaged is set aside, and what a newer release wrote is left alone. Each is said once.
 */
export class Shelf extends Emitter {
  readonly #store: Store;
  readonly #unsaved = new Map<string, string>();
  readonly #untouchable = new Set<string>();
  readonly #unreadable = new Set<string>();
  readonly #said = new Set<string>();
  #notices: string[] = [];

  constructor(store: Store) {
    super();
    this.#store = store;
  }

  /** Whether all that was written is really in the store. */
  get isSafe(): boolean {
    return this.#unsaved.size === 0;
  }

  /** What the person should be told and has not been yet. */
  takeNotices(): string[] {
    const notices = this.#notices;
    this.#notices = [];
    return notices;
  }

  tell(notice: string, topic = notice): void {
    if (this.#said.has(topic)) return;
    this.#said.add(topic);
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
        this.#untouchable.add(key);
        this.tell('Some saved data is from a newer Huebox, and is left as it is. Update Huebox to open it.');
      } else this.#setAside(key, error.message);
      return null;
    }
  }

  write(key: string, text: string): void {
    this.#unsaved.set(key, text);
    for (const [unsavedKey, unsavedText] of this.#unsaved) {
      if (this.#untouchable.has(unsavedKey)) continue;
      this.#attempt(() => {
        // What still cannot be read may be there all the same: this throws, and it is not written over.
        if (this.#unreadable.has(unsavedKey)) this.#store.read(unsavedKey);
        this.#store.write(unsavedKey, unsavedText);
        this.#unsaved.delete(unsavedKey);
      });
    }
  }

  remove(key: string): void {
    this.#unsaved.delete(key);
    if (!this.#untouchable.has(key)) this.#attempt(() => this.#store.remove(key));
  }

  names(folder: string): string[] {
    const prefix = `${folder}/`;
    const unsaved = [...this.#unsaved.keys()]
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));
    return [...new Set([...(this.#attempt(() => this.#store.names(folder)) ?? []), ...unsaved])];
  }

  #setAside(key: string, cause: string): void {
    const taken = this.names('damaged');
    let name = key.replace('/', '-');
    while (taken.includes(name)) name += '-again';
    try {
      this.#store.rename(key, `damaged/${name}`);
      this.tell(`A damaged save was set aside as damaged/${name}. ${cause}`);
    } catch {
      this.#untouchable.add(key);
      this.tell(`The save ${key} is damaged, and is left as it is. ${cause}`);
    }
  }

  #attempt<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      this.tell(`Nothing can be saved ${this.#store.advice} You can play on. (${messageOf(error)})`, 'store');
      return undefined;
    }
  }
}

/** Tells its listeners when something has changed. */
export class Emitter<Change = void> {
  readonly #listeners = new Set<{ notify(change: Change): void }>();

  /** Returns a function that unsubscribes. */
  subscribe(notify: (change: Change) => void): () => void {
    const listener = { notify };
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  protected emit(change: Change): void {
    for (const listener of [...this.#listeners]) listener.notify(change);
  }
}

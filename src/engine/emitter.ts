/** Tells its listeners when something has changed. */
export class Emitter<News = void> {
  readonly #listeners = new Set<{ hear(news: News): void }>();

  /** Returns the way to stop listening. */
  subscribe(hear: (news: News) => void): () => void {
    const listener = { hear };
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  protected emit(news: News): void {
    for (const listener of [...this.#listeners]) listener.hear(news);
  }
}

import type { Library } from '../storage/library.ts';
import type { Controls } from './controls.ts';

/** Teaches a first game: at most one tip a position, and each only once on this device. */
export class Tips {
  readonly #controls: Controls;
  readonly #library: Library;
  #shown: { position: number; text: string | null } | undefined;

  constructor(controls: Controls, library: Library) {
    this.#controls = controls;
    this.#library = library;
  }

  /** The tip to show now. Reading it counts as having shown it. */
  get current(): string | null {
    const { position } = this.#controls.snapshot;
    if (this.#shown?.position === position) return this.#shown.text;
    const fitting = Object.entries(this.#controls.tips).filter(([, text]) => text);
    if (fitting.length === 0) return null;
    const seen = this.#library.settings.tipsSeen;
    const [name, text] = fitting.find(([name]) => !seen.includes(name)) ?? [];
    if (name) this.#remember(name);
    this.#shown = { position, text: text || null };
    return this.#shown.text;
  }

  /** Just after the frame that shows it, which need not wait for the disk. */
  #remember(name: string): void {
    queueMicrotask(() => this.#library.changeSettings(({ tipsSeen }) => ({ tipsSeen: [...tipsSeen, name] })));
  }

  dismiss(): void {
    this.#shown = { position: this.#controls.snapshot.position, text: null };
  }
}

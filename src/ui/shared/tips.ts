import type { Profile } from '../../storage/profile.ts';
import type { Controls } from './controls.ts';

/** Shows a newcomer at most one tip per position, and each only once on this device. */
export class Tips {
  readonly #controls: Controls;
  readonly #profile: Profile;
  #shown: { position: number; text: string | null } | undefined;

  constructor(controls: Controls, profile: Profile) {
    this.#controls = controls;
    this.#profile = profile;
  }

  /** The tip to show now. Reading it counts as having shown it. */
  get current(): string | null {
    const { position } = this.#controls.snapshot;
    if (this.#shown?.position === position) return this.#shown.text;
    const applicable = Object.entries(this.#controls.tips).filter(([, text]) => text);
    if (applicable.length === 0) return null;
    const seen = this.#profile.settings.tipsSeen;
    const [name, text] = applicable.find(([name]) => !seen.includes(name)) ?? [];
    if (name) this.#remember(name);
    this.#shown = { position, text: text || null };
    return this.#shown.text;
  }

  /** Deferred, so that the frame that shows the tip does not wait for the disk. */
  #remember(name: string): void {
    queueMicrotask(() => this.#profile.changeSettings(({ tipsSeen }) => ({ tipsSeen: [...tipsSeen, name] })));
  }

  dismiss(): void {
    this.#shown = { position: this.#controls.snapshot.position, text: null };
  }
}

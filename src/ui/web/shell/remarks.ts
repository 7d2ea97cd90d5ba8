import { Emitter } from '../../../core/emitter.ts';
import type { Message } from '../../../core/message.ts';

/** Notices that are no warnings. Each is shown once after the page has loaded. */
class Remarks extends Emitter<Message> {
  readonly #shown = new Set<string>();

  show(remark: Message): void {
    if (this.has(remark)) return;
    this.#shown.add(remark.key);
    this.emit(remark);
  }

  has({ key }: Message): boolean {
    return this.#shown.has(key);
  }
}

export const remarks = new Remarks();

import type { Library } from '../storage/library.ts';
import { copyToClipboard } from './screen/ansi.ts';
import { Frame } from './screen/frame.ts';
import { withoutHeldKeys } from './screen/held-keys.ts';
import type { Input } from './screen/input.ts';
import { ALERT, GOOD, MUTED } from './screen/style.ts';
import { Tty } from './screen/tty.ts';
import { wrapText } from './screen/width.ts';
import { banner } from './widgets.ts';

const SMALLEST = { width: 80, height: 24 };

type Tone = 'problem' | 'news';

export interface Scene {
  /** A dialog is drawn over the scene beneath it. */
  readonly isDialog?: boolean;
  draw(frame: Frame): void;
  /** Called with true when another scene opens over this one, and with false when that has closed. */
  cover?(isCovered: boolean): void;
  /** Asked on Ctrl-C. Returns true if it has put a question to the player instead of leaving. */
  objectsToLeaving?(): boolean;
  close?(): void;
}

/** A stack of scenes on a full screen. It draws only after something has changed. */
export class App {
  readonly library: Library;
  /** Settles when the last scene has closed and the terminal is back. */
  readonly finished: Promise<void>;
  readonly #scenes: Scene[] = [];
  readonly #tty: Tty;
  readonly #press: (key: string) => void;
  #finish: () => void = () => {};
  #frame: Frame | null = null;
  #isDirty = false;
  #notices: { text: string; tone: Tone }[] = [];

  constructor(library: Library) {
    this.library = library;
    this.finished = new Promise((resolve) => {
      this.#finish = resolve;
    });
    this.#press = withoutHeldKeys(library.platform.clock, (key) => this.#act((frame) => frame.press(key)));
    this.#tty = new Tty({ input: (input) => this.#handle(input), redraw: this.redraw });
    library.shelf.subscribe(this.redraw);
    // Asked for now, so that the first frame comes before whatever the first scene sets going.
    this.redraw();
  }

  push(scene: Scene): void {
    this.#scenes.at(-1)?.cover?.(true);
    this.#scenes.push(scene);
    this.redraw();
  }

  /** Closes a scene, by default the top one, and all that are over it. */
  pop(scene = this.#scenes.at(-1)): void {
    const depth = scene ? this.#scenes.indexOf(scene) : -1;
    if (depth < 0) return;
    for (const closed of this.#scenes.splice(depth).reverse()) closed.close?.();
    this.#scenes.at(-1)?.cover?.(false);
    this.redraw();
  }

  /** Shown over the top of the screen until the next key. */
  notify(text: string, tone: Tone = 'problem'): void {
    this.#notices.push({ text, tone });
    this.redraw();
  }

  copy(text: string): void {
    this.#tty.write(copyToClipboard(text));
  }

  readonly redraw = (): void => {
    if (this.#isDirty) return;
    this.#isDirty = true;
    queueMicrotask(() => this.#draw());
  };

  #handle(input: Input): void {
    this.#draw();
    if ('click' in input) this.#act((frame) => frame.click(input.click.x, input.click.y));
    else if (input.key === 'ctrl-c') this.#leave();
    // A double letter in pasted text is no held key.
    else if (this.#frame?.types(input.key)) this.#act((frame) => frame.press(input.key));
    else this.#press(input.key);
  }

  #leave(): void {
    if (!this.#scenes.some((scene) => scene.objectsToLeaving?.())) this.pop(this.#scenes[0]);
  }

  #act(action: (frame: Frame) => void): void {
    // Keys that arrive together must each meet the screen that the one before left.
    this.#draw();
    this.#notices = [];
    if (this.#frame) action(this.#frame);
    this.redraw();
  }

  #draw(): void {
    if (!this.#isDirty) return;
    this.#isDirty = false;
    this.#frame = null;
    if (this.#scenes.length === 0) {
      this.#tty.close();
      this.#finish();
      return;
    }
    const frame = new Frame(this.#tty.blankCanvas());
    if (frame.area.width < SMALLEST.width || frame.area.height < SMALLEST.height) this.#drawTooSmall(frame);
    else this.#drawScenes(frame);
    this.#frame = frame;
    this.#tty.show(frame.canvas);
  }

  #drawScenes(frame: Frame): void {
    const bottom = Math.max(
      0,
      this.#scenes.findLastIndex((scene) => !scene.isDialog),
    );
    for (const scene of this.#scenes.slice(bottom)) {
      frame.takeOver();
      if (scene.isDialog) frame.canvas.dim(frame.area);
      scene.draw(frame);
    }
    for (const text of this.library.shelf.takeNotices()) this.#notices.push({ text, tone: 'problem' });
    let row = 0;
    for (const { text, tone } of this.#notices) row = banner(frame, row, text, tone === 'problem' ? ALERT : GOOD);
  }

  #drawTooSmall(frame: Frame): void {
    const { width, height } = frame.area;
    const message = `Huebox needs a window of ${SMALLEST.width}x${SMALLEST.height}; this one is ${width}x${height}. Make it larger, or press q and use --plain.`;
    const lines = wrapText(message, width);
    for (const [row, line] of lines.entries()) {
      frame.canvas.centred(frame.area, Math.max(0, (height - lines.length) >> 1) + row, line, { fg: MUTED });
    }
    frame.onKey('q', () => this.#leave());
  }
}

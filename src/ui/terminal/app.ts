import { format, t } from '../../messages/translator.ts';
import type { Profile } from '../../storage/profile.ts';
import { copyToClipboard } from './screen/ansi.ts';
import { Frame } from './screen/frame.ts';
import type { Input } from './screen/input.ts';
import { suppressKeyRepeat } from './screen/key-repeat.ts';
import { KeyboardLayout } from './screen/keyboard-layout.ts';
import { ALERT, GOOD, MUTED } from './screen/style.ts';
import { Tty } from './screen/tty.ts';
import { widthOf, wrapText } from './screen/width.ts';
import { banner } from './widgets.ts';

const MIN_SIZE = { width: 60, height: 18 };

type Tone = 'error' | 'info';

export interface Scene {
  /** A dialog is drawn over the scene beneath it. */
  readonly isDialog?: boolean;
  draw(frame: Frame): void;
  /** Called with true when another scene opens over this one, and with false when that has closed. */
  cover?(isCovered: boolean): void;
  /** Called on Ctrl-C. Returns true if the scene has opened a confirmation, which cancels the quit. */
  interceptQuit?(): boolean;
  close?(): void;
}

/** A stack of scenes on a full screen. It draws only after something has changed. */
export class App {
  readonly profile: Profile;
  /** Resolves when the last scene has closed and the terminal is restored. */
  readonly finished: Promise<void>;
  readonly #scenes: Scene[] = [];
  readonly #tty: Tty;
  readonly #layout = new KeyboardLayout(process.env.LC_ALL || process.env.LANG);
  readonly #press: (key: string) => void;
  #finish: () => void = () => {};
  #frame: Frame | null = null;
  #isDirty = false;
  #placedNotices = 0;
  #notices: { text: string; tone: Tone }[] = [];

  constructor(profile: Profile) {
    this.profile = profile;
    this.finished = new Promise((resolve) => {
      this.#finish = resolve;
    });
    this.#press = suppressKeyRepeat(profile.platform.clock, (key) => this.#dispatch((frame) => frame.press(key)));
    this.#tty = new Tty({ input: (input) => this.#handle(input), redraw: this.redraw });
    profile.store.subscribe(this.redraw);
    // Queued now, so that the first frame precedes any microtask that the first scene starts.
    this.redraw();
  }

  push(scene: Scene): void {
    this.#scenes.at(-1)?.cover?.(true);
    this.#scenes.push(scene);
    this.redraw();
  }

  /** Closes a scene, by default the top one, and every scene above it. */
  pop(scene = this.#scenes.at(-1)): void {
    const depth = scene ? this.#scenes.indexOf(scene) : -1;
    if (depth < 0) return;
    for (const closed of this.#scenes.splice(depth).reverse()) closed.close?.();
    this.#scenes.at(-1)?.cover?.(false);
    this.redraw();
  }

  /** Shows a banner at the top of the screen until the next input. */
  notify(text: string, tone: Tone = 'error'): void {
    this.#notices.push({ text, tone });
    this.redraw();
  }

  /** Lets a scene give a row to a lone one-line notice, which then covers nothing. Returns the next free row. */
  placeNotice(frame: Frame, row: number): number {
    const [notice, ...others] = this.#notices;
    const fits = notice?.tone === 'info' && others.length === 0 && widthOf(notice.text) <= frame.area.width - 2;
    if (!fits || this.#scenes.at(-1)?.isDialog) return row;
    this.#placedNotices = 1;
    return banner(frame, row, notice.text, GOOD);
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
    if ('click' in input) this.#dispatch((frame) => frame.click(input.click.x, input.click.y));
    else if ('paste' in input) this.#dispatch((frame) => frame.type(input.paste));
    else if (input.key === 'ctrl-c') this.#quit();
    // Text fields take the real character, and bypass repeat suppression, which would drop a double letter.
    else if (this.#frame?.isTextInput(input.key)) this.#dispatch((frame) => frame.type(input.key));
    else this.#press(this.#layout.keysFor(input.key).find((key) => this.#frame?.isBound(key)) ?? input.key);
  }

  #quit(): void {
    if (!this.#scenes.some((scene) => scene.interceptQuit?.())) this.pop(this.#scenes[0]);
  }

  #dispatch(action: (frame: Frame) => void): void {
    // Draw first: each key of one chunk needs the bindings that the previous key produced.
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
    if (frame.area.width < MIN_SIZE.width || frame.area.height < MIN_SIZE.height) this.#drawTooSmall(frame);
    else this.#drawScenes(frame);
    this.#frame = frame;
    this.#tty.show(frame.canvas);
  }

  #drawScenes(frame: Frame): void {
    const bottom = Math.max(
      0,
      this.#scenes.findLastIndex((scene) => !scene.isDialog),
    );
    this.#placedNotices = 0;
    for (const scene of this.#scenes.slice(bottom)) {
      frame.clearBindings();
      if (scene.isDialog) frame.canvas.dim(frame.area);
      scene.draw(frame);
    }
    for (const notice of this.profile.store.takeNotices()) this.#notices.push({ text: format(notice), tone: 'error' });
    let row = 0;
    for (const { text, tone } of this.#notices.slice(this.#placedNotices))
      row = banner(frame, row, text, tone === 'error' ? ALERT : GOOD);
  }

  #drawTooSmall(frame: Frame): void {
    const { width, height } = frame.area;
    const message = t('terminal.tooSmall', { minWidth: MIN_SIZE.width, minHeight: MIN_SIZE.height, width, height });
    const lines = wrapText(message, width);
    for (const [row, line] of lines.entries()) {
      frame.canvas.centred(frame.area, Math.max(0, (height - lines.length) >> 1) + row, line, { fg: MUTED });
    }
    frame.onKey('q', () => this.#quit());
  }
}

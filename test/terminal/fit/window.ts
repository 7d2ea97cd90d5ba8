// The real App and scenes, in this process, on a terminal that inspects every frame.
import { expect, onTestFinished, vi } from 'vitest';
import { range } from '../../../src/core/arrays.ts';
import { languageOf } from '../../../src/messages/languages.ts';
import { setTranslator, t, translator } from '../../../src/messages/translator.ts';
import { randomText } from '../../../src/platform/system.ts';
import { executeTask } from '../../../src/session/tasks.ts';
import { Profile } from '../../../src/storage/profile.ts';
import { App } from '../../../src/ui/terminal/app.ts';
import { loadLanguage } from '../../../src/ui/terminal/language.ts';
import { Canvas } from '../../../src/ui/terminal/screen/canvas.ts';
import { cellsOf, widthOf } from '../../../src/ui/terminal/screen/width.ts';
import { device } from '../../support/device.ts';
import { Inspector, squeezed } from './inspector.ts';
import { current } from './stand-ins.ts';

/** The players of the tours. A name may be cut. */
export const NAMES = 'Iris Jasper Coral Olive Rusty Hazel Indigo Sage Amber'.split(' ');
export const LONG_NAME = 'Maximiliane-Victoria';

const MOVE_KEYS = ['enter', ' ', 'p', 'd'];

/** Every language asks for the same hints, pars and reviews. */
const answers = new Map<string, unknown>();
const unanswered: unknown[] = [];

async function runTask(task, input) {
  const key = JSON.stringify([task, input]);
  if (!answers.has(key)) answers.set(key, executeTask(task, input));
  unanswered.push(answers.get(key));
  return answers.get(key);
}

class InspectedCanvas extends Canvas {
  override text(x, y, text, style) {
    current.inspector.text(x, y, text, cellsOf(text), style);
    return super.text(x, y, text, style);
  }

  override box(rect, style) {
    super.box(rect, style);
    current.inspector.box(rect);
  }

  override dim(rect) {
    super.dim(rect);
    current.inspector.dim(rect);
  }
}

class Window {
  readonly app: App;
  readonly clock;
  readonly profile: Profile;
  /** Each problem, with the first screen that had it. */
  readonly problems = new Map<string, string>();
  input;
  #canvas: Canvas;
  #drawn = '';
  #lastKey = '';
  readonly #size;

  constructor(size) {
    const { profile, clock } = device();
    this.#size = size;
    this.clock = clock;
    this.profile = new Profile({ ...profile.platform, randomText, runTask });
    current.window = this;
    this.app = new App(this.profile);
  }

  blankCanvas() {
    const canvas = new InspectedCanvas(...this.#size);
    current.inspector = new Inspector(canvas, [LONG_NAME, ...NAMES]);
    current.list = null;
    return canvas;
  }

  get screen() {
    const { characters, width, height } = this.#canvas;
    return range(height)
      .map((row) => characters.slice(row * width, (row + 1) * width).join(''))
      .join('\n');
  }

  show(canvas: Canvas) {
    this.#canvas = canvas;
    this.#drawn = current.inspector.drawn;
    const scrolls = this.#drawn.includes(squeezed(t('terminal.key.scroll', { below: 0 }).split('0')[0]));
    for (const problem of current.inspector.problems(scrolls))
      if (!this.problems.has(problem)) this.problems.set(problem, this.screen);
    current.inspector = null;
  }

  /** Resolves once everything that is already under way in this process has been drawn. */
  async settle() {
    // A task may first load its code, and its answer may start another.
    do {
      await Promise.allSettled(unanswered.splice(0));
      await new Promise((resolve) => setImmediate(resolve));
    } while (unanswered.length > 0);
  }

  /** Waits for news from a room's server. */
  async until(isSo: () => unknown) {
    await expect.poll(isSo).toBeTruthy();
    await this.settle();
  }

  async open(scene) {
    this.app.push(scene);
    await this.settle();
  }

  async press(...keys: string[]) {
    for (const key of keys) {
      // A second press at the same instant would count as auto-repeat.
      if (key === this.#lastKey) this.input({ key: 'insert' });
      this.#lastKey = MOVE_KEYS.includes(key) ? key : '';
      this.input({ key });
      await this.settle();
    }
  }

  async type(text: string) {
    this.input({ paste: text });
    await this.press('enter');
  }

  async wait(time?: number) {
    await this.clock.advance(time);
    await this.settle();
  }

  shows(text: string) {
    return this.#drawn.includes(squeezed(text));
  }

  /** Waits for a text, which proves that the tour is where it means to be. */
  async sees(text: string) {
    await this.settle();
    if (!this.shows(text)) await expect.poll(() => (this.shows(text) ? text : this.screen)).toBe(text);
  }

  async click(text: string) {
    await this.sees(text);
    const rows = this.screen.split('\n');
    const y = rows.findLastIndex((row) => row.includes(text));
    this.input({ click: { x: widthOf(rows[y].slice(0, rows[y].lastIndexOf(text))), y } });
    await this.settle();
  }

  /** Moves the focus down a list to the row with this label. */
  async focus(label: string) {
    await this.press('home');
    for (const _ of current.list.rows) {
      if (current.list.rows[current.list.focus.index].label.toLowerCase().includes(label.toLowerCase())) return;
      await this.press('down');
    }
    throw new Error(`No row is called ${label}:\n${this.screen}`);
  }

  /** Gives each row of a list the focus, with any that `visit` adds. */
  async eachRow(visit = async (_row) => {}) {
    await this.press('home');
    do {
      await visit(current.list.rows[current.list.focus.index]);
      await this.press('down');
    } while (current.list.focus.index > 0);
  }

  get focusedDetail() {
    return current.list.rows[current.list.focus.index].detail;
  }
}

/** A window of `[columns, rows]`, in the language that the program shows for this tag. */
export async function openWindow(tag: string, size: readonly number[]) {
  const before = translator();
  await loadLanguage(languageOf(tag), true);
  // The menu has more rows where there is a display.
  vi.stubEnv('DISPLAY', ':99');
  const window = new Window(size);
  // An App with no scene closes.
  window.app.push({ draw() {} });
  onTestFinished(async () => {
    window.input({ key: 'ctrl-c' });
    window.input({ key: 'ctrl-c' });
    await window.settle();
    setTranslator(before);
    vi.unstubAllEnvs();
  });
  return window;
}

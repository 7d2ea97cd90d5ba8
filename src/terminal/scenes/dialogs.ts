import { clamp } from '../../engine/lists.ts';
import type { App, Scene } from '../app.ts';
import { ALERT, LINE, MUTED, type Style } from '../screen/style.ts';
import { cellsOf, fit, wrapText } from '../screen/width.ts';
import {
  BACK_KEYS,
  backShortcut,
  buttonRow,
  CONFIRM_KEYS,
  DOWN_KEYS,
  Focus,
  keyBar,
  panel,
  type Shortcut,
  UP_KEYS,
} from '../widgets.ts';

export interface Paragraph {
  readonly text: string;
  /** Stands before its first line, and the others are indented to match. */
  readonly bullet?: string;
  readonly style?: Partial<Style>;
}

const READER_WIDTH = 74;
const DIALOG_WIDTH = 56;

/** Text to read, which scrolls where it is long. `content` is asked again at each frame. */
export function reader(
  app: App,
  title: string,
  content: () => readonly Paragraph[],
  extras: readonly Shortcut[] = [],
): Scene {
  let top = 0;
  return {
    isDialog: true,
    draw(frame) {
      const lines = content().flatMap(({ text, bullet = '', style }) =>
        wrapText(text, READER_WIDTH - bullet.length).map((line, index) => ({
          line: (index === 0 ? bullet : ' '.repeat(bullet.length)) + line,
          style,
        })),
      );
      const inside = panel(frame, title, READER_WIDTH, lines.length + 2);
      const visible = inside.height - 2;
      const hidden = lines.length - visible;
      top = clamp(top, 0, hidden);
      for (const [row, { line, style }] of lines.slice(top, top + visible).entries())
        frame.canvas.text(inside.x, inside.y + row, line, style);

      const scroll = (by: number) => () => {
        top += by;
      };
      frame.onKey(UP_KEYS, scroll(-1));
      frame.onKey(DOWN_KEYS, scroll(1));
      frame.onKey('page-up', scroll(-visible));
      frame.onKey('page-down', scroll(visible));
      frame.onKey([...CONFIRM_KEYS, '?'], () => app.pop());
      const more = hidden > 0 ? [{ key: '↑↓', label: top < hidden ? `scroll (${hidden - top} more)` : 'scroll' }] : [];
      keyBar(frame, inside, inside.y + inside.height - 1, [...more, ...extras, backShortcut(() => app.pop(), 'close')]);
    },
  };
}

/** Asks before something that cannot be taken back. The safe answer has the focus. */
export function confirmation(app: App, question: string, yes: string, onYes: () => void): Scene {
  const focus = new Focus();
  return {
    isDialog: true,
    draw(frame) {
      const lines = wrapText(question, DIALOG_WIDTH);
      const inside = panel(frame, '', DIALOG_WIDTH, lines.length + 2);
      for (const [row, line] of lines.entries()) frame.canvas.centred(inside, inside.y + row, line);
      const agree = (): void => {
        app.pop();
        onYes();
      };
      const buttons = [
        { label: 'No', run: () => app.pop() },
        { label: yes, run: agree },
      ];
      buttonRow(frame, inside, inside.y + lines.length + 1, buttons, focus);
      frame.onKey('y', agree);
      frame.onKey([...BACK_KEYS, 'n'], () => app.pop());
    },
  };
}

export interface Question {
  readonly title: string;
  readonly help?: string;
  /** Shown selected: the first character typed replaces it. */
  readonly suggestion?: string;
  readonly longest: number;
  /** Returns what is wrong with the answer, if anything. */
  check(answer: string): string | null;
  onAnswer(answer: string): void;
}

/** Asks for a line of text. */
export function textInput(app: App, { title, help = '', suggestion = '', longest, check, onAnswer }: Question): Scene {
  let answer = suggestion;
  let isTouched = false;
  let problem: string | null = null;
  const edit = (text: string): void => {
    if (text.length <= longest) answer = text;
    isTouched = true;
    problem = null;
  };
  const submit = (): void => {
    problem = check(answer);
    if (problem) return;
    app.pop();
    onAnswer(answer);
  };
  return {
    isDialog: true,
    draw(frame) {
      const notes = wrapText(problem ?? help, DIALOG_WIDTH);
      const inside = panel(frame, title, DIALOG_WIDTH, notes.length + 4);
      const shown = cellsOf(answer)
        .slice(2 - inside.width)
        .join('');
      frame.canvas.text(inside.x, inside.y + 1, fit(` ${shown}_`, inside.width), { bg: LINE, standsOut: true });
      for (const [row, line] of notes.entries())
        frame.canvas.text(inside.x, inside.y + 2 + row, line, { fg: problem ? ALERT : MUTED });
      frame.onTyping((character) => edit((isTouched ? answer : '') + character));
      frame.onKey('backspace', () => edit([...answer].slice(0, -1).join('')));
      keyBar(frame, inside, inside.y + inside.height - 1, [
        { key: 'Enter', label: 'done', run: submit },
        backShortcut(() => app.pop(), 'cancel'),
      ]);
    },
  };
}

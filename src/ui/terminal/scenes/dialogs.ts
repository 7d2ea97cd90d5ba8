import { clamp } from '../../../core/arrays.ts';
import type { Message } from '../../../core/message.ts';
import { format, t } from '../../../messages/translator.ts';
import type { App, Scene } from '../app.ts';
import { ALERT, LINE, MUTED, type Style } from '../screen/style.ts';
import { cellsOf, fit, widthOf, wrapText } from '../screen/width.ts';
import {
  BACK_KEYS,
  backShortcut,
  buttonLines,
  buttonRow,
  CONFIRM_KEYS,
  DOWN_KEYS,
  Focus,
  keyBar,
  keyBarHeight,
  panel,
  panelWidth,
  type Shortcut,
  UP_KEYS,
} from '../widgets.ts';

export interface Paragraph {
  readonly text: string;
  /** Prefix of the first line. Later lines are indented by its width. */
  readonly bullet?: string;
  readonly style?: Partial<Style>;
}

const TEXT_DIALOG_WIDTH = 74;
const DIALOG_WIDTH = 56;

/** A dialog of scrolling text. `content` is called for every frame. */
export function textDialog(
  app: App,
  title: string,
  content: () => readonly Paragraph[],
  extras: readonly Shortcut[] = [],
): Scene {
  let top = 0;
  return {
    isDialog: true,
    draw(frame) {
      const width = panelWidth(TEXT_DIALOG_WIDTH, frame.area);
      const lines = content().flatMap(({ text, bullet = '', style }) =>
        wrapText(text, width - widthOf(bullet)).map((line, index) => ({
          line: (index === 0 ? bullet : ' '.repeat(widthOf(bullet))) + line,
          style,
        })),
      );
      const close = backShortcut(() => app.pop(), t('terminal.key.close'));
      const scrollKeys = (below: number): Shortcut => ({ key: '↑↓', label: t('terminal.key.scroll', { below }) });
      const footerWith = (keys: readonly Shortcut[]): number => 1 + keyBarHeight([...keys, ...extras, close], width);
      const scrolls = lines.length + footerWith([]) > frame.area.height - 2;
      const footer = footerWith(scrolls ? [scrollKeys(lines.length)] : []);
      const inside = panel(frame, title, width, lines.length + footer);
      const visible = inside.height - footer;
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
      const more = scrolls ? [scrollKeys(hidden - top)] : [];
      keyBar(frame, inside, inside.y + inside.height - 1, [...more, ...extras, close]);
    },
  };
}

/** A yes-or-no dialog. "No" has the focus. */
export function confirmDialog(app: App, question: string, yes: string, onYes: () => void, title = ''): Scene {
  const focus = new Focus();
  return {
    isDialog: true,
    draw(frame) {
      const lines = wrapText(question, DIALOG_WIDTH);
      const agree = (): void => {
        app.pop();
        onYes();
      };
      const buttons = [
        { label: t('terminal.dialog.no'), run: () => app.pop() },
        { label: yes, run: agree },
      ];
      const inside = panel(frame, title, DIALOG_WIDTH, lines.length + 1 + buttonLines(buttons, DIALOG_WIDTH).length);
      for (const [row, line] of lines.entries()) frame.canvas.centred(inside, inside.y + row, line);
      buttonRow(frame, inside, inside.y + lines.length + 1, buttons, focus);
      // No wrapping: a key that was meant for the screen beneath must not move the focus off "No".
      frame.onKey(['left', 'up'], () => focus.moveTo(0));
      frame.onKey('y', agree);
      frame.onKey([...BACK_KEYS, 'n'], () => app.pop());
    },
  };
}

export interface InputDialogOptions {
  readonly title: string;
  readonly help?: string;
  /** The initial text. The first character typed replaces it. */
  readonly suggestion?: string;
  readonly maxLength: number;
  /** Returns the validation error, or null. */
  check(answer: string): Message | null;
  onAnswer(answer: string): void;
}

/** A dialog with one text field. */
export function inputDialog(
  app: App,
  { title, help = '', suggestion = '', maxLength, check, onAnswer }: InputDialogOptions,
): Scene {
  let answer = suggestion;
  let isTouched = false;
  let problem: Message | null = null;
  const edit = (text: string): void => {
    if (text.length <= maxLength) answer = text;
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
      const notes = wrapText(format(problem ?? help), DIALOG_WIDTH);
      const inside = panel(frame, title, DIALOG_WIDTH, notes.length + 4);
      const shown = cellsOf(answer)
        .slice(2 - inside.width)
        .join('');
      frame.canvas.text(inside.x, inside.y + 1, fit(` ${shown}_`, inside.width), { bg: LINE, isHighlighted: true });
      for (const [row, line] of notes.entries())
        frame.canvas.text(inside.x, inside.y + 2 + row, line, { fg: problem ? ALERT : MUTED });
      frame.onTyping((character) => edit((isTouched ? answer : '') + character));
      frame.onKey('backspace', () => edit([...answer].slice(0, -1).join('')));
      keyBar(frame, inside, inside.y + inside.height - 1, [
        { key: 'Enter', label: t('terminal.key.done'), run: submit },
        backShortcut(() => app.pop(), t('terminal.key.cancel')),
      ]);
    },
  };
}

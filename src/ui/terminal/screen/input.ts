import { LIMITS } from '../../../core/limits.ts';
import { LAM_ALEF } from './keyboard-layout.ts';

/** A key is a character, or a name such as `enter`, `left` or `ctrl-c`. */
export type Input =
  | { readonly key: string }
  | { readonly paste: string }
  | { readonly click: { readonly x: number; readonly y: number } };

const ESCAPE = '\x1b';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
/** Milliseconds to wait for the rest of a sequence, and of a paste, which a slow connection may deliver in pieces. */
const DELAYS = { sequence: 40, paste: 5000 };
/** Longer than any real escape sequence. It bounds the buffer if a sequence never ends. */
const MAX_SEQUENCE_LENGTH = 64;

const CONTROL_KEYS: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  '\x03': 'ctrl-c',
  '\x0c': 'ctrl-l',
  '\x1a': 'ctrl-z',
};
const FINAL_KEYS: Readonly<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
};
const TILDE_KEYS: Readonly<Record<string, string>> = {
  1: 'home',
  2: 'insert',
  4: 'end',
  5: 'page-up',
  6: 'page-down',
  7: 'home',
  8: 'end',
};
const WHEEL_KEYS: Readonly<Record<string, string>> = { 64: 'wheel-up', 65: 'wheel-down' };

/** Matches what follows an Escape byte. With no match, the byte is the Escape key. */
const SEQUENCE = new RegExp(
  [
    // A mouse report from a terminal that lacks the SGR form, and a function key of the Linux console.
    /(?<ignored>\[M[\s\S]{3}|\[\[[A-E])/,
    /\[<(?<button>\d+);(?<x>\d+);(?<y>\d+)M/,
    /(?<unfinished>(?:\[M[\s\S]{0,2}|\[\[|[[O][0-?]*[ -/]*)?$)/,
    /[[O](?<parameters>[0-?]*)[ -/]*(?<final>[@-~])?/,
  ]
    .map(({ source }) => `^${source}`)
    .join('|'),
);

function keyInput(key: string | undefined): Input[] {
  return key ? [{ key }] : [];
}

function inputsOf({ button, x, y, parameters = '', final = '' }: Partial<Record<string, string>>): Input[] {
  if (button === '0') return [{ click: { x: Number(x) - 1, y: Number(y) - 1 } }];
  if (button !== undefined) return keyInput(WHEEL_KEYS[button]);
  // The keypad's Enter.
  if (final === 'M') return keyInput(parameters === '' ? 'enter' : undefined);
  return keyInput(final === '~' ? TILDE_KEYS[parameters] : FINAL_KEYS[final]);
}

/** Pasted text as one line, cut to the length of the longest text field. */
function pasteInput(text: string): Input {
  return {
    paste: text
      .slice(0, LIMITS.linkLength)
      .replace(/^\p{Cc}+|\p{Cc}+$/gu, '')
      .replace(/\p{Cc}+/gu, ' '),
  };
}

/** Bounds an unfinished paste. Its last characters are kept, since they may be the start of the end marker. */
function unfinishedPaste(text: string): string {
  const { linkLength } = LIMITS;
  return PASTE_START + text.slice(0, linkLength) + text.slice(linkLength).slice(-PASTE_END.length);
}

/** Parses terminal input. `rest` is an incomplete escape sequence or paste at the end. */
export function parseInput(text: string): { inputs: Input[]; rest: string } {
  const inputs: Input[] = [];
  let index = 0;
  while (index < text.length) {
    if (text.startsWith(PASTE_START, index)) {
      const start = index + PASTE_START.length;
      const end = text.indexOf(PASTE_END, start);
      if (end < 0) return { inputs, rest: unfinishedPaste(text.slice(start)) };
      inputs.push(pasteInput(text.slice(start, end)));
      index = end + PASTE_END.length;
      continue;
    }
    const character = text.startsWith(LAM_ALEF, index) ? LAM_ALEF : String.fromCodePoint(text.codePointAt(index) ?? 0);
    index += character.length;
    if (character !== ESCAPE) {
      inputs.push(...keyInput(/\p{Cc}/u.test(character) ? CONTROL_KEYS[character] : character));
      continue;
    }
    const tail = text.slice(index, index + MAX_SEQUENCE_LENGTH);
    const match = SEQUENCE.exec(tail);
    if (match?.groups?.unfinished !== undefined && tail.length < MAX_SEQUENCE_LENGTH)
      return { inputs, rest: ESCAPE + tail };
    inputs.push(...(match?.groups ? inputsOf(match.groups) : keyInput('escape')));
    index += match?.[0].length ?? 0;
  }
  return { inputs, rest: '' };
}

/** How many milliseconds to wait for more input before `finishInput`. */
export function timeoutFor(rest: string): number {
  return rest.startsWith(PASTE_START) ? DELAYS.paste : DELAYS.sequence;
}

/** Interprets an incomplete sequence after the timeout. */
export function finishInput(rest: string): Input[] {
  if (rest.startsWith(PASTE_START)) return [pasteInput(rest.slice(PASTE_START.length))];
  return rest === ESCAPE ? [{ key: 'escape' }] : [];
}

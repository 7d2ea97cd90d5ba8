/** A key is a character, or a name such as `enter`, `left` or `ctrl-c`. */
export type Input = { readonly key: string } | { readonly click: { readonly x: number; readonly y: number } };

const ESCAPE = '\x1b';
/** No real sequence is longer, so a stream that never ends one cannot make the buffer grow. */
const LONGEST_SEQUENCE = 64;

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
  M: 'enter',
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

function keyed(key: string | undefined): Input[] {
  return key ? [{ key }] : [];
}

function parseSequence(parameters: string, final: string): Input[] {
  const [, button, x, y] = /^<(\d+);(\d+);(\d+)$/.exec(parameters) ?? [];
  if (button === undefined) return keyed(final === '~' ? TILDE_KEYS[parameters] : FINAL_KEYS[final]);
  if (final !== 'M') return [];
  return button === '0' ? [{ click: { x: Number(x) - 1, y: Number(y) - 1 } }] : keyed(WHEEL_KEYS[button]);
}

/** Splits what a terminal sent into inputs. `rest` is the start of a sequence whose end has not come yet. */
export function parseInput(text: string): { inputs: Input[]; rest: string } {
  const inputs: Input[] = [];
  let index = 0;
  while (index < text.length) {
    const character = String.fromCodePoint(text.codePointAt(index) ?? 0);
    index += character.length;
    if (character !== ESCAPE) {
      inputs.push(...keyed(/\p{Cc}/u.test(character) ? CONTROL_KEYS[character] : character));
      continue;
    }
    const tail = text.slice(index, index + LONGEST_SEQUENCE);
    const [whole, parameters = '', final] = /^[[O]([0-?]*)[ -/]*([@-~])?/.exec(tail) ?? [];
    if (final === undefined && index + (whole?.length ?? 0) === text.length) return { inputs, rest: ESCAPE + tail };
    if (whole === undefined) inputs.push({ key: 'escape' });
    else if (final) inputs.push(...parseSequence(parameters, final));
    index += whole?.length ?? 0;
  }
  return { inputs, rest: '' };
}

/** What an unfinished sequence meant, once it is clear that no more of it is coming. */
export function finishInput(rest: string): Input[] {
  return rest === ESCAPE ? [{ key: 'escape' }] : [];
}

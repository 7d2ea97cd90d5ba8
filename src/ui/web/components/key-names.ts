// Maps a key press under any keyboard layout or input method to the names that shortcuts use.

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

/** What an active input method reports in place of a character, or a character of another script. */
const NOT_LATIN = /^(process|unidentified)$|[^\p{ASCII}\p{Script=Latin}]/u;

/** The Greek and Hebrew layouts have these on the Q key. */
const PUNCTUATION_ON_Q = [';', '/'];

/** By `KeyboardEvent.code`: the character without Shift, and with it. */
const US_CHARACTERS: Readonly<Record<string, string>> = { Space: '  ', Minus: '-_', Equal: '=+', Slash: '/?' };

/** The name of the key in the same place on a US keyboard. */
function physicalName({ code, shiftKey }: KeyPress): string {
  return US_CHARACTERS[code]?.charAt(shiftKey ? 1 : 0) ?? code.replace(/^(Key|Digit|Numpad)/, '').toLowerCase();
}

/** What a press may mean, best first, as `KeyboardEvent.key` in lower case. A Latin letter always means itself. */
export function keyNames(press: KeyPress): [string, ...string[]] {
  // NFKC turns full-width characters into ASCII. Autofill sends key events that have no key.
  const key = (press.key ?? '').normalize('NFKC').toLowerCase();
  if (NOT_LATIN.test(key) || (press.code === 'KeyQ' && PUNCTUATION_ON_Q.includes(key))) return [physicalName(press)];
  // AZERTY and Czech need Shift for digits, and have the pace keys among the unshifted characters.
  const isDigitRow = /^Digit/.test(press.code) && !press.shiftKey && !/^[\da-z]$/.test(key);
  return isDigitRow ? [physicalName(press), key] : [key];
}

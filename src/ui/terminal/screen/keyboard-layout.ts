// A terminal reports the character that a key types, not the key. This finds the key of a US keyboard in the same place.

const LETTERS = 'qwertyuiopasdfghjklzxcvbnm';
const DIGITS = '1234567890';

interface Layout {
  /** The languages of the locales in which it is assumed from the start. */
  readonly languages?: readonly string[];
  /** A layout with Latin letters stays in use when one is typed. */
  readonly isLatin?: boolean;
  /** Pairs of the characters typed and the keys that type them, in the same order. */
  readonly rows: readonly (readonly [typed: string, keys: string])[];
}

/** Where two layouts have a character, the one in use wins, and then the first. */
const LAYOUTS: readonly Layout[] = [
  // French and Belgian AZERTY. Russian has the comma in the place of `?` too.
  {
    isLatin: true,
    rows: [
      ['&é"\'(-è_çà', DIGITS],
      ['§!,', '68?'],
    ],
  },
  // Czech, then Slovak.
  {
    languages: ['cs', 'sk'],
    isLatin: true,
    rows: [
      ['+ěščřžýáíé', DIGITS],
      ['ľť', '25'],
    ],
  },
  // Turkish.
  { isLatin: true, rows: [['ı', 'i']] },
  // Russian, then Ukrainian and Belarusian.
  {
    rows: [
      ['йцукенгшщзфывапролдячсмить', LETTERS],
      ['іў', 'so'],
    ],
  },
  { languages: ['el'], rows: [[';ςερτυθιοπασδφγηξκλζχψωβνμ', LETTERS]] },
  { languages: ['he'], rows: [["/'קראטוןםפשדגכעיחלךזסבהנמצ", LETTERS]] },
  // Arabic, then Persian.
  {
    rows: [
      ['ضصثقفغعهخحشسيبلاتنمئءؤرﻻىة', LETTERS],
      ['یظطزذد', 'dzxcbn'],
      ['١٢٣٤٥٦٧٨٩٠', DIGITS],
      ['۱۲۳۴۵۶۷۸۹۰', DIGITS],
      ['؟', '?'],
    ],
  },
  // Korean two-set.
  {
    rows: [
      ['ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ', LETTERS],
      ['ㅃㅉㄸㄲㅆㅒㅖ', 'qwertop'],
    ],
  },
  // Thai Kedmanee.
  {
    languages: ['th'],
    rows: [
      ['ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท', LETTERS],
      ['ๅ/-ภถุึคตจ', DIGITS],
      ['ขช๘๙ฦ', '-=_+?'],
    ],
  },
  // Hindi InScript.
  {
    rows: [
      ['ौैाीूबहगदजोे्िुपरकतॆंमनवलस', LETTERS],
      ['१२३४५६७८९०', DIGITS],
      ['ृऋः\u095f', '=+_?'],
    ],
  },
  // A Japanese input method. Full-width forms need no row.
  { rows: [['ー−', '--']] },
];

/** On Windows, the Arabic key in the place of `b` types these two letters. */
export const LAM_ALEF = 'لا';

function keyIn(layout: Layout | undefined, character: string): string | undefined {
  const [typed, keys] = layout?.rows.find(([typed]) => typed.includes(character)) ?? ['', ''];
  return keys[typed.indexOf(character)];
}

/** Follows the layout in use, which the last character outside ASCII gives away. */
export class KeyboardLayout {
  #current: Layout | undefined;

  constructor(locale = '') {
    this.#current = LAYOUTS.find(({ languages }) => languages?.some((language) => locale.startsWith(`${language}_`)));
  }

  /** The keys that an input may stand for, the likeliest first. */
  keysFor(input: string): string[] {
    const character = input === LAM_ALEF ? 'ﻻ' : input.toLowerCase();
    if (character.length > 1) return [character];
    const narrow = character.normalize('NFKC');
    if (/^[a-z]$/.test(narrow)) {
      if (!this.#current?.isLatin) this.#current = undefined;
      return [narrow];
    }
    // Greek has `;` and Hebrew `/` in the place of `q`, which must not make them "leave" on every keyboard.
    const isAscii = character <= '~';
    const possible = [this.#current, ...LAYOUTS.filter(({ isLatin }) => isLatin || !isAscii)];
    const layout = possible.find((candidate) => keyIn(candidate, character));
    if (!isAscii && layout) this.#current = layout;
    return [narrow, keyIn(layout, character) ?? narrow];
  }
}

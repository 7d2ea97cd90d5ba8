import LANGUAGES from './generated/languages.ts';
import { ENGLISH, type Language, PSEUDO_LANGUAGE } from './tags.ts';

/** Those that a player can choose. */
export const OFFERED_LANGUAGES: readonly Language[] = LANGUAGES.filter(({ tag }) => tag !== PSEUDO_LANGUAGE);

/** The language with exactly this tag, or else English. */
export function languageOf(tag: string): Language {
  return LANGUAGES.find((language) => language.tag === tag) ?? languageOf(ENGLISH);
}

/**
 * The language that serves a BCP 47 tag or a POSIX locale, such as `de_AT.UTF-8`: the same tag, or else the same
 * language in the same script. So `pt-PT` gets `pt-BR` and `zh-CN` gets `zh-Hans`, but `zh-TW` gets none.
 */
export function matchLanguage(wanted: string): Language | undefined {
  const [name, ...subtags] = wanted
    .trim()
    .toLowerCase()
    .replace(/[.@].*/, '')
    .split(/[-_]/);
  const script = subtags.find((subtag) => /^[a-z]{4}$/.test(subtag));
  const serves = (language: Language): boolean =>
    language.tag.split('-')[0] === name &&
    (script ? script === language.script.toLowerCase() : !language.otherScriptRegions.includes(subtags[0] ?? ''));
  const exact = [name, ...subtags].join('-');
  return LANGUAGES.find(({ tag }) => tag.toLowerCase() === exact) ?? OFFERED_LANGUAGES.find(serves);
}

/** The first of the reader's languages that Huebox has, or else English. */
export function chooseLanguage(wanted: readonly (string | undefined)[]): Language {
  return wanted.map((tag = '') => matchLanguage(tag)).find(Boolean) ?? languageOf(ENGLISH);
}

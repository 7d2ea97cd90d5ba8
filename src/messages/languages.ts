import { type Messages, Translator } from './translator.ts';

/** The language of the source catalogue, of the protocol, and of output that is no terminal. */
export const ENGLISH = 'en-GB';

/** English with accented letters, made by the message compiler. Text that bypasses the catalogue stands out in it. */
export const PSEUDO_LANGUAGE = 'en-XA';

/** One part of the catalogue, such as the terminal's: a loader for each language. */
export type CataloguePart = Readonly<Record<string, () => Promise<{ default: Messages }>>>;

/** The first of the reader's languages that the catalogue has. A POSIX locale, such as `en_GB.UTF-8`, will do too. */
function chooseLanguage(part: CataloguePart, wanted: readonly string[]): string {
  const tags = wanted.map((tag) => tag.replace(/[.@].*/, '').replace('_', '-'));
  return tags.find((tag) => Object.hasOwn(part, tag)) ?? ENGLISH;
}

export async function loadMessages(part: CataloguePart, language: string): Promise<Messages> {
  return (await (part[language] as CataloguePart[string])()).default;
}

export async function loadTranslator(part: CataloguePart, wanted: readonly string[] = []): Promise<Translator> {
  const language = chooseLanguage(part, wanted);
  return new Translator(language, await loadMessages(part, language));
}

// What a catalogue can get wrong that the compiler would not notice.
import { TYPE } from '@formatjs/icu-messageformat-parser';
import { range } from '../../src/core/arrays.ts';
import { ENGLISH } from '../../src/messages/tags.ts';
import type { SourceFile } from '../source-files.ts';
import { everyElement, keysUsedIn, type Locale, parametersOf, parseMessage } from './catalogue.ts';

/** The plural forms that whole numbers have in a language, with the numbers of each. */
function pluralForms(language: string): Map<string, number[]> {
  const rules = new Intl.PluralRules(language);
  const forms = new Map<string, number[]>();
  for (const count of range(200).slice(1))
    forms.set(rules.select(count), [...(forms.get(rules.select(count)) ?? []), count]);
  return forms;
}

/** A plural that has one form of its language needs them all: in Russian `one` is also 21, and 2 is not like 5. */
function missingForms(key: string, message: string, forms: ReadonlyMap<string, number[]>): string[] {
  return [...everyElement(parseMessage(key, message))].flatMap((element) => {
    if (element.type !== TYPE.plural || element.pluralType === 'ordinal') return [];
    const { options } = element;
    if (Object.keys(options).every((label) => label === 'other' || label.startsWith('='))) return [];
    return [...forms].flatMap(([form, counts]) =>
      form in options || counts.every((count) => `=${count}` in options) ? [] : form,
    );
  });
}

function parameterErrors(key: string, source: string, translation: string): string[] {
  const [wanted, found] = [parametersOf(key, source), parametersOf(key, translation)];
  const errors = [...found.keys()].flatMap((name) => (wanted.has(name) ? [] : `uses the unknown parameter "${name}"`));
  for (const [name, { type, isShown, cases }] of wanted) {
    const own = found.get(name);
    if (!own || (isShown && !own.isShown)) errors.push(`lacks the parameter "${name}"`);
    // A translation may select on a word, to inflect it. It needs no case where it has one text for all.
    else if (type !== 'Phrase' && (type === 'number' || own.cases.size > 0)) {
      const lacking = [...cases].filter((label) => !own.cases.has(label));
      const unknown = type === 'number' ? [] : [...own.cases].filter((label) => !cases.has(label));
      errors.push(...lacking.map((label) => `lacks the case "${label}" of "${name}"`));
      errors.push(...unknown.map((label) => `has the unknown case "${label}" of "${name}"`));
    }
  }
  return errors;
}

function translationErrors(language: string, { glossary, messages }: Locale, english: Locale): string[] {
  const forms = pluralForms(language);
  const errors = Object.keys(english.glossary).flatMap((term) =>
    glossary[term] ? [] : `lacks "${term}" in its glossary`,
  );
  for (const key of new Set([...Object.keys(english.messages), ...Object.keys(messages)])) {
    const [source, translation] = [english.messages[key], messages[key]];
    if (source === undefined) errors.push(`has the unknown message "${key}"`);
    else if (!translation) errors.push(`lacks the message "${key}"`);
    else {
      const plurals = missingForms(key, translation, forms).map((form) => `lacks the plural form "${form}"`);
      errors.push(...[...parameterErrors(key, source, translation), ...plurals].map((error) => `${error} in "${key}"`));
    }
  }
  return errors.map((error) => `${language} ${error}.`);
}

/** A line for each message that no code uses, and for each way in which a translation does not fit the English. */
export function catalogueErrors(locales: Record<string, Locale>, files: readonly SourceFile[]): string[] {
  const english = locales[ENGLISH] as Locale;
  const used = new Set(keysUsedIn(english.messages, files));
  return [
    ...Object.keys(english.messages).flatMap((key) => (used.has(key) ? [] : `No code uses the message "${key}".`)),
    ...Object.entries(locales).flatMap(([language, locale]) => translationErrors(language, locale, english)),
  ];
}

import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { ENGLISH } from '../../src/messages/languages.ts';
import type { SourceFile } from '../source-files.ts';

/** ICU messages by key, as in a file of `src/messages/locales`. */
export type Catalogue = Readonly<Record<string, string>>;

const LOCALES = 'src/messages/locales';
const ACCENTED = [...'ÅƁÇĐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽåƀçđéƒĝĥîĵķļṁñöþǫŕšţûṽŵẋýž'];
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** By language tag. */
export function readCatalogues(): Record<string, Catalogue> {
  const read = (file: string): Catalogue => JSON.parse(readFileSync(`${LOCALES}/${file}`, 'utf8'));
  return Object.fromEntries(readdirSync(LOCALES).map((file) => [basename(file, '.json'), read(file)]));
}

function parseMessage(key: string, message: string): MessageFormatElement[] {
  try {
    return parse(message, { ignoreTag: true });
  } catch (error) {
    throw new Error(`The message "${key}" is not valid ICU MessageFormat: ${error}`);
  }
}

function* everyElement(elements: readonly MessageFormatElement[]): Generator<MessageFormatElement> {
  for (const element of elements) {
    yield element;
    if ('options' in element) for (const { value } of Object.values(element.options)) yield* everyElement(value);
  }
}

/** The TypeScript type of each parameter of a message. `{Card}` is the parameter `card`, capitalised. */
export function parametersOf(key: string, message: string): Map<string, string> {
  const types = new Map<string, string>();
  for (const element of everyElement(parseMessage(key, message))) {
    if (element.type === TYPE.literal || element.type === TYPE.pound) continue;
    const name = element.value.charAt(0).toLowerCase() + element.value.slice(1);
    if (element.type === TYPE.select) types.set(name, 'true' in element.options ? 'boolean' : 'string');
    else if (element.type !== TYPE.argument) types.set(name, 'number');
    else if (!types.has(name)) types.set(name, 'Phrase');
  }
  return types;
}

/** The same messages with every letter accented. Their widths stay the same. */
export function pseudoTranslate(catalogue: Catalogue): Catalogue {
  const accent = (key: string, message: string): string => {
    const elements = parseMessage(key, message);
    for (const element of everyElement(elements)) {
      if (element.type !== TYPE.literal) continue;
      element.value = element.value.replace(/[a-z]/gi, (letter) => ACCENTED[LETTERS.indexOf(letter)] ?? letter);
    }
    return printAST(elements);
  };
  return Object.fromEntries(Object.entries(catalogue).map(([key, message]) => [key, accent(key, message)]));
}

/** The keys that some files name. A key is always written out whole, so that this finds every use. */
export function keysUsedIn(catalogue: Catalogue, files: readonly SourceFile[]): string[] {
  const strings = new Set(files.flatMap((file) => [...file.strings]));
  return Object.keys(catalogue).filter((key) => strings.has(key));
}

/** A line for each message that no code uses, and for each that a translation lacks, adds or gives other parameters. */
export function catalogueErrors(catalogues: Record<string, Catalogue>, files: readonly SourceFile[]): string[] {
  const english = catalogues[ENGLISH] ?? {};
  const used = new Set(keysUsedIn(english, files));
  const errors = Object.keys(english).flatMap((key) => (used.has(key) ? [] : [`No code uses the message "${key}".`]));
  for (const [language, catalogue] of Object.entries(catalogues)) {
    for (const key of new Set([...Object.keys(english), ...Object.keys(catalogue)])) {
      const [source, translation] = [english[key], catalogue[key]];
      if (source === undefined) errors.push(`${language} has the unknown message "${key}".`);
      else if (translation === undefined) errors.push(`${language} lacks the message "${key}".`);
      else {
        const unknown = [...parametersOf(key, translation).keys()].filter(
          (name) => !parametersOf(key, source).has(name),
        );
        errors.push(...unknown.map((name) => `${language} uses the unknown parameter "${name}" in "${key}".`));
      }
    }
  }
  return errors;
}

import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import type { SourceFile } from '../source-files.ts';

/** ICU messages by key. */
export type Catalogue = Readonly<Record<string, string>>;

/** A file of `src/messages/locales`. */
export interface Locale {
  /** The language's word for each term of the games. It is for translators, and is never shown. */
  readonly glossary: Readonly<Record<string, string>>;
  readonly messages: Catalogue;
}

const LOCALES = 'src/messages/locales';
const ACCENTED = [...'ÅƁÇĐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽåƀçđéƒĝĥîĵķļṁñöþǫŕšţûṽŵẋýž'];
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** By language tag. */
export function readLocales(): Record<string, Locale> {
  const read = (file: string): Locale => {
    const { glossary = {}, ...messages } = JSON.parse(new TextDecoder().decode(readFileSync(`${LOCALES}/${file}`)));
    return { glossary, messages };
  };
  const files = readdirSync(LOCALES).filter((file) => file.endsWith('.json'));
  return Object.fromEntries(files.map((file) => [basename(file, '.json'), read(file)]));
}

export function parseMessage(key: string, message: string): MessageFormatElement[] {
  try {
    return parse(message, { ignoreTag: true });
  } catch (error) {
    throw new Error(`The message "${key}" is not valid ICU MessageFormat: ${error}`);
  }
}

export function* everyElement(elements: readonly MessageFormatElement[]): Generator<MessageFormatElement> {
  for (const element of elements) {
    yield element;
    if ('options' in element) for (const { value } of Object.values(element.options)) yield* everyElement(value);
  }
}

export interface Parameter {
  /** In TypeScript. */
  type: 'Phrase' | 'string' | 'number' | 'boolean';
  /** Whether its value is printed, and not only chosen by. */
  isShown: boolean;
  /** The values that have a text of their own, such as `gold` or `=0`. */
  readonly cases: Set<string>;
}

/** The parameters of a message, by name. `{Card}` is the parameter `card`, capitalised. */
export function parametersOf(key: string, message: string): Map<string, Parameter> {
  const parameters = new Map<string, Parameter>();
  for (const element of everyElement(parseMessage(key, message))) {
    if (element.type === TYPE.literal || element.type === TYPE.pound) continue;
    const name = element.value.charAt(0).toLowerCase() + element.value.slice(1);
    const parameter = parameters.get(name) ?? { type: 'Phrase', isShown: false, cases: new Set() };
    parameters.set(name, parameter);
    if (element.type === TYPE.select) parameter.type = 'true' in element.options ? 'boolean' : 'string';
    else if (element.type !== TYPE.argument) parameter.type = 'number';
    if (!('options' in element)) parameter.isShown = true;
    else {
      for (const [label, { value }] of Object.entries(element.options)) {
        if (element.type === TYPE.select ? label !== 'other' : label.startsWith('=')) parameter.cases.add(label);
        if (value.some(({ type }) => type === TYPE.pound)) parameter.isShown = true;
      }
    }
  }
  return parameters;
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

/** The same messages with each text parameter set apart, so that one in another script stays whole and in its place. */
export function isolateParameters(catalogue: Catalogue): Catalogue {
  const mark = (value: string): MessageFormatElement => ({ type: TYPE.literal, value });
  const isolate = (elements: readonly MessageFormatElement[]): MessageFormatElement[] => {
    const isolated = elements.flatMap((element) => {
      if ('options' in element)
        for (const option of Object.values(element.options)) option.value = isolate(option.value);
      return element.type === TYPE.argument ? [mark('\u2068'), element, mark('\u2069')] : element;
    });
    // With no letter of its own, "{label}: {value}" would run from left to right inside another message.
    const hasLetter = elements.some((element) => element.type === TYPE.literal && /\p{L}/u.test(element.value));
    return isolated.length > elements.length && !hasLetter ? [mark('\u200f'), ...isolated] : isolated;
  };
  // A number's sign, a flag's dashes or a command's quotes would otherwise move to its other side.
  const prefixed = /(?<!\w)[+−](\d+|\{\w+, number\})|(?<!\w )--[a-z-]+|"huebox [a-z -]+"/g;
  return Object.fromEntries(
    Object.entries(catalogue).map(([key, message]) => [
      key,
      printAST(isolate(parseMessage(key, message))).replace(prefixed, '\u2068$&\u2069'),
    ]),
  );
}

/** The keys that some files name. A key is always written out whole, so that this finds every use. */
export function keysUsedIn(catalogue: Catalogue, files: readonly SourceFile[]): string[] {
  const strings = new Set(files.flatMap((file) => [...file.strings]));
  return Object.keys(catalogue).filter((key) => strings.has(key));
}

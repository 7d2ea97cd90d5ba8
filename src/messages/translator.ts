import { causeOf } from '../core/errors.ts';
import { type List, type Message, type MessageKey, msg, type ParamsOf, type Phrase } from '../core/message.ts';
import { languageOf } from './languages.ts';
import type { Language } from './tags.ts';

/** Compiled ICU messages, by key. */
export type Messages = Readonly<Record<string, string | ((params: Readonly<Record<string, unknown>>) => string)>>;

/** One part of the catalogue, such as the terminal's: a loader for each language. */
export type CataloguePart = Readonly<Record<string, () => Promise<{ default: Messages }>>>;

/** Hebrew, Arabic and their neighbours in Unicode. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
const LIST_TYPES = { and: 'conjunction', or: 'disjunction' } as const;

/** For the start of a label or a sentence. A cell such as b7 is notation, and stays as it is. */
export function capitalised(text: string): string {
  return text.replace(/^(?![a-z]\d)[¿¡]?./u, (first) => first.toUpperCase());
}

/** Chinese and Japanese put no space after a sentence. */
export function joinSentences(sentences: readonly string[]): string {
  return sentences.join(' ').replace(/([。！？]) /g, '$1');
}

/** Turns messages into the text of one language. */
export class Translator {
  readonly language: Language;
  readonly #isolatesNames: boolean;
  #messages: Messages;

  /** `isolatesNames` keeps a right-to-left name from reordering its sentence. Terminals do not know the marks for that. */
  constructor(tag: string, messages: Messages = {}, { isolatesNames = false } = {}) {
    this.language = languageOf(tag);
    this.#messages = messages;
    // The messages of a right-to-left language are compiled with the marks.
    this.#isolatesNames = isolatesNames && this.language.direction === 'ltr';
  }

  /** Adds a part of the catalogue. */
  async load(part: CataloguePart): Promise<this> {
    const { default: messages } = await (part[this.language.tag] as CataloguePart[string])();
    this.#messages = { ...this.#messages, ...messages };
    return this;
  }

  has(key: string): key is MessageKey {
    return Object.hasOwn(this.#messages, key);
  }

  format(text: Phrase): string {
    if (typeof text !== 'object') return String(text);
    return 'list' in text ? this.#formatList(text) : this.#formatMessage(text);
  }

  #embed(text: Phrase): string {
    const isolates = this.#isolatesNames && typeof text === 'string' && RIGHT_TO_LEFT.test(text);
    return isolates ? `\u2068${text}\u2069` : this.format(text);
  }

  #formatMessage({ key, params = {} }: Message): string {
    const compiled = this.#messages[key];
    if (!compiled) throw new Error(`The message "${key}" is not loaded.`);
    if (typeof compiled === 'string') return compiled;
    const values: Record<string, unknown> = {};
    for (const [name, param] of Object.entries(params)) {
      const value = typeof param === 'object' || typeof param === 'string' ? this.#embed(param) : param;
      values[name] = value;
      // A message writes {Card} in place of {card} where it starts a sentence.
      values[capitalised(name)] = typeof value === 'string' ? capitalised(value) : value;
    }
    return compiled(values);
  }

  #formatList({ list, items }: List): string {
    const texts = items.map((item) => this.#embed(item));
    // The first Intl.ListFormat takes about 15 ms in Node, and a first frame has only short or comma lists.
    if (texts.length < 2) return texts.join('');
    if (list === 'comma') return texts.reduce((first, next) => this.format(msg('list.comma', { first, next })));
    return new Intl.ListFormat(this.language.tag, { type: LIST_TYPES[list] }).format(texts);
  }
}

let current: Translator | undefined;

/** Sets the reader's language. Each program does this before it shows anything. */
export function setTranslator(translator: Translator): void {
  current = translator;
}

export function translator(): Translator {
  if (!current) throw new Error('No language is loaded. Messages cannot be formatted while modules load.');
  return current;
}

/** A message of the catalogue, in the reader's language. */
export function t<Key extends MessageKey>(key: Key, ...params: ParamsOf<Key>): string {
  return translator().format(msg(key, ...params));
}

/** A message or list that came as data, in the reader's language. */
export function format(text: Phrase): string {
  return translator().format(text);
}

/** A date that is given as YYYY-MM-DD, as the reader writes it. A game without a date has none. */
export function formatDate(date: string): string {
  if (date === '') return '';
  const [Y = '', MM = '', DD = ''] = date.split('-');
  const fields: Record<string, string | number> = { Y, MM, DD, M: Number(MM), D: Number(DD) };
  return translator().language.datePattern.replace(/Y|M+|D+/g, (field) => String(fields[field]));
}

export function errorText(error: unknown): string {
  return format(causeOf(error));
}

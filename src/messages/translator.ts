import { causeOf } from '../core/errors.ts';
import { type List, type Message, type MessageKey, msg, type ParamsOf, type Phrase } from '../core/message.ts';

/** Compiled ICU messages, by key. */
export type Messages = Readonly<Record<string, (params: Readonly<Record<string, unknown>>) => string>>;

const LIST_TYPES = { and: 'conjunction', or: 'disjunction' } as const;

/** For the start of a label or a sentence. There is no inverse, since many languages keep capitals inside one. */
export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** Turns messages into the text of one language. */
export class Translator {
  /** A BCP 47 tag. */
  readonly language: string;
  #messages: Messages;

  constructor(language: string, messages: Messages) {
    this.language = language;
    this.#messages = messages;
  }

  /** Adds a part of the catalogue that was loaded later. */
  add(messages: Messages): void {
    this.#messages = { ...this.#messages, ...messages };
  }

  has(key: string): key is MessageKey {
    return Object.hasOwn(this.#messages, key);
  }

  format(text: Phrase): string {
    if (typeof text !== 'object') return String(text);
    return 'list' in text ? this.#formatList(text) : this.#formatMessage(text);
  }

  #formatMessage({ key, params = {} }: Message): string {
    const compiled = this.#messages[key];
    if (!compiled) throw new Error(`The message "${key}" is not loaded.`);
    const values: Record<string, unknown> = {};
    for (const [name, param] of Object.entries(params)) {
      const value = typeof param === 'object' ? this.format(param) : param;
      values[name] = value;
      // A message writes {Card} in place of {card} where it starts a sentence.
      if (typeof value === 'string') values[capitalised(name)] = capitalised(value);
    }
    return compiled(values);
  }

  #formatList({ list, items }: List): string {
    const texts = items.map((item) => this.format(item));
    // The first Intl.ListFormat takes about 15 ms in Node, and a first frame has only short or comma lists.
    if (texts.length < 2) return texts.join('');
    if (list === 'comma') return texts.reduce((first, next) => this.format(msg('list.comma', { first, next })));
    return new Intl.ListFormat(this.language, { type: LIST_TYPES[list] }).format(texts);
  }
}

let current: Translator | undefined;

/** Sets the reader's language. Each program does this once, before it shows anything. */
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

export function errorText(error: unknown): string {
  return format(causeOf(error));
}

/**
 * Each key of the message catalogue, with the type of its parameters. The message compiler adds the entries by
 * declaration merging, so that the layers below `messages/` are checked against it without importing it.
 */
// biome-ignore lint/suspicious/noEmptyInterface: declaration merging needs an interface
export interface Catalogue {}

export type MessageKey = keyof Catalogue;

/** The arguments that follow a key: its parameters, if it has any. */
export type ParamsOf<Key extends MessageKey> = Catalogue[Key] extends undefined ? [] : [params: Catalogue[Key]];

export type Params = Readonly<Record<string, Phrase | boolean>>;

/** A sentence or phrase as plain JSON, in no language yet. */
export interface Message {
  readonly key: MessageKey;
  readonly params?: Params;
}

export interface List {
  readonly list: 'and' | 'or' | 'comma';
  readonly items: readonly Phrase[];
}

/** What a message can embed. A string is shown as it is, so it is for names and notation only. */
export type Phrase = string | number | Message | List;

export function msg<Key extends MessageKey>(key: Key, ...[params]: ParamsOf<Key>): Message {
  return params === undefined ? { key } : { key, params };
}

/** "a, b and c". */
export function allOf(items: readonly Phrase[]): List {
  return { list: 'and', items };
}

/** "a, b or c". */
export function oneOf(items: readonly Phrase[]): List {
  return { list: 'or', items };
}

/** "a, b, c". */
export function commaList(items: readonly Phrase[]): List {
  return { list: 'comma', items };
}

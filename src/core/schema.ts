// Valibot schemas for input that people write, and the one way to turn a failed check into a HueboxError.

import * as v from 'valibot';
import { HueboxError } from './errors.ts';
import { LIMITS } from './limits.ts';
import { type Catalogue, type Message, type MessageKey, msg, oneOf, type Phrase } from './message.ts';
import { closestName, matchName, printable, quote } from './text.ts';

export type Fields = Record<string, unknown>;
export type Schema<Output> = v.GenericSchema<unknown, Output>;

/** Names the faulty part of the input in an error, given the keys that lead to it. */
export type Place = Phrase | ((path: readonly unknown[]) => Phrase);

type UnknownKeyMessage = 'input.unknownField' | 'input.unknownOption' | 'input.unknownParameter';

/** Names a part by its path in JSON: `"start.hands[1][0]"`. */
export function jsonPath(root = ''): Place {
  const step = (key: unknown): string => (typeof key === 'number' ? `[${key}]` : `.${key}`);
  return (path) => `"${printable(root + path.map(step).join('')).replace(/^\./, '')}"`;
}

export function mismatch(place: Phrase, expected: Phrase, input: unknown): Message {
  return input === undefined
    ? msg('input.missing', { place, expected })
    : msg('input.mismatch', { place, expected, value: quote(input) });
}

/** Valibot's messages are strings, so ours travel through it as JSON. `parse` adds the place and the value. */
function issueText<Key extends MessageKey>(key: Key, params: Omit<Catalogue[Key], 'place' | 'value'>): string {
  return JSON.stringify({ key, params });
}

/** Returns the schema's output, or throws a HueboxError about the first fault. */
export function parse<Output>(schema: Schema<Output>, input: unknown, place: Place): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path, message }] = result.issues;
  const name = typeof place === 'function' ? place(path?.map(({ key }) => key) ?? []) : place;
  // Valibot's own message is English, and may quote a secret.
  if (!message.startsWith('{')) throw new HueboxError(msg('input.invalid', { place: name }));
  const { key, params }: Required<Message> = JSON.parse(message);
  const value = path ? path.at(-1)?.value : input;
  throw new HueboxError(
    key === 'input.mismatch'
      ? mismatch(name, params.expected as Phrase, value)
      : { key, params: { ...params, place: name } },
  );
}

/** Makes a schema's errors say what was expected. */
function expecting<Output>(expected: Phrase, schema: Schema<Output>): Schema<Output> {
  return v.message(schema, () => issueText('input.mismatch', { expected }));
}

/** A value that `read` recognises; it returns undefined for any other. */
export function parsedBy<Output>(expected: Phrase, read: (input: unknown) => Output | undefined): Schema<Output> {
  const isParsed = v.custom<Output>((output) => output !== undefined);
  return expecting(expected, v.pipe(v.unknown(), v.transform(read), isParsed));
}

/** A whole number, in quotes or not. `extra` is one more that is allowed, outside the range. */
export function integer(min: number, max: number, extra?: number): Schema<number> {
  const unquote = (input: unknown): unknown =>
    typeof input === 'string' && /^\s*[-+]?\d+(\.0)?\s*$/.test(input) ? Number(input) : input;
  // Adding 0 turns -0 into 0.
  const unsigned = v.transform((value: number) => value + 0);
  const isInRange = v.check((value: number) => (value >= min && value <= max) || value === extra);
  return expecting(
    extra === undefined ? msg('expected.integer', { min, max }) : msg('expected.integerOr', { min, max, extra }),
    v.pipe(v.unknown(), v.transform(unquote), v.number(), v.integer(), isInRange, unsigned),
  );
}

export function text(limit: number): Schema<string> {
  const isShort = v.maxLength<string, number, v.ErrorMessage<v.MaxLengthIssue<string, number>>>(limit, ({ input }) =>
    issueText('input.textTooLong', { length: input.length, limit }),
  );
  const isText = v.string(() => issueText('input.mismatch', { expected: msg('expected.text') }));
  return v.pipe(isText, isShort);
}

/** One of `names`, in any letter case and with any word separators. */
export function choice<Name extends string>(names: readonly Name[]): Schema<Name> {
  return parsedBy(oneOf(names), (input) => (typeof input === 'string' ? matchName(input, names) : undefined));
}

export function flag(): Schema<boolean> {
  return parsedBy(msg('expected.flag'), (input) => {
    const word = typeof input === 'object' ? '' : String(input).trim().toLowerCase();
    if (['true', 'yes', 'on'].includes(word)) return true;
    return ['false', 'no', 'off'].includes(word) ? false : undefined;
  });
}

/** The length is checked before the items, so that a huge list fails fast. */
export function list<Item>(item: Schema<Item>, limit: number): Schema<Item[]> {
  const isShort = v.check(
    (items: unknown[]) => items.length <= limit,
    ({ input }) => issueText('input.listTooLong', { length: input.length, limit }),
  );
  return v.pipe(expecting(msg('expected.list'), v.custom<unknown[]>(Array.isArray)), isShort, v.array(item));
}

export function isObject(input: unknown): input is Fields {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}

/** An object whose known keys are respelled as in `names`. Other keys are kept, or refused with `ifUnknown`. */
export function fields(names: readonly string[] = [], ifUnknown?: UnknownKeyMessage): Schema<Fields> {
  const respell = v.rawTransform<Fields, Fields>(({ dataset, addIssue, NEVER }) => {
    const refuse = (message: string): never => {
      addIssue({ message });
      return NEVER;
    };
    const keys = Object.keys(dataset.value);
    if (keys.length > LIMITS.fields) return refuse(issueText('input.tooManyFields', { limit: LIMITS.fields }));
    if (keys.every((key) => names.includes(key)) || (names.length === 0 && !ifUnknown)) return dataset.value;
    const respelled = new Map<string, unknown>();
    for (const key of keys) {
      const known = matchName(key, names);
      if (known === undefined && ifUnknown) {
        return refuse(issueText(ifUnknown, { name: quote(key), closest: closestName(key, names) }));
      }
      const name = known ?? key;
      if (respelled.has(name)) return refuse(issueText('input.duplicateField', { name: quote(name) }));
      respelled.set(name, dataset.value[key]);
    }
    return Object.fromEntries(respelled);
  });
  return v.pipe(expecting(msg('expected.object'), v.custom<Fields>(isObject)), respell);
}

/** An object with these entries and no others. An entry that is missing fails its own schema, which says what it needs. */
export function object<Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const names = Object.keys(entries);
  const withEveryKey = (given: Fields): unknown => Object.fromEntries(names.map((name) => [name, given[name]]));
  return v.pipe(fields(names, 'input.unknownField'), v.transform(withEveryKey), v.object(entries) as never);
}

/** Null counts as left out. */
export function optional<Output>(schema: Schema<Output>): Schema<Output | undefined> {
  return v.pipe(
    v.nullish(schema),
    v.transform((output) => output ?? undefined),
  );
}

// What `sampleGame` needs of a game, and the checks that the games share.

import * as v from 'valibot';
import { HueboxError } from './errors.ts';
import type { GameTypes } from './game.ts';
import { LIMITS } from './limits.ts';
import { type Message, msg, oneOf } from './message.ts';
import { type Options, type OptionTable, resolveOptions } from './options.ts';
import type { Rng } from './rng.ts';
import { type Fields, fields, jsonPath, list, parse, parsedBy, type Schema } from './schema.ts';

/** The parts of a question that a sample is made from. They are not checked yet. */
export interface SeatKnowledge {
  readonly seat: unknown;
  readonly view: unknown;
  readonly events: unknown;
}

interface Sample<T extends GameTypes = GameTypes> {
  readonly seat: number;
  readonly state: T['state'];
  /** The question's view and events, checked and copied. */
  readonly view: T['view'];
  readonly events: T['event'][];
}

/** The most events that one move makes, with room to spare. */
const EVENTS_PER_MOVE = 20;

export function impossible(cause: Message): HueboxError {
  return new HueboxError(msg('question.impossible', { cause }));
}

export function exactly<const Value extends string | number | boolean>(values: readonly Value[]): Schema<Value> {
  return parsedBy(oneOf(values.map(String)), (input) => values.find((value) => value === input));
}

export function wholeNumber(max = 1e9): Schema<number> {
  const isWhole = (input: unknown): input is number => Number.isInteger(input);
  return parsedBy(msg('expected.integer', { min: 0, max }), (input) =>
    isWhole(input) && input >= 0 && input <= max ? input : undefined,
  );
}

/** An object with at least these entries. The others are dropped, since a later release may add some. */
export function shape<Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const names = Object.keys(entries);
  const withEveryKey = (given: Fields): unknown => Object.fromEntries(names.map((name) => [name, given[name]]));
  const withoutAbsent = (read: Fields): unknown =>
    Object.fromEntries(Object.entries(read).filter(([, value]) => value !== undefined));
  const object = v.object(entries) as Schema<Fields>;
  return v.pipe(fields(), v.transform(withEveryKey), object, v.transform(withoutAbsent)) as never;
}

/** A list of events, given the entries of each kind. */
export function eventList<Event extends { kind: string }>(
  kinds: Record<Event['kind'], v.ObjectEntries>,
): Schema<Event[]> {
  const kind = exactly(Object.keys(kinds));
  const schemas = new Map<unknown, Schema<unknown>>(
    Object.entries<v.ObjectEntries>(kinds).map(([name, entries]) => [name, shape({ kind, ...entries })]),
  );
  const unknownKind = shape({ kind });
  const event = v.lazy((input) => schemas.get((input as Fields | undefined)?.kind) ?? unknownKind);
  return list(event as Schema<Event>, LIMITS.moves * EVENTS_PER_MOVE);
}

/** Reads a part of a question. */
export function readPart<Output>(name: keyof SeatKnowledge, schema: Schema<Output>, input: unknown): Output {
  return parse(schema, input, jsonPath(`question.${name}`));
}

/** Makes a state that fits what a seat knows, with the rest drawn from `rng`. */
export type Sampler<T extends GameTypes = GameTypes> = (question: SeatKnowledge, rng: Rng) => Sample<T>;

/** A search samples one question many times, so the sampler for the last options is kept. */
export function samplerByOptions<T extends GameTypes>(
  table: OptionTable,
  samplerFor: (options: T['options']) => Sampler<T>,
): Sampler<T> {
  const withOptions = shape({ options: fields() });
  let last: { given: Fields; sampler: Sampler<T> } | undefined;
  return (question, rng) => {
    const { options: given } = readPart('view', withOptions, question.view);
    if (!last || !hasSameEntries(last.given, given)) {
      const options: Options = resolveOptions(table, given);
      last = { given: { ...given }, sampler: samplerFor(options) };
    }
    return last.sampler(question, rng);
  };
}

function hasSameEntries(first: Fields, second: Fields): boolean {
  const names = Object.keys(first);
  return names.length === Object.keys(second).length && names.every((name) => first[name] === second[name]);
}

/** Throws unless a sample's view is the question's. A field that follows from the others may contradict them. */
export function checkSameView(asked: object, sampled: object): void {
  const text = (view: object, name: string): string => JSON.stringify((view as Fields)[name]);
  const field = Object.keys(asked).find((name) => name !== 'options' && text(asked, name) !== text(sampled, name));
  if (field !== undefined) throw misfit(field);
}

export function misfit(field: string): HueboxError {
  return impossible(msg('question.misfit', { place: `"question.view.${field}"` }));
}

// Reads the refusals of a server, which is not trusted: a link can lead to any.
import * as v from 'valibot';
import { type MessageKey, msg, type Params, type Phrase } from '../../core/message.ts';
import type { Schema } from '../../core/schema.ts';
import { printable } from '../../core/text.ts';
import { format, t, translator } from '../../messages/translator.ts';
import { REFUSAL_CODES, Refusal } from '../protocol.ts';

const MAX_TEXT_LENGTH = 300;
const MAX_PARAMS_LENGTH = 4096;
/** A message may use a parameter twice, so its length can double with each level. */
const MAX_DEPTH = 8;

/** Cleaned before it is put into a message, which may add direction marks of its own. */
const TextSchema = v.pipe(v.string(), v.transform(printable));

const KnownKeySchema = v.custom<MessageKey>((key) => typeof key === 'string' && translator().has(key));

function paramsSchema(phrase: Schema<Phrase>): Schema<Params | undefined> {
  return v.optional(v.record(v.string(), v.union([v.boolean(), phrase])));
}

function phraseSchema(depth: number): Schema<Phrase> {
  const literal = v.union([TextSchema, v.number()]);
  if (depth === 0) return literal;
  const inner = phraseSchema(depth - 1);
  return v.union([
    literal,
    v.object({ key: KnownKeySchema, params: paramsSchema(inner) }),
    v.object({ list: v.picklist(['and', 'or', 'comma']), items: v.array(inner) }),
  ]);
}

const DetailSchema = v.pipe(
  v.unknown(),
  v.stringifyJson(),
  v.maxLength(MAX_PARAMS_LENGTH),
  v.parseJson(),
  v.object({ key: KnownKeySchema, params: paramsSchema(phraseSchema(MAX_DEPTH)) }),
);

const ErrorReplySchema = v.object({
  error: v.fallback(v.picklist(REFUSAL_CODES), 'refused'),
  message: v.fallback(v.optional(TextSchema), undefined),
  reason: v.optional(v.unknown()),
  params: v.optional(v.unknown()),
});

/** Undefined if this release lacks a key, or if the parameters do not fit it. */
function translate(key: unknown, params: unknown): string | undefined {
  const detail = v.safeParse(DetailSchema, { key, params }, { abortEarly: true });
  if (!detail.success) return undefined;
  const text = format(detail.output);
  // Compiled messages do not check their parameters: a missing or mistyped one is printed as one of these.
  return /undefined|NaN/.test(text) ? undefined : text;
}

/** Its text is in the reader's language if possible, and otherwise the server's English. */
export function readRefusal(input: unknown): Refusal {
  const { error, message, reason, params } = v.parse(v.fallback(ErrorReplySchema, { error: 'refused' }), input);
  const text = translate(reason, params) ?? message ?? t('client.refused');
  return new Refusal(error, msg('client.serverText', { text: text.slice(0, MAX_TEXT_LENGTH).replace(/\p{Cs}$/u, '') }));
}

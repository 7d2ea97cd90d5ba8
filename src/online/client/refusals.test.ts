import fc from 'fast-check';
import { beforeEach, expect, it } from 'vitest';
import { msg } from '../../core/message.ts';
import pseudo from '../../messages/generated/node.en-XA.ts';
import online from '../../messages/generated/online.ts';
import { PSEUDO_LANGUAGE } from '../../messages/tags.ts';
import { errorText, format, setTranslator, Translator, t } from '../../messages/translator.ts';
import { errorReply } from '../server/english.ts';
import { readRefusal } from './refusals.ts';

const HOST_ONLY = { error: 'refused', message: 'English.', reason: 'refusal.hostOnly' };
const textOf = (reply: unknown) => errorText(readRefusal(reply));

function nested(depth: number) {
  let phrase: unknown = 'Ada';
  for (let level = 0; level < depth; level++) phrase = { list: 'and', items: [phrase] };
  return phrase;
}

beforeEach(() => setTranslator(new Translator(PSEUDO_LANGUAGE, pseudo)));

it("a refusal is sent in English, and shown in the reader's language", () => {
  const detail = msg('refusal.tooManyRooms', { retry: msg('retry.inMinutes', { count: 2 }) });
  const reply = JSON.parse(JSON.stringify(errorReply('too-many', detail)));
  expect(reply.message).toBe('Too many rooms have been made from your address. Try again in 2 minutes.');
  expect([readRefusal(reply).code, textOf(reply)]).toEqual(['too-many', format(detail)]);
  expect(textOf(reply)).not.toMatch(/[a-z]/i);
});

it.each([
  ['no reason', { reason: undefined }],
  ['an unknown reason', { reason: 'refusal.later' }],
  ['a reason that names a property of every object', { reason: 'constructor' }],
  ['an unknown nested key', { params: { host: { key: 'refusal.later' } } }],
  ['a missing parameter', { params: {} }],
  ['a null parameter', { params: { host: null } }],
  ['text for a number', { reason: 'refusal.roomFull', params: { limit: 'many' } }],
  ['parameters that are no object', { params: 'Ada' }],
  ['a huge parameter', { params: { host: 'x'.repeat(1e6) } }],
  ['a huge list', { params: { host: { list: 'comma', items: Array(1e5).fill('x') } } }],
  ['parameters nested past the limit', { params: { host: nested(9) } }],
  ['parameters nested past the call stack', { params: { host: nested(1e5) } }],
])("with %s, the server's message is shown", (_, change) => {
  expect(textOf({ ...HOST_ONLY, ...change })).toBe('English.');
});

it('a name keeps its direction marks in a browser, but brings none of its own', async () => {
  setTranslator(await new Translator('ar').load(online));
  expect(textOf({ ...HOST_ONLY, params: { host: 'Ada\u202e' } })).toContain('\u2068Ada\ufffd\u2069');
});

it('parameters nested up to the limit are translated', () => {
  expect(textOf({ ...HOST_ONLY, params: { host: nested(8) } })).toBe(t('refusal.hostOnly', { host: 'Ada' }));
});

it.each([null, 'no', [], { error: 7, message: { toString: 1 } }])('%j is read as a general refusal', (reply) => {
  expect([readRefusal(reply).code, textOf(reply)]).toEqual(['refused', t('client.refused')]);
});

it('any reply gives printable text of bounded length', () => {
  const key = fc.constantFrom('refusal.hostOnly', 'refusal.roomFull', 'refusal.roomUnreadable', 'options.flag');
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom('\x1b[2J\u202e', 'x'.repeat(1000)));
  const { params } = fc.letrec((tie) => ({
    params: fc.record(Object.fromEntries(['host', 'limit', 'code', 'cause'].map((name) => [name, tie('phrase')]))),
    phrase: fc.oneof({ maxDepth: 2 }, junk, fc.string(), fc.nat(), fc.record({ key, params: tie('params') })),
  }));
  fc.assert(
    fc.property(fc.record({ error: junk, message: junk, reason: key, params }), (reply) => {
      expect(textOf(reply)).toMatch(/^[^\p{Cc}\u202e]{0,300}$/u);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
